import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { stringify } from 'csv-stringify/sync';
import { describe, expect, it } from 'vitest';
import { defaultConfig } from '../../../lib/config/config.js';
import { dayInName } from '../../../lib/reference/kbart/coverage-dates.js';
import { TitleList } from '../../../lib/reference/kbart/title-list.js';
import { placeFinder } from '../../../lib/reference/kbart/title-urls.js';
import { folderWith } from '../../support/folders.js';
import { HEADER, journal, kbart } from '../../support/title-lists.js';
import { workbook } from '../../support/workbook.js';

const placeOf = placeFinder(defaultConfig);

async function read(content, options = {}) {
  const list = await TitleList.open(join(folderWith({ list: await content }), 'list'), placeOf, options);
  const titles = [];
  for await (const title of list.titles()) titles.push(title);
  return { list, titles, names: titles.map(({ title }) => title) };
}

const MOSS = 'https://www.jstor.org/journal/moss';
const ROWS = [
  ['Études, "Moss"; Fern', '0999-0003', '0999-002X', '1997-03-25', '2011', MOSS, 'moss', 'serial', '', 'Bog Press'],
  ['Lichens', '9780000000002', '', '', '', '', '', '', '', ''],
];
const CLEAN = kbart(ROWS);
const changed = (change) => kbart(ROWS.map((row) => row.map(change)));

it('reads a row', async () => {
  expect((await read(CLEAN)).titles).toMatchObject([
    {
      title: 'Études, "Moss"; Fern',
      kind: 'journal',
      print_issn: '0999-0003',
      online_issn: '0999-002X',
      first_issue: '1997-03-25',
      last_issue: '2011-12-31',
      title_id: 'moss',
      publisher: 'Bog Press',
      url_database: 'JSTOR',
    },
    { title: 'Lichens', kind: 'book', print_issn: null, print_isbn: '9780000000002', last_issue: null },
  ]);
});

it.each([
  ['gzip', gzipSync(CLEAN)],
  ['UTF-16', Buffer.from(`\ufeff${CLEAN}`, 'utf16le')],
  ['a byte order mark', `\ufeff${CLEAN}`],
  ['CRLF', CLEAN.replaceAll('\n', '\r\n')],
  ['bare CR', CLEAN.replaceAll('\n', '\r')],
  ['every cell quoted', stringify([HEADER, ...ROWS], { delimiter: '\t', quoted: true, quoted_empty: true })],
  ['spaces for empty', changed((cell) => ` ${cell}`)],
  ['short rows', CLEAN.replace(/\t+$/gm, '')],
  [
    'another order',
    kbart(
      ROWS.map((row) => row.toReversed()),
      '\t',
      HEADER.toReversed(),
    ),
  ],
  [
    'other headers',
    kbart(
      ROWS,
      '\t',
      HEADER.map((name) => name.toUpperCase().replaceAll('_', ' ')),
    ),
  ],
  ['a title, blank rows and a second header', `Our titles, 2025\n\n${CLEAN}\t\t\n${HEADER.join('\t')}\n`],
  ['a note of several lines', CLEAN.replace('serial\t\t', 'serial\t"One\n\ntwo ""2""\nthree"\t')],
  ['other hyphens', CLEAN.replace('0999-002X', '0999002x').replace('9780000000002', '978-0-00-000000-2')],
  ['labelled numbers', CLEAN.replace('0999-0003', 'ISSN 0999-0003 (print)')],
  ['commas', stringify([HEADER, ...ROWS])],
  ['semicolons', stringify([HEADER, ...ROWS], { delimiter: ';' })],
  ['a workbook', workbook({ Titles: [['Our titles'], HEADER, ...ROWS] })],
])('reads the same from a list with %s', async (_, content) => {
  const { titles, list } = await read(content);
  expect(titles).toEqual((await read(CLEAN)).titles);
  expect(list.warnings).toEqual([]);
});

it('lets no stray quote swallow a row', async () => {
  const rows = [journal('"Open'), journal('Shut"'), journal('"Moss": a life'), ['Last', '', '"note'], journal('End')];
  expect((await read(kbart(rows))).names).toEqual(['"Open', 'Shut"', '"Moss": a life', 'Last', 'End']);
});

it('counts odd rows and passes over them', async () => {
  const rows = [
    journal('A'),
    journal('', MOSS),
    ['Made on Monday'],
    ['B', ...journal('tab', MOSS)],
    journal('C'),
    journal('Total'),
  ];
  const { names, list } = await read(kbart(rows));
  expect(names).toEqual(['A', 'C']);
  expect(list.warnings).toEqual([expect.stringContaining('4 odd rows, from row 3')]);
});

