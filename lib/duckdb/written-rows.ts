import {
  BIGINT,
  BOOLEAN,
  DuckDBLogicalType,
  DuckDBTableFunction,
  type DuckDBType,
  INTEGER,
  TIMESTAMP,
  VARCHAR,
} from '@duckdb/node-api';
import duckdb from '@duckdb/node-bindings';
import type { Column } from './column.js';
import type { RowWriter } from './row-writer.js';
import type { ColumnBytes } from './spool.js';
import { loadTexts } from './text-slots.js';

const duckTypes: Partial<Record<Column['type'], DuckDBType>> = { VARCHAR, BOOLEAN, INTEGER, BIGINT, TIMESTAMP };

interface Bound {
  readonly writer: RowWriter;
  /** For each label column, how many values its enum has. */
  readonly sizes: readonly (number | undefined)[];
}

interface Progress {
  next: number;
  /** The numbers of the columns that the query reads, in its order. */
  readonly wanted: readonly number[];
}

const wordsOf = (bytes: Uint8Array): Uint32Array => new Uint32Array(bytes.buffer, bytes.byteOffset, bytes.length / 4);

/** `ENUM` would also index the values, of which a day has thousands. */
function enumOf(values: readonly string[]): DuckDBType {
  return { toLogicalType: (): DuckDBLogicalType => DuckDBLogicalType.createEnum(values) } as DuckDBType;
}

/** An enum's codes are as narrow as its number of values allows. */
function narrowed(codes: Uint8Array, size: number): ArrayBufferView {
  if (size <= 0xff) return new Uint8Array(wordsOf(codes));
  return size <= 0xffff ? new Uint16Array(wordsOf(codes)) : codes;
}

function fill(vector: duckdb.Vector, { valid, data, texts }: ColumnBytes, size: number | undefined): void {
  if (texts.length > 0) loadTexts(vector, wordsOf(data), texts);
  if (data.length > 0) {
    const cells = size === undefined ? data : narrowed(data, size);
    duckdb.copy_data_to_vector(vector, 0, cells.buffer as ArrayBuffer, cells.byteOffset, cells.byteLength);
  }
  if (valid.length > 0) {
    duckdb.vector_ensure_validity_writable(vector);
    duckdb.copy_data_to_vector_validity(vector, 0, valid.buffer as ArrayBuffer, valid.byteOffset, valid.length);
  }
}

/** The table function `written(id)`, through which queries read what a `RowWriter` was given. */
export function writtenRows(writers: ReadonlyMap<string, RowWriter>): DuckDBTableFunction {
  return DuckDBTableFunction.create({
    name: 'written',
    parameterTypes: [VARCHAR],
    // Else DuckDB puts the columns in order by a step of its own, and a positional join then copies all the rows first.
    supportsProjectionPushdown: true,
    bindFunction(info) {
      const writer = writers.get(String(info.getParameter(0)));
      if (!writer) throw new Error('Those rows belong to a workspace that has closed');
      // An enum needs a value, even if every cell is NULL.
      const labels = writer.labels().map((values) => (values?.length === 0 ? [''] : values));
      for (const [index, { name, type }] of writer.columns.entries()) {
        const values = labels[index];
        info.addResultColumn(name, values ? enumOf(values) : (duckTypes[type] ?? VARCHAR));
      }
      info.setBindData({ writer, sizes: labels.map((values) => values?.length) } satisfies Bound);
    },
    initFunction: (info) => info.setInitData({ next: 0, wanted: info.getColumnIndexes() } satisfies Progress),
    mainFunction(info, output) {
      const { writer, sizes } = info.getBindData() as Bound;
      const progress = info.getInitData() as Progress;
      const batch = writer.batches[progress.next++];
      output.rowCount = batch?.rows ?? 0;
      const columns = batch ? writer.spool.read(batch) : [];
      for (const [place, index] of progress.wanted.entries()) {
        const column = columns[index];
        if (column) fill(duckdb.data_chunk_get_vector(output.chunk, place), column, sizes[index]);
      }
    },
  });
}
