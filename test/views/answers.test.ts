import { join } from 'node:path';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { loadConfig } from '../../lib/config/load.js';
import { openDuckEngine } from '../../lib/query/duckdb.js';
import { allRows } from '../../lib/query/engine.js';
import { viewSettings } from '../../lib/views/settings.js';
import { query } from '../support/cli.js';
import { writeFiles } from '../support/folders.js';
import { libraryLake } from '../support/library.js';

let folder: string;
let engine: Awaited<ReturnType<typeof openDuckEngine>>;
beforeAll(async () => {
  folder = await libraryLake();
  engine = await openDuckEngine(join(folder, 'lake'), {
    settings: viewSettings(loadConfig(join(folder, 'carrel.yaml'))),
  });
});
afterAll(() => engine.close());

const values = async (sql) => (await allRows(engine, `${sql} ORDER BY ALL`)).map(Object.values);

it('gives cost_per_use, never prorated, with a package once', async () => {
  const columns = `database_name, year, cost, uses, cost_per_use, uses_without_bulk, cost_per_use_without_bulk,
    cost_per_vendor_use, coverage, first_day, last_day, recognised`;
  // No day's requests through the proxy reach over more than two hours of the clock, so none is covered.
  expect(await values(`SELECT ${columns} FROM cost_per_use`)).toEqual([
    ['Bundle', 2025, 500, 10, 50, 7, 500 / 7, null, 0, '2024-06-30', '2024-07-03', true],
    ['JSTOR', 2024, 900, 9, 100, 6, 150, 20, 0, '2023-07-01', '2024-06-30', true],
    ['Scopos', 2024, 70, 0, null, 0, null, null, 0, '2023-07-01', '2024-06-30', false],
    ['Scopus', 2024, 70, 0, null, 0, null, null, 0, '2023-07-01', '2024-06-30', true],
  ]);
});

it('gives database_usage_yearly, by the year in which the fiscal year ends', async () => {
  expect(await values('SELECT year, database_name, downloads, visitors, sessions FROM database_usage_yearly')).toEqual([
    [2024, 'JSTOR', 9, 6, 6],
    [2024, 'Nature', 1, 1, 1],
    [2025, 'JSTOR', 2, 2, 2],
  ]);
});

it('gives group_usage, without small groups or visitors who are not signed in', async () => {
  expect(await values('FROM group_usage')).toEqual([
    ['2024-06', 'faculty', '(unmatched)', 'JSTOR', 2, 2, 0, 0, 0, 3, 3, 0, 0],
    ['2024-06', 'faculty', 'Law', 'JSTOR', 2, 2, 2, 2, 1, 2, 2, 2, 1],
    ['2024-07', 'faculty', 'Law', 'JSTOR', 2, 2, 0, 0, 0, 2, 2, 0, 0],
  ]);
});

it('gives counter_metrics, in which every request is an investigation too', async () => {
  expect(await values('FROM counter_metrics')).toEqual([
    ['2024-06', 'JSTOR', 12, 10, 10, 9, 2, 2],
    ['2024-06', 'Nature', 1, 1, 1, 1, 0, 0],
    ['2024-07', 'JSTOR', 2, 2, 2, 2, 0, 0],
  ]);
});

it('gives search_terms, each once a search, without those of one visitor', async () => {
  expect(await values('FROM search_terms')).toEqual([['2024-06', 'JSTOR', 'salt', 2, 2]]);
});

it('gives hourly_usage, with NULL where no campus is set', async () => {
  expect(await values("FROM hourly_usage WHERE day < '2024-06-30'")).toEqual([
    ['2024-06-28', 12, 'portal', null, 5, 9, 4, null, null, null, null],
    ['2024-06-29', 9, 'proxy', 'JSTOR', 6, 7, 2, 5, 2, 1, 1],
  ]);
});

it('gives bulk_downloads, above the number and not at it', async () => {
  expect(await values('SELECT * EXCLUDE (visitor) FROM bulk_downloads')).toEqual([
    ['2024-06-30', 'user', 'JSTOR', 3, '2024-06-30T10:00:10Z', '2024-06-30T10:00:30Z'],
  ]);
});

it('gives item_usage, with one row for an item of two collections', async () => {
  expect(await values("FROM item_usage WHERE item_id IN ('11', 'a2', '33')")).toEqual([
    ['2024-06', 'JSTOR', '11', null, 4, 4, 1, 4],
    ['2024-06', null, 'a2', 'Two', 3, 3, 3, 0],
    ['2024-07', 'JSTOR', '11', null, 2, 2, 0, 2],
  ]);
});

it('gives collection_usage', async () => {
  expect(await values('FROM collection_usage')).toEqual([
    ['2024-06', 'Maps', 4, 4, 2],
    ['2024-06', 'Rivers', 3, 3, 2],
  ]);
});

it('gives session_crossings, where one value must cover all the items', async () => {
  expect(await values('FROM session_crossings')).toEqual([
    ['2024-06', 'portal', 'collection', 3, 1, 1 / 3],
    ['2024-06', 'portal', 'type', 3, 0, 0],
  ]);
});

it('takes changed settings at once, and has 5 visitors and calendar years by default', async () => {
  writeFiles(folder, { 'plain.yaml': 'timezone: UTC\n' });
  const sql = `SELECT (SELECT count(*) FROM group_usage) + (SELECT count(*) FROM search_terms) AS small, year, visitors
    FROM database_usage_yearly WHERE database_name = 'JSTOR'`;
  expect(await query(folder, sql, '--config', 'plain.yaml')).toEqual([{ small: 0, year: 2024, visitors: 6 }]);
});
