import { join } from 'node:path';
import { DuckDBInstance } from '@duckdb/node-api';
import { beforeAll, expect, it } from 'vitest';
import { carrel, carrelJson, query } from '../support/cli.js';
import { folderWith, writeFiles } from '../support/folders.js';
import { succeed } from '../support/library.js';
import { FULL, line } from '../support/logs.js';
import { workbook } from '../support/workbook.js';

const CONFIG = `privacy: { minGroup: 2 }\nfeeds: { proxy: { format: '${FULL}' } }\n`;
const READERS = ['ann', 'bob', 'cyd', 'cyd@example.edu', 'dee@example.edu', 'eve@example.edu'];

// One lake lives through the file, so each test starts where the last one ended.
let folder: string;
beforeAll(async () => {
  folder = folderWith({
    'carrel.yaml': CONFIG,
    'a.log': READERS.map((user) => line({ user, url: 'https://www.jstor.org/stable/pdf/11.pdf' })),
    'users.xlsx': await workbook({
      Users: [
        ['Primary Identifier', 'Faculty', 'Type'],
        ['ann@example.edu', 'Law', 'Staff'],
        ['ann@example.edu', 'Arts', 'Staff'],
        ['bob@example.edu', 'Law', 'Staff'],
        ['bob@example.edu', 'Arts', null],
        ['cyd@example.edu', 'Music', 'Guest'],
      ],
    }),
    'bare.csv': 'user,faculty\ndee,Law\neve,Law\n',
    'kosten.csv': 'database;Jahr;Betrag;Fund\nJSTOR;2024;100 €;Law\nJSTOR;2024;$10;Arts\n',
  });
});
const values = async (sql) => (await query(folder, sql)).map(Object.values);
const groups = () =>
  values("SELECT value, visitors, downloads FROM group_usage WHERE value <> '(unmatched)' ORDER BY 1");
// The one reader in Music signs in under both spellings, and is still too few to be shown.
const GROUPS = ['Arts', 'Law', 'Staff'].map((value) => [value, 2, 2]);

it('counts patrons once in each of their groups, under a domain that the later log lacks', async () => {
  const { stdout, stderr } = await succeed(folder, 'load', 'patrons', 'users.xlsx');
  expect(stdout).toContain('more than one group of a column: 2 patrons');
  expect(stderr).toContain('3 users with an @domain will also match');
  await succeed(folder, 'ingest', 'a.log');
  expect(await groups()).toEqual(GROUPS);
  const { openLake } = await import('../../lib/api/index.js');
  const lake = await openLake({ lake: join(folder, 'lake') });
  const [whole, arts] = [await lake.report(), await lake.report({ group: 'faculty=Arts' })];
  await lake.close();
  expect(whole).toMatch(/Arts.*Law/s);
  expect(whole).not.toContain('Music');
  expect(arts).toContain('JSTOR');
});

it('says how many matched without the domain', async () => {
  const { stdout } = await succeed(folder, 'load', 'patrons', 'users.xlsx');
  expect(stdout).toMatch(/3 of 3 matched.*\n2 matched without the @domain/);
  expect(await groups()).toEqual(GROUPS);
});

it('names visitors from a workbook', async () => {
  const period = ['--from', '2024-03-12', '--to', '2024-03-12', '--format', 'json'];
  const rows = await carrelJson(folder, ['investigate', '--database', 'JSTOR', ...period, '--users', 'users.xlsx']);
  expect(rows.flatMap(({ user }) => user ?? [])).toEqual(['cyd@example.edu']);
});

it('converts costs once the config has rates, and sums the funds', async () => {
  const args = ['load', 'subscriptions', 'kosten.csv', '--column', 'year=Jahr', '--column', 'cost=Betrag'];
  expect(await carrel(folder, args)).toMatchObject({ code: 1, stderr: expect.stringContaining('rates') });
  writeFiles(folder, { 'carrel.yaml': `${CONFIG}currency: USD\nrates: { EUR: 1.1 }\n` });
  expect((await succeed(folder, ...args)).stderr).toContain('Converted 1 cost at 1 EUR = 1.1 USD.');
  expect(await values('SELECT cost, currency, uses, databases, fund FROM cost_per_use')).toEqual([
    [120, '$', 6, 1, 'Arts; Law'],
  ]);
});

it('opens tables that were stored without fund and alias', async () => {
  const instance = await DuckDBInstance.create();
  const connection = await instance.connect();
  for (const [table, column] of Object.entries({ subscriptions: 'fund', patrons: 'alias' })) {
    const path = join(folder, 'lake', table, 'data.parquet');
    await connection.run(
      `CREATE TABLE ${table} AS SELECT * EXCLUDE (${column}) FROM '${path}'; COPY ${table} TO '${path}'`,
    );
  }
  connection.closeSync();
  instance.closeSync();
  expect(await values('SELECT cost, fund FROM cost_per_use')).toEqual([[120, null]]);
  expect(await groups()).toEqual(GROUPS);
});

it('erases a patron under either spelling, and keeps them out', async () => {
  await succeed(folder, 'load', 'patrons', 'users.xlsx');
  for (const name of ['bob', 'bob@example.edu']) {
    const { patrons, requests } = await carrelJson(folder, ['export', 'user', name]);
    expect([patrons.length, requests.length]).toEqual([3, 1]);
  }
  await succeed(folder, 'forget', '--user', 'ann');
  await succeed(folder, 'forget', '--user', 'bob@example.edu');
  expect(await values('SELECT count(*) FROM requests')).toEqual([[READERS.length - 2]]);
  expect(await values('SELECT value FROM patrons ORDER BY 1')).toEqual([['Guest'], ['Music']]);
  expect((await succeed(folder, 'load', 'patrons', 'users.xlsx')).stderr).toContain('2 erased users');
});

it('adds a domain that the file lacks', async () => {
  expect((await succeed(folder, 'load', 'patrons', 'bare.csv')).stderr).toContain('--user-domain');
  await succeed(folder, 'load', 'patrons', 'bare.csv', '--user-domain', '@Example.edu');
  expect(await groups()).toEqual([['Law', 2, 2]]);
});
