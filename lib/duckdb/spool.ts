import { closeSync, openSync, readSync, writevSync } from 'node:fs';

/** One column of a batch, in the layout of a DuckDB vector. A text column's slots point into `texts`. */
export interface ColumnBytes {
  /** Empty when no cell is NULL. */
  readonly valid: Uint8Array;
  /** Empty when every cell is. */
  readonly data: Uint8Array;
  readonly texts: Uint8Array;
}

/** Where a batch lies in the file, and the lengths of each column's three parts. */
export interface SpooledBatch {
  readonly rows: number;
  readonly position: number;
  readonly bytes: number;
  readonly lengths: readonly (readonly [valid: number, data: number, texts: number])[];
}

// Each part starts on a multiple of this, so that it can be read as numbers where it lies.
const ALIGNMENT = 8;
const padding = new Uint8Array(ALIGNMENT);
const padded = (length: number): number => Math.ceil(length / ALIGNMENT) * ALIGNMENT;

/**
 * A temporary file of row batches, from which DuckDB's vectors are filled as a query asks for them. A DuckDB table
 * would copy every text three more times, and that is most of what a row costs.
 */
export class Spool {
  private readonly file: number;
  private size = 0;
  private buffer = new Uint8Array(0);

  constructor(path: string) {
    this.file = openSync(path, 'w+', 0o600);
  }

  write(rows: number, columns: readonly ColumnBytes[]): SpooledBatch {
    const parts: Uint8Array[] = [];
    let bytes = 0;
    for (const { valid, data, texts } of columns) {
      for (const part of [valid, data, texts]) {
        if (part.length > 0) parts.push(part);
        if (part.length % ALIGNMENT > 0) parts.push(padding.subarray(part.length % ALIGNMENT));
        bytes += padded(part.length);
      }
    }
    const position = this.size;
    if (writevSync(this.file, parts, position) !== bytes) {
      throw Object.assign(new Error('No space left for temporary files'), { code: 'ENOSPC' });
    }
    this.size += bytes;
    return {
      rows,
      position,
      bytes,
      lengths: columns.map(({ valid, data, texts }) => [valid.length, data.length, texts.length]),
    };
  }

  /** Valid until the next batch is read. */
  read(batch: SpooledBatch): ColumnBytes[] {
    if (this.buffer.length < batch.bytes) this.buffer = new Uint8Array(batch.bytes * 2);
    if (readSync(this.file, this.buffer, 0, batch.bytes, batch.position) !== batch.bytes) {
      throw new Error('A temporary file was cut short');
    }
    let at = 0;
    const part = (length: number): Uint8Array => {
      at += padded(length);
      return this.buffer.subarray(at - padded(length), at - padded(length) + length);
    };
    return batch.lengths.map(([valid, data, texts]) => ({ valid: part(valid), data: part(data), texts: part(texts) }));
  }

  /** Forgets every batch. The file keeps its size: writing over its pages is cheaper than getting new ones. */
  rewind(): void {
    this.size = 0;
  }

  close(): void {
    closeSync(this.file);
  }
}
