import { BATCH_ROWS, ColumnBuffer, FIRST_BATCH_ROWS, type Label, type RowColumn } from './column-buffer.js';
import type { Spool, SpooledBatch } from './spool.js';
import { TWO_32 } from './text-slots.js';

const NO_TEXT = new DataView(new ArrayBuffer(0));

/**
 * Rows for DuckDB to read: give a row's cells in column order, then `endRow`. Cells not given are NULL. A call into
 * DuckDB costs more than all else that a cell needs, so cells gather in typed arrays, and cross a batch at a time.
 */
export class RowWriter {
  readonly batches: SpooledBatch[] = [];
  private readonly buffers: readonly ColumnBuffer[];
  private row = 0;
  private capacity = FIRST_BATCH_ROWS;
  private cursor = 0;

  /** `sql` is what a query reads the rows from, after `close`. */
  constructor(
    readonly columns: readonly RowColumn[],
    readonly spool: Spool,
    readonly sql: string,
  ) {
    this.buffers = columns.map((column) => new ColumnBuffer(column));
  }

  text(value: string | null): this {
    this.next().setText(this.row, value);
    return this;
  }

  /** The text of `head` and then a part of `tail`, without making a string of either. Both must be valid UTF-8. */
  joinedText(head: DataView, tail: DataView, start: number, end: number): this {
    this.next().setJoined(this.row, head, tail, start, end);
    return this;
  }

  /** It must be valid UTF-8. */
  encodedText(bytes: DataView | null): this {
    return bytes ? this.joinedText(NO_TEXT, bytes, 0, bytes.byteLength) : this.skip(1);
  }

  /** For a column that is declared as a label. */
  label(value: string | null): this {
    this.next().setLabel(this.row, value);
    return this;
  }

  knownLabel(label: Label): this {
    this.next().setKnownLabel(this.row, label);
    return this;
  }

  boolean(value: boolean | null): this {
    const column = this.next();
    if (value !== null) column.markValid(this.row);
    column.bytes[this.row] = value ? 1 : 0;
    return this;
  }

  integer(value: number | null): this {
    this.next().setInteger(this.row, value);
    return this;
  }

  bigint(value: number): this {
    const column = this.next();
    const high = Math.floor(value / TWO_32);
    column.markValid(this.row);
    column.words[this.row * 2] = value - high * TWO_32;
    column.words[this.row * 2 + 1] = high;
    return this;
  }

  timestamp(epochMs: number): this {
    return this.bigint(epochMs * 1000);
  }

  skip(cells: number): this {
    this.cursor += cells;
    return this;
  }

  endRow(): void {
    this.cursor = 0;
    if (++this.row < this.capacity) return;
    this.flush();
    this.widen();
  }

  /** For a caller that sets a batch's cells in any order, and then calls `endBatch`. */
  column(name: string): ColumnBuffer {
    this.widen();
    return this.buffers[this.columns.findIndex((each) => each.name === name)] as ColumnBuffer;
  }

  endBatch(rows: number): void {
    this.row = rows;
    this.flush();
  }

  close(): void {
    if (this.row > 0) this.flush();
  }

  /** For each column, its labels in the order of their codes. `undefined` for a column of another kind. */
  labels(): (string[] | undefined)[] {
    return this.buffers.map(({ labels }, index) => (this.columns[index]?.label ? labels : undefined));
  }

  private next(): ColumnBuffer {
    return this.buffers[this.cursor++] as ColumnBuffer;
  }

  private widen(): void {
    if (this.capacity < BATCH_ROWS) for (const buffer of this.buffers) buffer.widen();
    this.capacity = BATCH_ROWS;
  }

  private flush(): void {
    this.batches.push(
      this.spool.write(
        this.row,
        this.buffers.map((buffer) => buffer.take(this.row)),
      ),
    );
    this.row = 0;
  }
}

/** `columns`, with those that `names` lists as labels. */
export function withLabels<Of extends RowColumn>(columns: readonly Of[], names: readonly string[]): (Of & RowColumn)[] {
  return columns.map((column) => ({ ...column, label: names.includes(column.name) }));
}
