import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parquetFiles } from '../../lib/duckdb/duck.js';

const known = new Map();

function plain(value) {
  if (typeof value === 'bigint') return Number(value);
  return value instanceof Date ? value.toISOString().replace('.000Z', 'Z') : value;
}

/** The rows of a stored Parquet file. Many runs write the same bytes, which are read once. */
export async function rowsOf({ bytes, ETag }, duck) {
  if (!known.has(ETag)) {
    const rows = await duck.inWorkspace(async ({ folder, connection }) => {
      const path = join(folder, 'stored.parquet');
      writeFileSync(path, bytes);
      return (await connection.runAndReadAll(`FROM ${parquetFiles([path])}`)).getRowObjectsJS();
    });
    known.set(
      ETag,
      rows.map((row) => Object.fromEntries(Object.entries(row).map(([name, value]) => [name, plain(value)]))),
    );
  }
  return known.get(ETag);
}
