import type { DuckDBConnection } from '@duckdb/node-api';
import duckdb from '@duckdb/node-bindings';
import { TEXT_BYTES, TextColumn } from './text-slots.js';

/**
 * Some rows of a query. Each column is asked for by its name, and comes as one array, with no object per cell. Only a
 * text may be NULL.
 */
export class Batch {
  readonly rows: number;

  constructor(
    private readonly chunk: duckdb.DataChunk,
    private readonly names: readonly string[],
  ) {
    this.rows = duckdb.data_chunk_get_size(chunk);
  }

  doubles(name: string): Float64Array {
    return new Float64Array(this.data(name, 8));
  }

  integers(name: string): Int32Array {
    return new Int32Array(this.data(name, 4));
  }

  /** 1 for true, and 0 for false. */
  booleans(name: string): Uint8Array {
    return new Uint8Array(this.data(name, 1));
  }

  /** A column that DuckDB's `hash` made. */
  hashes(name: string): BigInt64Array {
    return new BigInt64Array(this.data(name, 8));
  }

  /** The result is valid only while the batch is. NULL reads as ''. */
  texts(name: string): TextColumn {
    const data = this.data(name, TEXT_BYTES);
    const valid: Uint8Array | null = duckdb.vector_get_validity(this.vector(name), Math.ceil(this.rows / 64) * 8);
    const words = new Uint32Array(data);
    // The slot of a NULL may hold anything, so its length is set to 0.
    for (let row = 0; valid && row < this.rows; row++)
      if (!((valid[row >> 3] ?? 0) & (1 << (row & 7)))) words[row * 4] = 0;
    return new TextColumn(data, this.rows);
  }

  private vector(name: string): duckdb.Vector {
    const index = this.names.indexOf(name);
    if (index < 0) throw new Error(`The query has no column ${name}`);
    return duckdb.data_chunk_get_vector(this.chunk, index);
  }

  private data(name: string, width: number): ArrayBuffer {
    const bytes = duckdb.vector_get_data(this.vector(name), this.rows * width);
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
    const names = result.columnNames();
    for (let chunk = await result.fetchChunk(); chunk && chunk.rowCount > 0; chunk = await result.fetchChunk()) {
      read(new Batch(chunk.chunk, names));
      // Frees the batch's memory now: the garbage collector does not know how much there is.
      chunk.reset();
    }
  } finally {
    result.closeSync();
  }
}
