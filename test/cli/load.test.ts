import { join } from 'node:path';
import { beforeAll, expect, it } from 'vitest';
import { decodedFiles, leaks } from '../support/audit.js';
import { carrel, carrelJson, query } from '../support/cli.js';
import { folderWith, writeFiles } from '../support/folders.js';
import { library, libraryLake, succeed } from '../support/library.js';

// One lake lives through the file, so each test starts where the last one ended.
let folder: string;
beforeAll(async () => {
  folder = await libraryLake([]);
});
const groups = async () =>
  (await query(folder, "SELECT month, value FROM group_usage WHERE value <> '(unmatched)' ORDER BY 1")).map(
    Object.values,
  );

it('says how many rows matched the lake', async () => {
  const patrons = await succeed(folder, 'load', 'Patrons', 'patrons.csv');
  expect(patrons.stdout).toContain('3 of 4 matched the lake, which has 5 signed-in visitors');
  expect(patrons.stderr).toContain('(Name) was left out');
  const subscriptions = await succeed(folder, 'load', 'subscriptions', 'subscriptions.csv');
  expect(subscriptions.stdout).toContain('3 of 5 rows matched');
  expect(subscriptions.stderr).toContain('Did you mean "Scopus"');
  expect((await succeed(folder, 'load', 'items', 'items.csv')).stdout).toContain('3 of 4 matched');
});

it("stores no user's name", async () => {
  expect(leaks(await decodedFiles(join(folder, 'lake')), ['u1001', 'n1001', 'u9999', 'n9999'])).toEqual([]);
});

it('keeps the earlier table when a file is refused, however late its fault', async () => {
  writeFiles(folder, { 'bad.csv': `item_id,title\n${'b1,x\n'.repeat(5000)}b2,x,y\n` });
  expect(await carrel(folder, ['load', 'items', 'bad.csv'])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('row 5002, column 3'),
  });
  expect(await query(folder, 'SELECT count(*) AS n FROM items')).toEqual([{ n: 5 }]);
});

it('keeps dated snapshots, and replaces one of the same date', async () => {
  writeFiles(folder, {
    'typo.csv': 'user,faculty\nu1001,Lore\nu1002,Lore\n',
    'july.csv': 'user,faculty\nu1001,Alumni\nu1002,Alumni\n',
  });
  await succeed(folder, 'load', 'patrons', 'typo.csv', '--as-of', '2024-07-01');
  expect((await succeed(folder, 'load', 'patrons', 'july.csv', '--as-of', '2024-07-01')).stdout).toContain(
    'up to 2024-06-30',
  );
  // Without a date it holds from today.
  await succeed(folder, 'load', 'patrons', 'typo.csv');
  expect(await groups()).toEqual([
    ['2024-06', 'Law'],
    ['2024-07', 'Alumni'],
  ]);
});

it("exports a user's rows, erases them, and does not load them again", async () => {
  const { patrons, pseudonyms } = await carrelJson(folder, ['export', 'user', 'u1001']);
  expect(patrons.map(({ value }) => value)).toEqual(['Law', 'Alumni', 'Lore']);
  await succeed(folder, 'forget', '--user', 'u1001');
  expect((await succeed(folder, 'load', 'patrons', 'july.csv')).stderr).toContain('1 erased user');
  expect(leaks(await decodedFiles(join(folder, 'lake')), pseudonyms)).toEqual([`${pseudonyms[0]} in erasures.json`]);
});

it('erases a snapshot with the last day that it describes', async () => {
  await succeed(folder, 'forget', '--before', '2024-07-01');
  expect(await query(folder, 'SELECT DISTINCT value FROM patrons')).toEqual([{ value: 'Alumni' }]);
});

it('loads before the first log', async () => {
  const empty = folderWith(library);
  const { stdout, stderr } = await succeed(empty, 'load', 'patrons', 'patrons.csv');
  expect(stdout).toContain('0 of 4 matched');
  expect(stderr).toContain('so one was made');
  await succeed(empty, 'ingest', 'logs');
  expect(await query(empty, "SELECT visitors FROM group_usage WHERE value = 'Law'")).toHaveLength(2);
});
