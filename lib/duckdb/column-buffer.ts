// The global `Buffer` is a getter, which runs at each use.
import { Buffer } from 'node:buffer';
import type { Column } from './column.js';
import type { ColumnBytes } from './spool.js';
import { INLINE_BYTES, TEXT_BYTES } from './text-slots.js';

export const BATCH_ROWS = 2048;
/** A chunk has a writer for each of its days, and a log of years has few rows on each. So the first batch is small. */
export const FIRST_BATCH_ROWS = 64;

/** A `label` is text with few values. DuckDB gets it as an enum, which it writes to Parquet as text in a third of the time. */
export interface RowColumn extends Pick<Column, 'name' | 'type'> {
  readonly label?: boolean;
}

/** One of many labels, which remembers its code in the column that last took it. That spares a look-up in a large map. */
export interface Label {
  readonly text: string;
  column: number;
  code: number;
}

let columnsMade = 0;

/** Longer texts are encoded at once, since a batch of them could outgrow a string. */
const LONGEST_WAITING = 512;

const NOTHING = new Uint8Array(0);
const widths: Partial<Record<Column['type'], number>> = { VARCHAR: TEXT_BYTES, BOOLEAN: 1, INTEGER: 4 };

/** Bytes of 0 or 1, as bits. The product moves four of them side by side. */
function bitsOf(bytes: Uint8Array): Uint8Array {
  const words = new Int32Array(bytes.buffer);
  const bits = new Uint8Array(bytes.length / 8);
  for (let at = 0; at < bits.length; at++) {
    bits[at] = Math.imul((words[at * 2] ?? 0) | ((words[at * 2 + 1] ?? 0) << 4), 0x01020408) >>> 24;
  }
  return bits;
}

/** One column of a batch, in the layout of a DuckDB vector. */
export class ColumnBuffer {
  bytes: Uint8Array;
  words: Int32Array;
  /** The labels by their codes, over all batches. */
  readonly labels: string[] = [];
  private readonly codes = new Map<string, number>();
  private readonly id = ++columnsMade;
  private readonly width: number;
  /** A byte a row, since setting a bit would wait for the row before. */
  private filled = new Uint8Array(FIRST_BATCH_ROWS);
  private lastLabel = '';
  private lastCode = -1;
  private texts = Buffer.alloc(0);
  private textsView = new DataView(this.texts.buffer);
  private used = 0;
  /** Texts that are still to be encoded, and their rows. */
  private waiting: string[] = [];
  private waitingRows = new Uint16Array(FIRST_BATCH_ROWS);

  constructor({ type, label }: RowColumn) {
    this.width = label ? 4 : (widths[type] ?? 8);
    this.bytes = new Uint8Array(FIRST_BATCH_ROWS * this.width);
    this.words = new Int32Array(this.bytes.buffer);
  }

  /** Between two batches. */
  widen(): void {
    this.filled = new Uint8Array(BATCH_ROWS);
    this.waitingRows = new Uint16Array(BATCH_ROWS);
    this.bytes = new Uint8Array(BATCH_ROWS * this.width);
    this.words = new Int32Array(this.bytes.buffer);
  }

  markValid(row: number): void {
    this.filled[row] = 1;
  }

  codeOf(label: string): number {
    let code = this.codes.get(label);
    if (code === undefined) {
      code = this.codeOfNew(label);
      this.codes.set(label, code);
    }
    return code;
  }

  /** For a label that is given only once. */
  codeOfNew(label: string): number {
    return this.labels.push(label) - 1;
  }

  /** Also for a label's code. */
  setInteger(row: number, value: number | null): void {
    if (value === null) return;
    this.markValid(row);
    this.words[row] = value;
  }

  /** All of a batch's, as bytes of 0 or 1. */
  setBooleans(values: Uint8Array): void {
    this.bytes.set(values);
    this.filled.fill(1, 0, values.length);
  }

