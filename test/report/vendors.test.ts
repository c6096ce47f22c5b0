import { beforeAll, describe, expect, it } from 'vitest';
import { tsvOf } from '../../bin/dev/samples/counter/tsv.js';
import { addDays } from '../../lib/base/calendar.js';
import { folderWith } from '../support/folders.js';
import { succeed } from '../support/library.js';
import { FULL, line } from '../support/logs.js';
import { report as reportIn } from './report-page.js';

const HOSTILE = '<img src=x> Tides';

/** `titles` has each journal's ISSN and its monthly uses. */
const journalReport = (Platform, months, titles) =>
  tsvOf({
    id: 'TR_J1',
    release: '5.1',
    months,
    filters: { Data_Type: 'Journal', Access_Type: 'Controlled', Access_Method: 'Regular' },
    items: Object.entries(titles).map(([Title, [Print_ISSN, ...counts]]) => ({
      fields: { Title, Platform, Print_ISSN },
      attributes: {},
      counts: { Total_Item_Requests: counts, Unique_Item_Requests: counts },
    })),
  });

const onDays = (count, urlOf) =>
  Array.from({ length: count }, (_, n) =>
    line({ user: `u${n}`, at: `${addDays('2024-04-01', n)}T09:00:00Z`, url: urlOf(n) }),
  );

// The logs have one use of JSTOR on each day of April and May, and on 1 June.
const files = {
  'carrel.yaml': `timezone: UTC\nprivacy: { minGroup: 2 }\nfeeds:\n  proxy: { format: '${FULL}' }\n`,
  'logs/a.log': [
    ...onDays(62, (n) => `https://www.jstor.org/stable/pdf/${n + 1}.pdf`),
    ...onDays(1, () => 'https://www.nature.com/articles/s41586-020-0001-1.pdf'),
  ],
  'jstor.tsv': journalReport('JSTOR', ['2024-04', '2024-05', '2024-06'], {
    [HOSTILE]: ['0028-0836', 80, 20, 400],
    Peat: ['0140-6736', 10, 0, 10],
    Fens: ['1476-4687', 10, 2, 3],
  }),
  'cairn.tsv': journalReport('Cairn', ['2024-01'], { Marais: ['2434-561X', 7] }),
  'subscriptions.csv': 'database,year,cost\nJSTOR,2024,$1070\nNature,2024,$50\n',
  'prices.csv': 'issn,year,price\n0028-0836,2024,$900\n0140-6736,2024,$500\n',
  'patrons.csv': 'user,faculty\nu1,Law\nu2,Law\nu3,Law\n',
};

let folder: string;
const report = (...args) => reportIn(folder, ...args);

beforeAll(async () => {
  folder = folderWith(files);
  await succeed(folder, 'ingest', 'logs');
  for (const kind of ['patrons', 'subscriptions']) await succeed(folder, 'load', kind, `${kind}.csv`);
});

it('says what to load, while there are no reports or prices', async () => {
  const page = await report();
  expect(page.text('comparison')).toContain('carrel load counter');
  expect(page.text('unbundling')).toContain('carrel load prices');
});

describe("with vendors' reports and prices", () => {
  let page: Awaited<ReturnType<typeof report>>;
  beforeAll(async () => {
    await succeed(folder, 'load', 'counter', 'jstor.tsv', 'cairn.tsv');
    await succeed(folder, 'load', 'prices', 'prices.csv');
    page = await report();
  });

  it('compares the well-logged months that both have, and shows the unknown as unknown', () => {
    expect(page.rows('comparison')).toEqual([
      [expect.stringMatching(/^JSTORApr 2024 to May 2024.*leaves out some content/), '61', '122', '50%flagged'],
      [expect.stringContaining('No month has both'), 'unknown', '7', 'unknown'],
    ]);
    expect(page.text('comparison')).toContain("the vendor's count is unknown for Nature.");
  });

  it('words each flagged month', () => {
    expect(page.texts('#comparison li')[0]).toMatch(
      /^JSTOR, May 2024: 31 through the proxy, and 22 by the vendor's count \(141%\)\. The proxy counted more.*since Apr 2024/,
    );
  });

  // Three months are scaled by four. Tides' loans cost 500 × 4 × 0.85, which is above its price, and Peat's 20 × 4 × 0.85.
  it('estimates the cost unbundled, of the subscriptions that have prices', () => {
    expect(page.texts('#unbundling h3')).toEqual(['JSTOR, fiscal year 2024']);
    expect(page.texts('#unbundling .tiles div')).toEqual([
      'Cost as it is$1,070',
      'Estimated cost unbundled$968',
      'Estimated saving$102',
      'Titles to keep1 of 3',
    ]);
    expect(page.text('unbundling')).toMatch(/93% of its 535 uses.*vendor's.*scaled up.*15 have no price/s);
    expect(page.rows('unbundling')).toEqual([[`${HOSTILE}ISSN 0028-0836`, '500', '$900', '$1,700']]);
    expect(page.texts('img')).toEqual([]);
  });

  it("says that the vendor's cost per use rests on part of the year", () => {
    expect(page.rows('costs').find(([name]) => name.startsWith('JSTOR'))).toContain('$0.50projected25% of months');
  });

  it('keeps to the months of the period, and says that it ignores a group', async () => {
    const april = await report('--from', '2024-04-02', '--to', '2024-04-20', '--group', 'faculty=Law');
    expect(april.rows('comparison').map((row) => row.slice(1))).toEqual([['30', '100', '30%']]);
    expect(april.text('comparison')).toMatch(/counts in full.*for all readers/);
    expect(april.text('unbundling')).toMatch(/\$968.*for all readers/s);
  });

  it('falls back on a partly logged month, and says so', async () => {
    expect((await report('--from', '2024-06-01')).rows('comparison')).toEqual([
      [expect.stringContaining('The logs have 1 of these 30 days.'), '1', '413', expect.stringMatching(/^<1%/)],
    ]);
  });

  it('shows no saving where much of the use has no price', async () => {
    const other = folderWith({ ...files, 'prices.csv': 'issn,year,price\n0140-6736,2024,$500\n' });
    for (const kind of ['subscriptions', 'prices']) await succeed(other, 'load', kind, `${kind}.csv`);
    await succeed(other, 'load', 'counter', 'jstor.tsv');
    expect((await reportIn(other)).texts('#unbundling .tiles div').slice(1, 3)).toEqual([
      'Estimated cost of the priced titles$68',
      'Estimated savingunknown',
    ]);
  });

  it('keeps to the database', async () => {
    const nature = await report('--database', 'Nature');
    expect([nature.rows('comparison'), nature.texts('#unbundling h3')]).toEqual([[], []]);
    expect(nature.text('comparison')).toContain('unknown for Nature');
  });
});
