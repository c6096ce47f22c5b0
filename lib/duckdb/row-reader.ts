import type { DuckDBConnection } from '@duckdb/node-api';
import duckdb from '@duckdb/node-bindings';
import { TEXT_BYTES, TextColumn } from './text-slots.js';

/** Some rows of a query, by column, with no object per cell. Only a text may be NULL. */
export class Batch {
  readonly rows: number;
  private readonly textColumns: TextColumn[] = [];

  constructor(private readonly chunk: duckdb.DataChunk) {
    this.rows = duckdb.data_chunk_get_size(chunk);
  }

  doubles(column: number): Float64Array {
    return new Float64Array(this.data(column, 8));
  }

  integers(column: number): Int32Array {
    return new Int32Array(this.data(column, 4));
  }

  booleans(column: number): Uint8Array {
    return new Uint8Array(this.data(column, 1));
  }

  /** A 64-bit column, as two numbers a row. */
  halves(column: number): Int32Array {
    return new Int32Array(this.data(column, 8));
  }

  /** Valid only while the batch is. NULL reads as ''. */
  texts(column: number): TextColumn {
    this.textColumns[column] ??= this.readTexts(column);
    return this.textColumns[column];
  }

  private readTexts(column: number): TextColumn {
    const data = this.data(column, TEXT_BYTES);
    const vector = duckdb.data_chunk_get_vector(this.chunk, column);
    const valid: Uint8Array | null = duckdb.vector_get_validity(vector, Math.ceil(this.rows / 64) * 8);
    const words = new Uint32Array(data);
    // The slot of a NULL may hold anything.
    for (let row = 0; valid && row < this.rows; row++)
      if (!((valid[row >> 3] ?? 0) & (1 << (row & 7)))) words[row * 4] = 0;
    return new TextColumn(data, this.rows);
  }

  private data(column: number, width: number): ArrayBuffer {
    const bytes = duckdb.vector_get_data(duckdb.data_chunk_get_vector(this.chunk, column), this.rows * width);
    return (bytes.buffer.byteLength === bytes.length ? bytes : new Uint8Array(bytes)).buffer as ArrayBuffer;
  }
}

/** Streams a query through `read`. */
export async function readBatches(
  connection: DuckDBConnection,
  sql: string,
  read: (batch: Batch) => void,
): Promise<void> {
  const result = await connection.stream(sql);
  try {
    for (let chunk = await result.fetchChunk(); chunk && chunk.rowCount > 0; chunk = await result.fetchChunk()) {
      read(new Batch(chunk.chunk));
      // Frees the batch's memory now: the garbage collector does not know how much there is.
      chunk.reset();
    }
  } finally {
    result.closeSync();
  }
}
