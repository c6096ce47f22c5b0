import type { ColumnBytes } from './spool.js';

/** The most rows that a DuckDB vector holds. */
export const BATCH_ROWS = 2048;
/** A chunk has a writer for each of its days, and a log of years has few rows on each. So the first batch is small. */
const FIRST_BATCH_ROWS = 64;

const NOTHING = new Uint8Array(0);

/** Where a row writer stands in its batch. All of its columns share this. */
export class Cursor {
  row = 0;
  capacity = FIRST_BATCH_ROWS;
}

/** Packs bytes of 0 or 1 into bits, which is how DuckDB tells the cells that are not NULL. */
function bitsOf(bytes: Uint8Array): Uint8Array {
  const bits = new Uint8Array(bytes.length / 8);
  for (let at = 0; at < bytes.length; at++) bits[at >> 3] = (bits[at >> 3] ?? 0) | ((bytes[at] ?? 0) << (at & 7));
  return bits;
}

/** The memory of one column of a batch, in the layout of a DuckDB vector. Each cell has `width` bytes. */
export class Cells {
  bytes: Uint8Array;
  /** The same memory as `bytes`. */
  words: Int32Array;
  /** For each row, 1 if its cell was set, and 0 if it is NULL. */
  private filled: Uint8Array;

  constructor(
    private readonly cursor: Cursor,
    private readonly width: number,
  ) {
    this.filled = new Uint8Array(cursor.capacity);
    this.bytes = new Uint8Array(cursor.capacity * width);
    this.words = new Int32Array(this.bytes.buffer);
  }

  /** Notes that the current row's cell is not NULL, and returns that row's number. */
  fill(): number {
    const { row } = this.cursor;
    this.filled[row] = 1;
    return row;
  }

  /** Ends the batch and returns its bytes, which are valid until the next cell is set. */
  take(): ColumnBytes {
    const filled = Buffer.from(this.filled.buffer, 0, this.cursor.row);
    const data = filled.includes(1) ? this.bytes.subarray(0, filled.length * this.width) : NOTHING;
    const valid = filled.includes(0) ? bitsOf(this.filled) : NOTHING;
    this.filled.fill(0);
    return { valid, data, texts: NOTHING };
  }

  /** Makes room for the cursor's capacity, once that has grown. The batch must be empty. */
  grow(): void {
    this.filled = new Uint8Array(this.cursor.capacity);
    this.bytes = new Uint8Array(this.cursor.capacity * this.width);
    this.words = new Int32Array(this.bytes.buffer);
  }
}
