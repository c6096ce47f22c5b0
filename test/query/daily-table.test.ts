import { mkdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { DuckDBInstance } from '@duckdb/node-api';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { Snapshot } from '../../lib/lake/snapshot.js';
import { column } from '../../lib/lake/tables.js';
import { dailyTableSql } from '../../lib/query/daily-table.js';
import { folderWith, writeFiles } from '../support/folders.js';

const columns = [column('n', 'INTEGER', ''), column('flag', 'BOOLEAN', ''), column('words', 'VARCHAR[]', '')];
const OLD = 'SELECT n::INTEGER AS n FROM range(10000) t(n)';
const NEW = "SELECT ['peat'] AS words, true AS flag, 1 AS n";
const released = () => ({ fingerprint: 'f', rules: 'r' });
const built = (bytes) => ({ ...released(), build: 5, sizes: { t: bytes } });

/** Each day's rows, and its record. A day without rows has a file that fails any query which opens it. */
const DAYS = {
  '2024-03-01': [undefined, released],
  '2024-03-02': [OLD, released],
  '2024-03-03': [undefined, released],
  '2024-03-11': [NEW, built],
  '2024-03-12': [OLD, released],
  // A build is under way.
  '2024-03-13': [NEW, () => ({ ...released(), fingerprint: null })],
  // A build ended after the query had taken hold of the old file.
  '2024-03-14': [OLD, (bytes) => built(bytes + 1)],
  // The record is lost.
  '2024-03-15': [NEW, undefined],
};

const instance = await DuckDBInstance.create();
const connection = await instance.connect();
const rows = async (sql) => (await connection.runAndReadAll(sql)).getRowsJson();
let snapshot: Snapshot;

beforeAll(async () => {
  const root = folderWith();
  for (const [day, [select, record]] of Object.entries(DAYS)) {
    const file = `t/day=${day}/data.parquet`;
    mkdirSync(join(root, `t/day=${day}`), { recursive: true });
    if (select) await connection.run(`COPY (${select}) TO '${join(root, file)}'`);
    else writeFiles(root, { [file]: 'This is no Parquet file.' });
    if (record) writeFiles(root, { [`days/${day}.json`]: JSON.stringify(record(statSync(join(root, file)).size)) });
  }
  snapshot = new Snapshot(root);
  const [[table, files]] = snapshot.dailyFiles([{ name: 't', description: '', columns }]);
  await connection.run(`CREATE VIEW t AS ${dailyTableSql(table, files)}`);
});

afterAll(() => {
  connection.closeSync();
  instance.closeSync();
  snapshot.close();
});

it('finds columns by name, and gives NULL for those that a day lacks, whatever its record says', async () => {
  expect(await rows("FROM t WHERE day > '2024-03-10' AND n = 1 ORDER BY day")).toEqual([
    [1, true, ['peat'], '2024-03-11'],
    [1, null, null, '2024-03-12'],
    [1, true, ['peat'], '2024-03-13'],
    [1, null, null, '2024-03-14'],
    [1, true, ['peat'], '2024-03-15'],
  ]);
});

it.each([
  ['flag', 3],
  ['NOT flag', 0],
  ['flag IS NULL', 20000],
])('filters on %s across both kinds of day', async (filter, count) => {
  expect(await rows(`SELECT count(*)::INTEGER FROM t WHERE day > '2024-03-10' AND ${filter}`)).toEqual([[count]]);
});

it.each(['2024-03-01', '2024-03-03'])('opens the file of %s only when that day is asked for', async (day) => {
  await expect(rows(`SELECT sum(n) FROM t WHERE day = '${day}'`)).rejects.toThrow(`${day}.data.parquet`);
});

it('filters in the scan, and lets the planner know that the table is large', async () => {
  const plan = async (sql) => JSON.stringify(await rows(`EXPLAIN ${sql}`));
  expect(await plan('SELECT n FROM t WHERE n = 7')).toMatch(/Filters: n = 7/);
  expect(await plan('SELECT n FROM t')).toMatch(/~\d+,\d{3} rows/);
});
