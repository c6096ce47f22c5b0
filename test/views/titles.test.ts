import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseHTML } from 'linkedom';
import { beforeAll, describe, expect, it } from 'vitest';
import { env } from '../lake/fixtures.js';
import { carrel, query } from '../support/cli.js';
import { folderWith, writeFiles } from '../support/folders.js';
import { succeed } from '../support/library.js';
import { ISBN, ISSN, kbart, titleLake, titleLibrary } from '../support/titles.js';

const COSTS = `database,year,cost
Wetland Core,2024,500
ScienceDirect Extra,2024,900
Salt,2024,60
`;

let folder: string;
const values = async (sql, from = folder) => (await query(from, sql)).map(Object.values);

beforeAll(async () => {
  folder = await titleLake({ 'costs.csv': COSTS });
  await succeed(folder, 'load', 'patrons', 'patrons.csv');
});

it('title_usage makes one title of numbers, names and ranges, and adds up to the uses of each database', async () => {
  const sql = `SELECT month, database_name, title, issn, isbn, kind, uses, downloads, denials, sessions, visitors, subject
    FROM title_usage ORDER BY 1, 2, 3 NULLS LAST`;
  expect(await values(sql)).toEqual([
    ['2024-03', 'JSTOR', null, null, null, null, 1, 1, 0, 1, 1, null],
    ['2024-03', 'Nature', 'Nature Salt', ISSN.salt, null, 'journal', 2, 2, 0, 1, 1, null],
    ['2024-03', 'Nature', null, null, null, null, 1, 1, 0, 1, 1, null],
    ['2024-03', 'ScienceDirect', 'Marsh Studies', ISSN.marsh, null, 'journal', 5, 6, 0, 3, 3, 'Wetlands'],
    ['2024-03', 'ScienceDirect', 'Reed Letters', ISSN.reed, null, 'journal', 0, 0, 1, 0, 0, null],
    ['2024-03', 'ScienceDirect', 'Sluices, volume 1', ISSN.series, ISBN.one, 'book', 2, 2, 0, 1, 1, null],
    ['2024-03', 'ScienceDirect', 'Tidal Review', ISSN.tidal, null, 'journal', 1, 1, 0, 1, 1, null],
    ['2024-03', 'ScienceDirect', null, null, null, null, 1, 1, 0, 1, 1, null],
    ['2024-04', 'ScienceDirect', 'Tidal Review', ISSN.tidal, null, 'journal', 1, 1, 0, 1, 1, null],
  ]);
  const sums = (view) => values(`SELECT month, database_name, sum(uses) FROM ${view} GROUP BY ALL ORDER BY ALL`);
  expect(await sums('title_usage')).toEqual(await sums('database_usage'));
});

it('title_group_usage hides a title that too few of a group used', async () => {
  expect(
    await values('SELECT year, title, attribute, value, uses, visitors FROM title_group_usage ORDER BY 2'),
  ).toEqual([
    [2024, 'Marsh Studies', 'faculty', 'Law', 4, 2],
    [2024, 'Tidal Review', 'faculty', 'Law', 2, 2],
  ]);
});

it("unused_titles lists a package's titles without a use, and no former name", async () => {
  expect(
    await values(
      'SELECT year, package, title, titled_share, denials, logged_days, caveat FROM unused_titles ORDER BY 2',
    ),
  ).toEqual([
    [2024, 'ScienceDirect Extra', 'Sluices, volume 2', 0.9, 0, 2, null],
    [2024, 'Wetland Core', 'Reed Letters', 0.9, 1, 2, null],
  ]);
});

describe('a subscription that is named as a package of titles', () => {
  const sql = 'SELECT database_name, uses, measurable, recognised, queries FROM cost_per_use ORDER BY 1';
  const rows = [
    ['Salt', 2, false, true, null],
    ['ScienceDirect Extra', 9, true, true, null],
    ['Wetland Core', 5, true, true, null],
  ];

  it('counts only its titles, and cannot be measured where many uses have none', async () => {
    const { stderr } = await succeed(folder, 'load', 'subscriptions', 'costs.csv');
    expect(stderr).not.toMatch(/cannot be measured|count in both|all use there/);
    expect(await values(sql)).toEqual(rows);
    const [[caveat]] = await values("SELECT caveat FROM cost_per_use WHERE database_name = 'Salt'");
    expect(caveat).toContain('Of 3 uses on its platform, 1 have no title, and may be of Salt.');
  });

  it('does so too if it was loaded before its list', async () => {
    const other = folderWith({ ...titleLibrary, 'costs.csv': COSTS });
    await succeed(other, 'ingest', 'logs');
    await succeed(other, 'load', 'subscriptions', 'costs.csv');
    await succeed(other, 'load', 'titles', 'core.txt', '--package', 'wetland core');
    await succeed(
      other,
      'load',
      'titles',
      'more.txt',
      '--database',
      'ScienceDirect',
      '--package',
      'ScienceDirect Extra',
    );
    await succeed(other, 'load', 'titles', 'nature.txt', '--database', 'Nature', '--package', 'Salt');
    expect(await values(sql, other)).toEqual(rows);
  });
});

