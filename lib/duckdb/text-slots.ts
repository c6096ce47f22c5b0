// DuckDB's `duckdb_string_t`: a slot holds a text's length, then the text itself if it is short, and else its first
// four bytes and its address. The bindings move one text per call; these move a batch's texts in one or a few.
import duckdb from '@duckdb/node-bindings';
import { detach } from '../base/memo.js';
import { Block } from '../log/block.js';

export const TEXT_BYTES = 16;
export const INLINE_BYTES = 12;
export const TWO_32 = 2 ** 32;

// Less than a page of memory, so every byte between two texts this close shares a page with one of them.
const MAX_GAP = 2048;

const NO_BLOCK = Block.of('');

/** Gives texts to a vector as one long text, and turns their places in `slots` into addresses within it. */
export function loadTexts(vector: duckdb.Vector, slots: Uint32Array, texts: Uint8Array): void {
  duckdb.vector_assign_string_element_len(vector, 0, texts);
  const whole = Buffer.from(duckdb.vector_get_data(vector, TEXT_BYTES));
  if (whole.readUInt32LE(0) !== texts.length) throw new Error('DuckDB refused a batch of texts');
  const [low, high] = [whole.readUInt32LE(8), whole.readUInt32LE(12)];
  for (let slot = 0; slot < slots.length; slot += 4) {
    if ((slots[slot] ?? 0) <= INLINE_BYTES) continue;
    const address = low + (slots[slot + 2] ?? 0);
    slots[slot + 2] = address;
    slots[slot + 3] = address >= TWO_32 ? high + 1 : high;
  }
}

/** Reads the texts of a vector. They are fetched from DuckDB in blocks, so rows are quickest to read in order. */
export class TextColumn {
  private readonly words: Uint32Array;
  private slots: Block | undefined;
  private block = NO_BLOCK;
  private blockStart = 0;
  private blockEnd = 0;

  constructor(
    private readonly data: ArrayBuffer,
    private readonly rows: number,
  ) {
    this.words = new Uint32Array(data);
  }

  isEmpty(row: number): boolean {
    return this.lengthAt(row) === 0;
  }

  /** Hands the row's text to `reader` as bytes of a block, without making a string of it. */
  read<Value>(row: number, reader: (block: Block, start: number, end: number) => Value): Value {
    const start = this.locate(row);
    return reader(this.blockAt(row), start, start + this.lengthAt(row));
  }

  /** The result may keep its whole block in memory. Use `copy` for a text that is held for long. */
  text(row: number): string {
    const start = this.locate(row);
    return this.blockAt(row).text(start, start + this.lengthAt(row));
  }

  /** The row's text, as a string that shares no memory with the others. */
  copy(row: number): string {
    return detach(this.text(row));
  }

  /** The block that holds the row's text, once `locate` has fetched it. */
  private blockAt(row: number): Block {
    if (this.lengthAt(row) > INLINE_BYTES) return this.block;
    this.slots ??= new Block(Buffer.from(this.data));
    return this.slots;
  }

  private lengthAt(row: number): number {
    return this.words[row * 4] ?? 0;
  }

  private addressAt(row: number): number {
    // The top 16 bits are no part of an address.
    return (this.words[row * 4 + 2] ?? 0) + ((this.words[row * 4 + 3] ?? 0) & 0xffff) * TWO_32;
  }

  /** Where the row's text starts in its block. */
  private locate(row: number): number {
    if (this.lengthAt(row) <= INLINE_BYTES) return row * TEXT_BYTES + 4;
    const address = this.addressAt(row);
    if (address < this.blockStart || address + this.lengthAt(row) > this.blockEnd) this.fetch(row);
    return (address - this.blockStart) | 0;
  }

  /** One call fetches the row's text and those of all the next rows that lie close to it. */
  private fetch(row: number): void {
    let start = this.addressAt(row);
    let end = start + this.lengthAt(row);
    let lowestRow = row;
    for (let next = row + 1; next < this.rows; next++) {
      const length = this.lengthAt(next);
      const address = this.addressAt(next);
      if (length <= INLINE_BYTES) continue;
      if (address > end + MAX_GAP || address + length < start - MAX_GAP) break;
      if (address < start) [start, lowestRow] = [address, next];
      end = Math.max(end, address + length);
    }
    const bytes = duckdb.get_data_from_pointer(this.data, lowestRow * TEXT_BYTES + 8, end - start);
    this.block = new Block(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength));
    this.blockStart = start;
    this.blockEnd = end;
  }
}
