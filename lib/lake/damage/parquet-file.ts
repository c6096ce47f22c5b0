import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { codeOf } from '../../base/errors.js';

export type Fault = 'missing' | 'cut off';

const MAGIC = 'PAR1';
// A Parquet file starts with the magic word, and ends with the length of its footer and that word again.
const SMALLEST_FILE = 2 * MAGIC.length + 4;

/** Judges a Parquet file by its size alone, which is all that a bucket's listing tells. `written` is its size when new. */
export function faultOfSize(bytes: number | undefined, written?: number): Fault | undefined {
  if (bytes === undefined) return 'missing';
  return bytes < SMALLEST_FILE || bytes !== (written ?? bytes) ? 'cut off' : undefined;
}

/** Judges a local Parquet file by its size and its last bytes, so one whose size was never recorded can be judged too. */
export function faultOfFile(path: string, written?: number): Fault | undefined {
  let file: number | undefined;
  try {
    // The size and the bytes come from one open file, as a build may replace or remove it at any moment.
    file = openSync(path, 'r');
    const { size } = fstatSync(file);
    if (faultOfSize(size, written)) return 'cut off';
    const end = Buffer.alloc(MAGIC.length);
    readSync(file, end, 0, end.length, size - end.length);
    return end.toString() === MAGIC ? undefined : 'cut off';
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return 'missing';
    throw error;
  } finally {
    if (file !== undefined) closeSync(file);
  }
}
