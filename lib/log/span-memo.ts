import type { Memoised } from '../base/memo.js';
import type { Block } from './block.js';

const MAX_ENTRIES = 1 << 16;
const FIRST_ARENA_BYTES = 4 << 10;
const MAX_ARENA_BYTES = 8 << 20;
const MAX_KEY_BYTES = 1024;
const FIRST_SLOTS = 256;
const HEADER_BYTES = 8;

// The arena starts with an entry of zeros that holds no key, so that position 0 can stand for "none".
const FIRST_ENTRY = HEADER_BYTES;

function hashOf({ view }: Block, start: number, end: number): number {
  let hash = end - start;
  if (hash < 4) for (let at = start; at < end; at++) hash = (hash << 8) | view.getUint8(at);
  else {
    // Hash four bytes at a time. The last four overlap those before them, which spares a loop over single bytes.
    for (let at = start; at < end - 4; at += 4)
      hash = (((hash << 7) | (hash >>> 25)) + Math.imul(view.getInt32(at, true), 0x9e3779b1)) | 0;
    hash ^= view.getInt32(end - 4, true);
  }
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  return hash ^ (hash >>> 15);
}

/**
 * Remembers what `compute` makes of a field's text, and finds it again by the field's bytes. A `Map` would need
 * a string cut from every line and hashed, which costs more than parsing the line. When full, it starts afresh.
 */
export class SpanMemo<Value extends Memoised> {
  /** The hash table. Each slot holds the position of an entry in the arena, or 0 if it is free. */
  private slots = new Int32Array(FIRST_SLOTS);
  /** The value of each slot. Keeping values by slot lets the processor fetch one without first waiting for its key. */
  private values = new Array<Value | undefined>(FIRST_SLOTS).fill(undefined);
  /** The entries, one after another. Each is a hash, the length of its key, and the key's bytes. */
  private arena = new DataView(new ArrayBuffer(FIRST_ARENA_BYTES));
  private count = 0;
  private used = FIRST_ENTRY;
  private lastEntry = 0;
  private lastSlot = 0;

  /** `compute` gets the field as UTF-8, and then where its bytes lie. */
  constructor(
    private readonly compute: (text: string, block: Block, start: number, end: number) => Value,
    private readonly limit = MAX_ENTRIES,
  ) {}

  get(block: Block, start: number, end: number): Value {
    // A page and its assets come in a burst, so a line often repeats the one before.
    return this.repeatsLast(block, start, end) ? this.lastValue : this.find(block, start, end);
  }

  /** How long the key last asked for is. A caller can try that length before it looks for a field's end. */
  get lastLength(): number {
    return this.arena.getInt32(this.lastEntry + 4, true);
  }

  repeatsLast(block: Block, start: number, end: number): boolean {
    return end - start >= 4 && this.holds(this.lastEntry, block, start, end);
  }

  get lastValue(): Value {
    return this.values[this.lastSlot] as Value;
  }

  private find(block: Block, start: number, end: number): Value {
    const { slots, arena, values } = this;
    const hash = hashOf(block, start, end);
    for (let slot = hash & (slots.length - 1); ; slot = (slot + 1) & (slots.length - 1)) {
      const entry = slots[slot] ?? 0;
      const value = values[slot];
      if (value === undefined) return this.add(hash, block, start, end);
      if (arena.getInt32(entry, true) === hash && this.holds(entry, block, start, end)) {
        this.lastEntry = entry;
        this.lastSlot = slot;
        return value;
      }
    }
  }

  private holds(entry: number, { view }: Block, start: number, end: number): boolean {
    const { arena } = this;
    if (arena.getInt32(entry + 4, true) !== end - start) return false;
    // Keys of under four bytes need no comparing, because no two of one length have the same hash.
    if (end - start < 4) return true;
    const shift = entry + HEADER_BYTES - start;
    // Compare from the end, since keys such as URLs often start alike.
    for (let at = end - 4; at > start; at -= 4)
      if (view.getInt32(at, true) !== arena.getInt32(at + shift, true)) return false;
    return view.getInt32(start, true) === arena.getInt32(start + shift, true);
  }

  private add(hash: number, block: Block, start: number, end: number): Value {
    const value = this.compute(block.bytes.toString('utf8', start, end), block, start, end);
    if (end - start > MAX_KEY_BYTES) return value;
    if (this.count === this.limit || this.used + HEADER_BYTES + MAX_KEY_BYTES > MAX_ARENA_BYTES) this.clear();
    else if (this.count * 2 >= this.slots.length) this.grow();
    if (this.used + HEADER_BYTES + end - start > this.arena.byteLength) this.growArena();
    const { arena, used } = this;
    arena.setInt32(used, hash, true);
    arena.setInt32(used + 4, end - start, true);
    for (let at = start; at < end; at++) arena.setUint8(used + HEADER_BYTES + at - start, block.bytes[at] ?? 0);
    this.used += HEADER_BYTES + end - start;
    this.count++;
    this.lastEntry = used;
    this.lastSlot = this.place(used, value);
    return value;
  }

  private clear(): void {
    this.slots.fill(0);
    this.values.fill(undefined);
    this.count = 0;
    this.used = FIRST_ENTRY;
  }

  private growArena(): void {
    const larger = new Uint8Array(this.arena.byteLength * 2);
    larger.set(new Uint8Array(this.arena.buffer));
    this.arena = new DataView(larger.buffer);
  }

  private grow(): void {
    const { slots, values } = this;
    this.slots = new Int32Array(slots.length * 4);
    this.values = new Array(this.slots.length).fill(undefined);
    slots.forEach((entry, slot) => {
      if (entry !== 0) this.place(entry, values[slot]);
    });
  }

  private place(entry: number, value: Value | undefined): number {
    const { slots } = this;
    let slot = this.arena.getInt32(entry, true) & (slots.length - 1);
    while (slots[slot] !== 0) slot = (slot + 1) & (slots.length - 1);
    slots[slot] = entry;
    this.values[slot] = value;
    return slot;
  }
}
