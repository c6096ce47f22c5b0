import { DuckDBTableFunction, VARCHAR } from '@duckdb/node-api';
import duckdb from '@duckdb/node-bindings';
import { BATCH_ROWS, Cursor } from './cells.js';
import { type ColumnWriter, LabelWriter } from './column-writers.js';
import type { WrittenRows } from './row-writer.js';
import type { ColumnBytes } from './spool.js';
import { loadTexts } from './text-slots.js';
import { TextWriter } from './text-writers.js';

/** How far a query has come through a writer's rows. */
interface Progress {
  nextBatch: number;
  /** The numbers of the columns that the query reads, in its order. */
  readonly wanted: readonly number[];
}

const wordsOf = (bytes: Uint8Array): Uint32Array => new Uint32Array(bytes.buffer, bytes.byteOffset, bytes.length / 4);

/** Turns a batch of labels' numbers into a batch of their texts. */
function spelledOut({ valid, data }: ColumnBytes, labels: readonly string[]): ColumnBytes {
  const cursor = new Cursor();
  cursor.capacity = BATCH_ROWS;
  const writer = new TextWriter(cursor);
  for (const code of wordsOf(data)) {
    const isNull = valid.length > 0 && ((valid[cursor.row >> 3] ?? 0) & (1 << (cursor.row & 7))) === 0;
    if (!isNull) writer.set(labels[code] ?? null);
    cursor.row++;
  }
  return { ...writer.take(), valid };
}

function fill(vector: duckdb.Vector, column: ColumnBytes, writer: ColumnWriter | undefined): void {
  const labelled = writer instanceof LabelWriter ? writer : undefined;
  const { valid, data, texts } = labelled && !labelled.isEnum ? spelledOut(column, labelled.labels) : column;
  if (texts.length > 0) loadTexts(vector, wordsOf(data), texts);
  if (data.length > 0) {
    const cells = labelled?.isEnum ? labelled.narrowed(wordsOf(data)) : data;
    duckdb.copy_data_to_vector(vector, 0, cells.buffer as ArrayBuffer, cells.byteOffset, cells.byteLength);
  }
  if (valid.length > 0) {
    duckdb.vector_ensure_validity_writable(vector);
    duckdb.copy_data_to_vector_validity(vector, 0, valid.buffer as ArrayBuffer, valid.byteOffset, valid.length);
  }
}

/** The table function `written(id)`, through which queries read what a `RowWriter` was given. */
export function writtenRows(rowsById: ReadonlyMap<string, WrittenRows>): DuckDBTableFunction {
  return DuckDBTableFunction.create({
    name: 'written',
    parameterTypes: [VARCHAR],
    // Else DuckDB puts the columns in order by a step of its own, and a positional join then copies all the rows first.
    supportsProjectionPushdown: true,
    bindFunction(info) {
      const rows = rowsById.get(String(info.getParameter(0)));
      if (!rows) throw new Error('Those rows belong to a workspace that has closed');
      for (const [name, writer] of rows.columns) info.addResultColumn(name, writer.type);
      info.setBindData(rows);
    },
    initFunction: (info) => info.setInitData({ nextBatch: 0, wanted: info.getColumnIndexes() } satisfies Progress),
    mainFunction(info, output) {
      const rows = info.getBindData() as WrittenRows;
      const progress = info.getInitData() as Progress;
      const batch = rows.batches[progress.nextBatch++];
      output.rowCount = batch?.rows ?? 0;
      const columns = batch ? rows.spool.read(batch) : [];
      for (const [place, index] of progress.wanted.entries()) {
        const column = columns[index];
        if (column) fill(duckdb.data_chunk_get_vector(output.chunk, place), column, rows.columns[index]?.[1]);
      }
    },
  });
}