it('loads bytes that are not UTF-8, and says how to read them', async () => {
  const latin = Buffer.from(CLEAN, 'latin1');
  expect((await read(latin)).list.warnings).toEqual([expect.stringContaining('--encoding windows-1252')]);
  expect((await read(latin, { encoding: 'windows-1252' })).names[0]).toMatch(/^Études/);
});

it('tells a number by its form, and the kind by the type before the numbers', async () => {
  const typed = (print, online, type) => ['A', print, online, '', '', '', '', type];
  const rows = [
    typed('0999-0003', '0-00-000001-9', ''),
    typed('0999-0003', '', 'Monographie'),
    typed('0999-0001', '', ''),
  ];
  const { titles, list } = await read(kbart(rows));
  expect(titles).toMatchObject([
    { kind: 'book', print_issn: '0999-0003', online_isbn: '9780000000019' },
    { kind: 'book', print_issn: '0999-0003' },
    { kind: null, print_issn: null },
  ]);
  expect(list.warnings).toEqual([expect.stringMatching(/no valid ISSN or ISBN.* 1 row, from row 4/)]);
});

it('keeps the subject, and spells the depth one way', async () => {
  const header = ['publication_title', 'title_id', 'coverage_depth', 'Subject'];
  const { titles } = await read(kbart([['A', 'a', 'Volltext', 'Botany']], '\t', header));
  expect(titles).toMatchObject([{ coverage_depth: 'fulltext', subject: 'Botany' }]);
});

describe('dates', () => {
  const dated = (...cells) => read(kbart(cells.map((cell) => ['A', '', '', cell, cell])));

  it.each([
    ['1997', '1997-01-01', '1997-12-31'],
    ['2024-02', '2024-02-01', '2024-02-29'],
    ['Mar-97', '1997-03-01', '1997-03-31'],
    ['03/1997', '1997-03-01', '1997-03-31'],
    ['1.3.1997', '1997-03-01', '1997-03-01'],
    ['3/25/97', '1997-03-25', '1997-03-25'],
    ['1997-03-25 00:00:00', '1997-03-25', '1997-03-25'],
    ['35514', '1997-03-25', '1997-03-25'],
    ['present', null, null],
  ])('reads %s', async (cell, first_issue, last_issue) => {
    expect((await dated(cell)).titles).toMatchObject([{ first_issue, last_issue }]);
  });

  it('takes the order of day and month from a later row, or refuses', async () => {
    expect((await dated('01/03/1997', '25/03/1997')).titles[0].first_issue).toBe('1997-03-01');
    await expect(dated('01/03/1997')).rejects.toThrow(/row 2, column 4.*could be 1997-01-03 or 1997-03-01/);
  });

  it('warns of one that it cannot read', async () => {
    expect((await dated('spring')).list.warnings).toEqual([expect.stringMatching(/date of coverage.* 1 row/)]);
  });

  it("finds the one in a file's name", () => {
    const names = ['Pre-2007_2016-05-23.txt', 'all20240731.txt', 'all_2024-13-01.txt'];
    expect(names.map(dayInName)).toEqual(['2016-05-23', '2024-07-31', null]);
  });
});

it.each([
  ['https://proxy.example.edu/login?url=https://www.jstor.org/journal/moss', 'JSTOR'],
  ['https://www-jstor-org.bog.idm.oclc.org/journal/moss', 'JSTOR'],
  ['WWW.JSTOR.ORG/journal/moss', 'JSTOR'],
  ['https://doi.org/10.5555/moss', null],
  ['https://moss.example.org/', null],
])('finds the database of %s', (url, database) => {
  expect(placeOf(url).database).toBe(database);
});

it.each([
  ['another format', Buffer.from('title\tissn\nCafé\t09990003\n', 'latin1'), /does not seem to be a KBART list/],
  ['names alone', 'publication_title\tnotes\nA\tb\n', /none of the KBART columns/],
  ['no rows', kbart([]), /no title below its header/],
  ['a cut gzip', gzipSync(CLEAN).subarray(0, 90), /damaged or cut off/],
  ['a rounded ISBN', CLEAN.replace('9780000000002', '9.78E+12'), /row 3, column 2.*rounded/],
  ['an unclosed quote between commas', kbart([journal('"A'), journal('B')], ','), /quote is not closed/],
  ['an endless line', `${CLEAN}${'x'.repeat(70_000)}`, /row 4: it has over 65,536 characters/],
])('refuses a file with %s', async (_, content, cause) => {
  await expect(read(content)).rejects.toThrow(cause);
});
