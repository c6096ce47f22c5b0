import { cpSync, readdirSync, rmSync, statSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, it } from 'vitest';
import { carrel, carrelJson, query } from '../../support/cli.js';
import { folderWith } from '../../support/folders.js';
import { FULL, line, text } from '../../support/logs.js';

const DAY = 'day=2024-03-12';
const COUNT = 'SELECT count(url) AS n FROM requests';
const sound = folderWith({
  'carrel.yaml': `timezone: UTC\nfeeds:\n  main:\n    format: '${FULL}'\n`,
  'logs/a.log': text(['2024-03-12T12:00Z', '2024-03-15T12:00Z'].map((at) => line({ at }))),
  'logs/b.log': text([line({ at: '2024-03-12T13:00Z', address: '192.0.2.99', user: 'u2077' })]),
  'items.csv': 'item_id,title\n1,Maps\n',
});
beforeAll(async () => {
  await carrel(sound, ['ingest', 'logs']);
  await carrel(sound, ['load', 'items', 'items.csv']);
});

function copyOf(source = sound) {
  const folder = folderWith();
  cpSync(source, folder, { recursive: true });
  return folder;
}
const remove = (path) => rmSync(path, { recursive: true });
const cut = (path) => truncateSync(path, statSync(path).size >> 1);
const warnings = async (folder) => (await carrelJson(folder, ['status', '--json'])).warnings.join('\n');
const fragmentsIn = (folder) =>
  readdirSync(join(folder, 'lake/fragments', DAY)).map((name) => join(folder, 'lake/fragments', DAY, name));

it('a sound lake passes the doctor', async () => {
  expect(await carrel(sound, ['doctor', '--lake', 'lake'])).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('6 checks passed'),
  });
});

it.each([
  [`requests/${DAY}`, remove, 'requests is missing for 1 day (2024-03-12)', 'requests is missing'],
  [
    `requests/${DAY}/data.parquet`,
    cut,
    'requests is cut off for 1 day (2024-03-12)',
    'is cut off. Run carrel rebuild.',
  ],
  [
    'requests/day=2024-03-15/data.parquet',
    cut,
    'requests is cut off for 1 day (2024-03-15)',
    'is cut off. Run carrel rebuild.',
  ],
  ['days/2024-03-12.json', remove, 'missing or damaged for 1 day (2024-03-12)', /^$/],
  ['days/2024-03-12.json', cut, 'missing or damaged for 1 day (2024-03-12)', /^$/],
])('names the loss of %s, and rebuilds that day alone', async (key, harm, warning, fromQuery) => {
  const folder = copyOf();
  harm(join(folder, 'lake', key));
  expect(await warnings(folder)).toContain(warning);
  expect(await carrel(folder, ['doctor'])).toMatchObject({ code: 1, stdout: expect.stringContaining(warning) });
  expect((await carrel(folder, ['query', COUNT])).stderr).toMatch(fromQuery);
  expect((await carrel(folder, ['rebuild'])).stdout).toContain('Rebuilt 1 day; 1 needed no change.');
  expect([await warnings(folder), await query(folder, COUNT)]).toEqual(['', [{ n: 3 }]]);
});

it('finds and mends a cut-off table whose size was never recorded', async () => {
  const folder = copyOf('test/cases/lakes/format-1');
  expect(await warnings(folder)).not.toMatch(/missing|cut off/);
  cut(join(folder, 'lake/sessions', DAY, 'data.parquet'));
  expect(await warnings(folder)).toContain('sessions is cut off for 1 day');
  await carrel(folder, ['rebuild'], { env: { CARREL_KEY: 'the key of the fixture lakes' } });
  expect(await warnings(folder)).not.toMatch(/missing|cut off/);
});

it.each([
  ['one is missing', (folder) => remove(fragmentsIn(folder)[0])],
  ['one is cut off', (folder) => cut(fragmentsIn(folder)[0])],
  ['all are missing', (folder) => remove(join(folder, 'lake/fragments', DAY))],
  [
    'one is missing, and the record',
    (folder) => [fragmentsIn(folder)[0], join(folder, 'lake/days/2024-03-12.json')].map(remove),
  ],
])("keeps a day's tables when of its fragments %s, until the logs are read again", async (_, harm) => {
  const folder = copyOf();
  harm(folder);
  remove(join(folder, 'lake/tallies', DAY));
  expect(await warnings(folder)).toMatch(/Fragments of .*[ab]\.log are .* \(2024-03-12\).*ingest --again/);
  expect(await carrel(folder, ['rebuild'])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('2024-03-12 was left as it is'),
  });
  expect(await query(folder, COUNT)).toEqual([{ n: 3 }]);
  expect((await carrel(folder, ['ingest', 'logs', '--again'])).code).toBe(0);
  expect([await warnings(folder), await query(folder, COUNT)]).toEqual(['', [{ n: 3 }]]);
});

it('keeps the tables and the fragments of a log whose ledger is lost', async () => {
  const folder = copyOf();
  remove(join(folder, 'lake/logs'));
  expect(await warnings(folder)).toMatch(/The ledger logs\/\w+\.json is missing/);
  expect((await carrel(folder, ['rebuild'])).code).toBe(1);
  expect([fragmentsIn(folder).length, await query(folder, COUNT)]).toEqual([2, [{ n: 3 }]]);
  remove(join(folder, 'lake/fragments'));
  expect((await carrel(folder, ['ingest', 'logs'])).code).toBe(0);
  expect([await warnings(folder), await query(folder, COUNT)]).toEqual(['', [{ n: 3 }]]);
});

it('gives up a log whose fragments are lost, when it is forgotten', async () => {
  const folder = copyOf();
  remove(join(folder, 'lake/fragments/day=2024-03-15'));
  const [, name] = /Fragments of (\S+) are missing/.exec(await warnings(folder));
  expect((await carrel(folder, ['forget', '--file', name])).code).toBe(0);
  expect([await warnings(folder), await query(folder, COUNT)]).toEqual(['', [{ n: 1 }]]);
});

it.each([
  ['items', remove, 'missing'],
  ['items/data.parquet', cut, 'cut off'],
])('names the loss of %s, which a load mends', async (key, harm, fault) => {
  const folder = copyOf();
  harm(join(folder, 'lake', key));
  const told = `is ${fault}. Run carrel load items again.`;
  expect(await warnings(folder)).toContain(told);
  expect((await carrel(folder, ['query', 'SELECT count(*) FROM items'])).stderr).toContain(told);
  await carrel(folder, ['load', 'items', 'items.csv']);
  expect([await warnings(folder), await query(folder, 'SELECT title FROM items')]).toEqual(['', [{ title: 'Maps' }]]);
});