it('discover shows the busiest keys without a title', async () => {
  const { stdout } = await succeed(folder, 'discover');
  expect(stdout).toContain('78.6% of the uses have a title: 11 of 14.');
  expect(stdout).toMatch(/Nature +1 +title_key +nbrine/);
  expect(stdout).toMatch(new RegExp(`ScienceDirect +1 +issn +${ISSN.unlisted}`));
});

describe('the report', () => {
  async function tablesOf(...flags) {
    await succeed(folder, 'report', '--out', 'report.html', ...flags);
    const { document } = parseHTML(readFileSync(join(folder, 'report.html'), 'utf8'));
    return [...document.querySelectorAll('#titles tbody')].map((body) =>
      [...body.children].map((row) => [...row.children].map((cell) => cell.firstChild.textContent)),
    );
  }

  it('ranks the used and the denied titles, and says how few make most of the use', async () => {
    const [used, denied, concentration] = await tablesOf();
    expect(used.map(([title, uses]) => `${title} ${uses}`)).toEqual([
      'Marsh Studies 5',
      'Nature Salt 2',
      'Sluices, volume 1 2',
      'Tidal Review 2',
    ]);
    expect(denied).toEqual([['Reed Letters', '1', 'ScienceDirect']]);
    expect(concentration).toEqual([
      ['ScienceDirect', '3', '3', '10', '90%'],
      ['Nature', 'cannot tell', '1', '3', '67%'],
    ]);
  });

  it('names no title that too few of a group used', async () => {
    const [used] = await tablesOf('--group', 'faculty=Law');
    expect(used.map(([title]) => title)).toEqual(['Marsh Studies', 'Tidal Review']);
  });
});

describe('rows of lists', () => {
  async function titlesOf(lists, ...flags) {
    const lake = folderWith(lists);
    for (const name of Object.keys(lists)) await succeed(lake, 'load', 'titles', name, ...flags);
    return values(
      "SELECT title, string_agg(match_key, ' ' ORDER BY match_key) FROM title_keys GROUP BY title_ref, title ORDER BY 1",
      lake,
    );
  }

  it('take the name of the newest list, in whatever order they are loaded', async () => {
    const lists = [
      ['list_2024-01-01.txt', kbart({ title: 'Marsh Studies', print: ISSN.marsh, first: '1980' })],
      ['list_2014-01-01.txt', kbart({ title: 'Fen Notes', print: ISSN.fen, online: ISSN.marsh, first: '1980' })],
    ];
    for (const ordered of [lists, lists.toReversed()]) {
      expect(await titlesOf(Object.fromEntries(ordered))).toEqual([
        ['Marsh Studies', `issn:${ISSN.marsh} issn:${ISSN.fen}`],
      ]);
    }
  });

  it('do not join the parts of a journal that split', async () => {
    const list = kbart(
      { title: 'Salt', print: ISSN.salt, last: '1999', id: 's' },
      { title: 'Salt A', print: ISSN.saltA, id: 'a', former: 's' },
      { title: 'Salt B', print: ISSN.saltB, id: 'b', former: 's' },
    );
    expect((await titlesOf({ 'a.txt': list })).map(([title]) => title)).toEqual(['Salt', 'Salt A', 'Salt B']);
  });

  it("do not take a code that is another title's in the platform's URLs", async () => {
    const list = kbart(
      { title: 'Nature Salt', print: ISSN.salt, url: 'https://www.nature.com/nsalt/', id: 'nbrine' },
      { title: 'Nature Brine', print: ISSN.fen, url: 'https://www.nature.com/nbrine/', id: '41999' },
    );
    expect(await titlesOf({ 'a.txt': list })).toEqual([
      ['Nature Brine', `issn:${ISSN.fen} key:Nature 41999 key:Nature nbrine`],
      ['Nature Salt', `issn:${ISSN.salt} key:Nature nsalt`],
    ]);
  });
});

it('gives no count and no unused title for days that the first release built', async () => {
  const old = folderWith();
  cpSync('test/cases/lakes/format-1', old, { recursive: true });
  writeFiles(old, { 'core.txt': titleLibrary['core.txt'], 'costs.csv': 'database,year,cost\nCore,2024,10\n' });
  await carrel(old, ['load', 'titles', 'core.txt', '--database', 'JSTOR', '--package', 'Core'], { env });
  await carrel(old, ['load', 'subscriptions', 'costs.csv'], { env });
  expect(await values('SELECT count(*) > 0, count(uses), count(views) FROM title_usage', old)).toEqual([[true, 0, 0]]);
  expect(await values('SELECT DISTINCT title, caveat FROM unused_titles', old)).toEqual([
    [null, expect.stringContaining('carrel rebuild')],
  ]);
  expect(await values('SELECT measurable FROM cost_per_use', old)).toEqual([[false]]);
});
