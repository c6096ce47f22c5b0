// A writer for each kind of column. Its `set` gives the current row's cell a value. A cell that is not set is NULL.
import { BIGINT, BOOLEAN, DuckDBLogicalType, type DuckDBType, INTEGER, TIMESTAMP, VARCHAR } from '@duckdb/node-api';
import { Cells, type Cursor } from './cells.js';
import type { ColumnBytes } from './spool.js';
import { TWO_32 } from './text-slots.js';

/** What a row writer needs of each of its columns. */
export interface ColumnWriter {
  readonly cells: Cells;
  /** The type in which DuckDB gets the cells. */
  readonly type: DuckDBType;
  /** Ends the batch and returns its bytes, for a column that holds more than `cells` does. */
  take?(): ColumnBytes;
  /** The SQL that makes the column's values from its cells, for a column whose values DuckDB gets as text. */
  convert?(name: string): string;
}

export class BooleanWriter implements ColumnWriter {
  readonly type = BOOLEAN;
  readonly cells: Cells;

  constructor(cursor: Cursor) {
    this.cells = new Cells(cursor, 1);
  }

  set(value: boolean | null): void {
    if (value !== null) this.cells.bytes[this.cells.fill()] = value ? 1 : 0;
  }
}

export class IntegerWriter implements ColumnWriter {
  readonly type = INTEGER;
  readonly cells: Cells;

  constructor(cursor: Cursor) {
    this.cells = new Cells(cursor, 4);
  }

  set(value: number | null): void {
    if (value !== null) this.cells.words[this.cells.fill()] = value;
  }
}

function setInt64(cells: Cells, value: number): void {
  const row = cells.fill();
  const high = Math.floor(value / TWO_32);
  cells.words[row * 2] = value - high * TWO_32;
  cells.words[row * 2 + 1] = high;
}

export class BigintWriter implements ColumnWriter {
  readonly type = BIGINT;
  readonly cells: Cells;

  constructor(cursor: Cursor) {
    this.cells = new Cells(cursor, 8);
  }

  set(value: number | null): void {
    if (value !== null) setInt64(this.cells, value);
  }
}

export class TimestampWriter implements ColumnWriter {
  readonly type = TIMESTAMP;
  readonly cells: Cells;

  constructor(cursor: Cursor) {
    this.cells = new Cells(cursor, 8);
  }

  set(epochMs: number): void {
    setInt64(this.cells, epochMs * 1000);
  }
}

// Each of a Parquet file's row groups repeats all of an enum's values, so a column with more labels crosses as text.
const MAX_ENUM_VALUES = 0xffff;

/** A label is text with few values. DuckDB gets it as an enum, which it writes to Parquet as text in a third of the time. */
export class LabelWriter implements ColumnWriter {
  readonly cells: Cells;
  /** The labels, by their numbers. */
  readonly labels: string[] = [];
  /** Each label's number in the enum, over all batches. */
  private readonly codes = new Map<string, number>();
  /** A row often repeats the label of the row before, which spares a look-up. */
  private lastLabel: string | null = null;
  private lastCode = 0;
  private readonly codesByOwner: number[] = [];

  constructor(cursor: Cursor) {
    this.cells = new Cells(cursor, 4);
  }

  set(value: string | null): void {
    if (value === null) return;
    if (value !== this.lastLabel) {
      this.lastLabel = value;
      this.lastCode = this.codes.get(value) ?? this.addLabel(value);
    }
    this.cells.words[this.cells.fill()] = this.lastCode;
  }

  /** `set`, for a value that is always the same for one `owner`. Owners are numbered from 0, and spare a look-up. */
  setOf(owner: number, value: string | null): void {
    if (value === null) return;
    const { codesByOwner } = this;
    while (codesByOwner.length <= owner) codesByOwner.push(-1);
    if (codesByOwner[owner] === -1) codesByOwner[owner] = this.codes.get(value) ?? this.addLabel(value);
    this.cells.words[this.cells.fill()] = codesByOwner[owner] ?? 0;
  }

  private addLabel(label: string): number {
    const code = this.codes.size;
    this.codes.set(label, code);
    this.labels.push(label);
    return code;
  }

  get isEnum(): boolean {
    return this.labels.length <= MAX_ENUM_VALUES;
  }

  get type(): DuckDBType {
    if (!this.isEnum) return VARCHAR;
    // An enum needs a value, even if every cell is NULL.
    const values = this.labels.length > 0 ? this.labels : [''];
    // The library's `ENUM` would also index the values, of which a day has thousands.
    return { toLogicalType: (): DuckDBLogicalType => DuckDBLogicalType.createEnum(values) } as DuckDBType;
  }

  /** A batch's codes as DuckDB wants them: as narrow as the number of labels allows. */
  narrowed(codes: Uint32Array): ArrayBufferView {
    return this.labels.length <= 0xff ? new Uint8Array(codes) : new Uint16Array(codes);
  }
}
