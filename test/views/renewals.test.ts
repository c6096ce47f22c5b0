import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { env } from '../lake/fixtures.js';
import { carrel, carrelJson } from '../support/cli.js';
import { folderWith, writeFiles } from '../support/folders.js';
import { succeed } from '../support/library.js';
import { ISBN, ISSN, kbart, titleLake, titleLibrary } from '../support/titles.js';
import { book, counterTable, journal, loadTables, UIR, UTR, valuesOf } from './vendor-files.js';

// The logs are those of titleLibrary: two days of 2024, which has 366.
const FILES = {
  'costs.csv':
    'database,year,cost\nWetland Core,2024,500\nScienceDirect,2024,2000\nNature,2024,60\nScienceDirect,2025,2100\n',
  'prices.csv': [
    'issn,year,price',
    ...[`${ISSN.fen},2024,300`, `${ISSN.tidal},2024,400`, `${ISSN.reed},2024,90`, `${ISSN.salt},2024,900`],
    `${ISSN.tidal},2025,450`,
  ],
  // Only an open, full-text range without a moving wall holds the current issues.
  'aggregator.txt': kbart(
    { title: 'Tidal Review', online: ISSN.tidal, first: '1990', embargo: 'P1Y' },
    { title: 'Marsh Studies', print: ISSN.marsh, first: '2000', last: '2019' },
    { title: 'Reed Letters', print: ISSN.reed, embargo: 'R5Y' },
  ),
};

let folder: string;
const values = (sql) => valuesOf(folder, sql);
const titlesOf = (subscription, columns, year = 2024) =>
  values(
    `SELECT title, ${columns} FROM title_value WHERE subscription = '${subscription}' AND year = ${year} ORDER BY 1 NULLS LAST`,
  );

beforeAll(async () => {
  folder = await titleLake(FILES);
  await succeed(folder, 'load', 'titles', 'aggregator.txt', '--database', 'EBSCOhost', '--package', 'Omnibus');
  await succeed(folder, 'load', 'patrons', 'patrons.csv');
  await succeed(folder, 'load', 'subscriptions', 'costs.csv');
  await succeed(folder, 'load', 'prices', 'prices.csv');
});

describe('with the logs alone', () => {
  it('title_value scales two days to a year, and prices a title by any of its ISSNs', async () => {
    const columns = 'uses, source, denials, projected_uses, is_scaled, price, loan_cost, held_in, advice';
    // A use is 183 in a year, and each of those costs 0.05 × 17 to borrow.
    expect(await titlesOf('ScienceDirect', columns)).toEqual([
      ['Marsh Studies', 5, 'proxy', 0, 915, true, 300, 777.75, null, 'subscribe'],
      ['Reed Letters', 0, 'proxy', 1, 0, true, 90, 0, 'Omnibus', 'held elsewhere'],
      ['Sluices, volume 1', 2, 'proxy', 0, 366, true, null, 311.1, null, null],
      ['Tidal Review', 2, 'proxy', 0, 366, true, 400, 311.1, null, 'borrow'],
      [null, 1, 'proxy', 0, 183, true, null, 155.55, null, null],
    ]);
  });

  it('title_value has only the titles of a package, and finds them in the other packages', async () => {
    expect(await titlesOf('Wetland Core', 'uses, held_in, advice')).toEqual([
      ['Marsh Studies', 5, 'ScienceDirect Extra', 'held elsewhere'],
      ['Reed Letters', 0, 'Omnibus', 'held elsewhere'],
    ]);
  });

  it('title_value advises no borrowing where many uses have no title, or where nothing was counted', async () => {
    expect(await titlesOf('Nature', "uses, advice, caveat LIKE '%cannot show which titles%'")).toEqual([
      ['Nature Salt', 2, null, true],
      [null, 1, null, true],
    ]);
    expect(await titlesOf('ScienceDirect', 'uses, source, price, advice', 2025)).toEqual([
      ['Tidal Review', null, null, 450, null],
    ]);
  });

  it('unbundling sums the advised costs, and gives none where a priced title has no advice', async () => {
    const sql = `SELECT subscription, year, cost, cost_unbundled, saving, titles, titles_to_keep, kept_share, uses, unpriced_uses
      FROM unbundling ORDER BY 1, 2`;
    expect(await values(sql)).toEqual([
      ['Nature', 2024, 60, null, null, 1, 0, 0, 3, 1],
      ['ScienceDirect', 2024, 2000, 611.1, 1388.9, 4, 1, 0.5, 10, 3],
      ['ScienceDirect', 2025, 2100, null, null, 1, 0, null, null, null],
      ['Wetland Core', 2024, 500, 0, 500, 2, 0, 0, 5, 0],
    ]);
  });
});

