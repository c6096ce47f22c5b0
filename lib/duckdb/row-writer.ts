import { BATCH_ROWS, Cursor } from './cells.js';
import {
  BigintWriter,
  BooleanWriter,
  type ColumnWriter,
  IntegerWriter,
  LabelWriter,
  TimestampWriter,
} from './column-writers.js';
import type { Spool, SpooledBatch } from './spool.js';
import { DoubleWriter, ListWriter, TextWriter } from './text-writers.js';

const writers = {
  text: TextWriter,
  label: LabelWriter,
  list: ListWriter,
  boolean: BooleanWriter,
  integer: IntegerWriter,
  bigint: BigintWriter,
  double: DoubleWriter,
  timestamp: TimestampWriter,
} as const;

export type ColumnKind = keyof typeof writers;

/** The kind of each column, by its name. */
export type RowShape = Readonly<Record<string, ColumnKind>>;

export type Row<Shape extends RowShape> = {
  readonly [Name in keyof Shape]: InstanceType<(typeof writers)[Shape[Name]]>;
};

/** What the table function `written` needs to hand a writer's rows to DuckDB. */
export interface WrittenRows {
  readonly columns: readonly (readonly [name: string, writer: ColumnWriter])[];
  readonly batches: readonly SpooledBatch[];
  readonly spool: Spool;
}

/**
 * Rows for DuckDB to read. Set a row's cells by name, as in `rows.row.feed.set(feed)`, and then call `endRow`. A call
 * into DuckDB costs more than all else that a cell needs, so cells gather in typed arrays, and cross a batch at a time.
 */
export class RowWriter<Shape extends RowShape> implements WrittenRows {
  /** The row that is being written. A cell that is not set is NULL. */
  readonly row: Row<Shape>;
  readonly columns: WrittenRows['columns'];
  readonly batches: SpooledBatch[] = [];
  private readonly cursor = new Cursor();

  constructor(
    shape: Shape,
    readonly spool: Spool,
    private readonly source: string,
  ) {
    this.columns = Object.entries(shape).map(([name, kind]) => [name, new writers[kind](this.cursor)]);
    this.row = Object.fromEntries(this.columns) as Row<Shape>;
  }

  /** What a query reads the rows from, after `close`. */
  get sql(): string {
    const converted = this.columns.flatMap(([name, writer]) =>
      writer.convert ? `${writer.convert(`"${name}"`)} AS "${name}"` : [],
    );
    return converted.length > 0 ? `(SELECT * REPLACE (${converted}) FROM ${this.source})` : this.source;
  }

  endRow(): void {
    const { cursor } = this;
    if (++cursor.row < cursor.capacity) return;
    this.endBatch();
    if (cursor.capacity === BATCH_ROWS) return;
    cursor.capacity = BATCH_ROWS;
    for (const [, writer] of this.columns) writer.cells.grow();
  }

  /** Ends a batch before it is full. A positional join copies no rows if the batches of its sides end together. */
  endBatch(): void {
    if (this.cursor.row === 0) return;
    const bytes = this.columns.map(([, writer]) => writer.take?.() ?? writer.cells.take());
    this.batches.push(this.spool.write(this.cursor.row, bytes));
    this.cursor.row = 0;
  }

  /** Call this after the last row. */
  close(): void {
    this.endBatch();
  }
}