  setLabel(row: number, value: string | null): void {
    if (value === null) return;
    if (value !== this.lastLabel || this.lastCode < 0) {
      this.lastLabel = value;
      this.lastCode = this.codeOf(value);
    }
    this.markValid(row);
    this.words[row] = this.lastCode;
  }

  setKnownLabel(row: number, label: Label): void {
    if (label.column !== this.id) {
      label.column = this.id;
      label.code = this.codeOf(label.text);
    }
    this.markValid(row);
    this.words[row] = label.code;
  }

  setText(row: number, value: string | null): void {
    if (value === null) return;
    if (value.length <= LONGEST_WAITING) {
      this.waitingRows[this.waiting.push(value) - 1] = row;
      return;
    }
    this.makeRoom(value.length * 3);
    const length = this.texts.write(value, this.used);
    this.fillSlot(row, this.used, length);
    this.used += length;
  }

  /** `head` and then a part of `tail`. Both must be valid UTF-8. */
  setJoined(row: number, head: DataView, tail: DataView, start: number, end: number): void {
    const length = head.byteLength;
    this.makeRoom(length + end - start);
    this.copy(head, 0, length, this.used);
    this.copy(tail, start, end, this.used + length);
    this.fillSlot(row, this.used, length + end - start);
    this.used += length + end - start;
  }

  /** Valid until the next row is written. */
  take(rows: number): ColumnBytes {
    if (this.waiting.length > 0) this.encodeWaiting();
    const filled = Buffer.from(this.filled.buffer, 0, rows);
    const data = filled.includes(1) ? this.bytes.subarray(0, rows * this.width) : NOTHING;
    const valid = filled.includes(0) ? bitsOf(this.filled) : NOTHING;
    const texts = this.texts.subarray(0, this.used);
    this.filled.fill(0);
    this.used = 0;
    return { valid, data, texts };
  }

  private makeRoom(bytes: number): void {
    const needed = this.used + bytes + TEXT_BYTES;
    if (needed <= this.texts.length) return;
    this.texts = Buffer.concat([this.texts], Math.max(needed, this.texts.length * 2));
    this.textsView = new DataView(this.texts.buffer, this.texts.byteOffset, this.texts.length);
  }

  /** All in one call, as a call costs more than encoding a short text. */
  private encodeWaiting(): void {
    const { waiting, waitingRows } = this;
    // Apart, so that no two halves of a character can meet.
    const all = waiting.join(' ');
    this.makeRoom(all.length * 3);
    let start = this.used;
    this.used += this.texts.write(all, start);
    const ascii = this.used - start === all.length;
    for (let index = 0; index < waiting.length; index++) {
      const text = `${waiting[index]}`;
      const length = ascii ? text.length : Buffer.byteLength(text);
      this.fillSlot(waitingRows[index] ?? 0, start, length);
      start += length + 1;
    }
    this.waiting = [];
  }

  private copy(source: DataView, start: number, end: number, to: number): void {
    const { textsView } = this;
    const shift = to - start;
    let at = start;
    for (; at + 4 <= end; at += 4) textsView.setInt32(at + shift, source.getInt32(at, true), true);
    for (; at < end; at++) textsView.setUint8(at + shift, source.getUint8(at));
  }

  /** A long text's slot has its place among the texts for an address. A short one's has the text, and then zeros. */
  private fillSlot(row: number, start: number, length: number): void {
    const { words, textsView } = this;
    const slot = row * 4;
    this.markValid(row);
    words[slot] = length;
    if (length > INLINE_BYTES) {
      words[slot + 1] = textsView.getInt32(start, true);
      words[slot + 2] = start;
      return;
    }
    for (let word = 0; word < 3; word++) {
      const left = length - word * 4;
      const mask = left >= 4 ? -1 : left <= 0 ? 0 : (1 << (left * 8)) - 1;
      words[slot + 1 + word] = textsView.getInt32(start + word * 4, true) & mask;
    }
  }
}