describe("with half a year of the vendor's reports", () => {
  beforeAll(() =>
    loadTables(
      folder,
      counterTable({ id: 'TR', platform: 'ScienceDirect', to: 6 }, [
        journal('MARSH STUDIES', ISSN.marshOnline, UIR, 20),
        journal('MARSH STUDIES', ISSN.marshOnline, UIR, 100, { Access_Type: 'OA_Gold' }),
        journal('Tidal Review', ISSN.tidal, UIR, 50),
        journal('Reed Letters', ISSN.reed, 'No_License', 2),
        journal('Reed Letters', ISSN.reed, 'Limit_Exceeded', 1),
        journal('Estuary Annals', ISSN.unlisted, UIR, 5),
        book('Sluices, volume 1', ISBN.one, UIR, 25),
        book('Sluices, volume 1', ISBN.one, UTR, 5),
      ]),
    ),
  );

  it("title_value takes the vendor's controlled use, under the title list's names", async () => {
    expect(
      await titlesOf('ScienceDirect', 'uses, source, denials, projected_uses, is_scaled, loan_cost, advice'),
    ).toEqual([
      ['Estuary Annals', 30, 'vendor', 0, 60, true, 51, null],
      ['Marsh Studies', 120, 'vendor', 0, 240, true, 204, 'borrow'],
      ['Reed Letters', 0, 'vendor', 18, 0, true, 0, 'held elsewhere'],
      ['Sluices, volume 1', 30, 'vendor', 0, 60, true, 51, null],
      ['Tidal Review', 300, 'vendor', 0, 600, true, 510, 'subscribe'],
    ]);
  });

  it("a vendor's report gives a title to the proxy's uses too", async () => {
    expect(await values("SELECT uses FROM title_usage WHERE title = 'Estuary Annals'")).toEqual([[1]]);
  });

  it("cost_per_use gives a package only its own titles' part of the vendor's uses", async () => {
    expect(await values('SELECT database_name, vendor_uses FROM cost_per_use WHERE year = 2024 ORDER BY 1')).toEqual([
      ['Nature', null],
      ['ScienceDirect', 6 * (20 + 100 + 50 + 5 + 25)],
      ['Wetland Core', 120],
    ]);
  });

  it("group_estimates splits the vendor's uses and the cost, and hides a group of one", async () => {
    const sql = `SELECT year, subscription, attribute, value, visitors, uses, share, estimated_vendor_uses, estimated_cost
      FROM group_estimates ORDER BY 2`;
    expect(await values(sql)).toEqual([
      [2024, 'ScienceDirect', 'faculty', 'Law', 2, 8, 0.8, 960, 1600],
      [2024, 'Wetland Core', 'faculty', 'Law', 2, 4, 0.8, 96, 400],
    ]);
  });

  it('unbundling follows the settings of loans', async () => {
    const sql = `SELECT cost_unbundled, titles_to_keep, kept_share, unpriced_uses, source, is_scaled
      FROM unbundling WHERE subscription = 'ScienceDirect' AND year = 2024`;
    expect(await values(sql)).toEqual([[400 + 204, 1, 0.625, 60, 'vendor', true]]);
    writeFiles(folder, { 'carrel.yaml': `${titleLibrary['carrel.yaml']}loans: { share: 0.1, cost: 20 }\n` });
    expect(await values(sql)).toEqual([[400 + 300, 2, 0.875, 60, 'vendor', true]]);
  });
});

it('gives no count of titles or groups for days that the first release built', async () => {
  const older = folderWith();
  cpSync('test/cases/lakes/format-1', older, { recursive: true });
  writeFiles(older, {
    'carrel.yaml': `${readFileSync(join(older, 'carrel.yaml'), 'utf8')}privacy: { minGroup: 1 }\n`,
    subscriptions: 'database,year,cost\nJSTOR,2024,10\n',
    patrons: 'user,faculty\nu1,Law\n',
  });
  for (const kind of ['subscriptions', 'patrons']) await carrel(older, ['load', kind, kind], { env });
  const rowsOf = (sql) => carrelJson(older, ['query', sql, '--format', 'json'], { env });
  const titles = await rowsOf('SELECT DISTINCT uses, advice, caveat FROM title_value');
  expect(titles).toEqual([{ uses: null, advice: null, caveat: expect.stringContaining('carrel rebuild') }]);
  expect(await rowsOf('SELECT DISTINCT uses, share, estimated_cost FROM group_estimates')).toEqual([
    { uses: null, share: null, estimated_cost: null },
  ]);
});
