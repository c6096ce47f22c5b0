// These read reports without a lake, since storing them would be most of the time.
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { Duck } from '../../../lib/duckdb/duck.js';
import { ExceptionsError } from '../../../lib/reference/counter/exceptions.js';
import { glanceAt } from '../../../lib/reference/counter/glance.js';
import { readReports } from '../../../lib/reference/counter/read-reports.js';
import { Staging } from '../../../lib/reference/counter/staging.js';
import { VendorNames } from '../../../lib/reference/counter/vendor-names.js';
import { grid, item, json, row, TIR, text, tsv, UIR } from '../../support/counter.js';
import { folderWith } from '../../support/folders.js';
import { STYLE, workbook } from '../../support/workbook.js';

const names = new VendorNames(undefined);
const [JAN, FEB, MAR] = ['2022-01', '2022-02', '2022-03'];
const saved = (content) => join(folderWith({ file: content }), 'file');

let duck: Duck;
beforeAll(async () => {
  duck = await Duck.open(folderWith(), 100);
});
afterAll(() => duck.close());

function readAll(content, file = {}) {
  return duck.inWorkspace(async (workspace) => {
    const staging = new Staging(workspace, names);
    const reading = { staging, names, folder: workspace.folder, today: '2024-06-15' };
    const reports = await readReports({ path: saved(await content), name: 'r', ...file }, reading);
    const sql = `SELECT month, CAST(sum(count) AS INTEGER) FROM ${staging.close()} WHERE count > 0 GROUP BY 1`;
    const byMonth = Object.fromEntries((await workspace.connection.runAndReadAll(sql)).getRowsJS());
    return reports.map((report) => ({ ...report, byMonth }));
  });
}
const read = async (content, file = {}) => (await readAll(content, file))[0];

const ROWS = [row([1200, 0, 3]), row([0, 5, 10], { title: 'Shoals' })];
const COUNTS = { [JAN]: 1200, [FEB]: 5, [MAR]: 13 };
const dates = (serials) => serials.map((v) => ({ v, s: STYLE.date }));
const performance = (month, Count, end = month) => ({
  Period: { Begin_Date: `${month}-01`, End_Date: `${end}-28` },
  Instance: [{ Metric_Type: 'total item requests', Count }],
});
const older = (...Performance) => ({ Platform: 'JSTOR', Item_ID: null, Performance });

describe('layouts', () => {
  it.each([
    ['tabs', tsv(ROWS)],
    ['commas', text(grid(ROWS), ',')],
    ['semicolons', text(grid(ROWS), ';')],
    ['no last line end', tsv(ROWS).trimEnd()],
    ['UTF-16', Buffer.from(`\ufeff${tsv(ROWS).replaceAll('\n', '\r\n')}`, 'utf16le')],
    ['UTF-16 with commas', Buffer.from(`\ufeff${text(grid(ROWS), ',')}`, 'utf16le')],
    ['gzip', gzipSync(text(grid(ROWS), ','))],
    ['thousands', tsv(ROWS).replace('1203\t1200', '1,203\t1,200')],
    ['lower case', tsv(ROWS).toLowerCase()],
    ['a title that opens a quote', tsv(ROWS).replace('Tides', '"Tides')],
    [
      'a title, a total and a note',
      `Our use\n${tsv([...ROWS, ['Total', '', '', '', 1218, 1200, 5, 13], [], ['Checked']])}`.trimEnd(),
    ],
    [
      'a name for an id, and no period',
      tsv(ROWS, { Report_ID: null, Reporting_Period: null, Report_Name: 'Journal Requests (Excluding OA_Gold)' }),
    ],
    ...[
      [JAN, FEB, MAR],
      ['Jan-22', 'Feb-22', 'Mar-22'],
      ['22-Jan', '22-Feb', '22-Mar'],
      ['January 2022', 'February 2022', 'March 2022'],
      ['1/1/2022', '2/1/2022', '3/1/2022'],
      ['01.01.2022', '01.02.2022', '01.03.2022'],
      ['1-Jan-22', '1-Feb-22', '1-Mar-22'],
      ['44562', '44593', '44621'],
    ].map((months) => [`months as ${months[1]}`, tsv(ROWS, {}, months)]),
    ['a workbook with dates', workbook({ Notes: [['Read me']], Use: grid(ROWS, {}, dates([44562, 44593, 44621])) })],
    ['Jan-22 taken for a day of 2024', workbook({ Use: grid(ROWS, {}, dates([45313, 45344, 45373])) })],
    ['JSON 5.1', json([item(COUNTS)])],
    ['JSON 5.0', json([older(performance(JAN, '1200'), performance(FEB, 5), performance(MAR, 13))])],
    ['JSON with items within items', json([{ Items: [item(COUNTS)] }])],
    ['JSON in lower case, in a body', `\ufeff{"body":${json([item(COUNTS)]).toLowerCase()}}`],
    ['JSON in a string', JSON.stringify(json([item(COUNTS)]))],
  ])('reads %s', async (_, content) => {
    const report = await read(content);
    expect(report).toMatchObject({ report: 'TR_J1', databases: ['JSTOR'], months: [JAN, FEB, MAR], warnings: [] });
    expect([report.byMonth, report.totals]).toEqual([COUNTS, { [TIR]: 1218 }]);
  });

  it('reads each sheet that has a report, and passes over an extract', async () => {
    const reports = await readAll(
      workbook({ A: grid(ROWS), B: grid(ROWS, { Report_ID: 'TR_J3' }), C: grid(ROWS, { Report_ID: null }) }),
    );
    expect(reports.map(({ name, report }) => [name, report])).toEqual([
      ['r, sheet "A"', 'TR_J1'],
      ['r, sheet "B"', 'TR_J3'],
    ]);
    expect(reports[0].warnings.join()).toContain('"C" was left out');
  });

  it("takes a missing id from the file's name, and one month's counts from its total", async () => {
    const content = tsv([row([], { total: 7 })], { Report_ID: null, Reporting_Period: '2022-02-01 to 2022-02-28' }, []);
    const { report, byMonth, warnings } = await read(content, { name: 'jstor_tr_j3_2022.tsv' });
    expect([report, byMonth]).toEqual(['TR_J3', { [FEB]: 7 }]);
    expect(warnings.join()).toContain('because of its name');
  });

  it('warns of a total that is not the sum', async () => {
    const { warnings, totals } = await read(tsv([row([1, 2, 3], { total: 99 })]).trimEnd());
    expect([warnings.join(), totals]).toEqual([
      expect.stringContaining('not the sum of the months in 1 row'),
      { [TIR]: 6 },
    ]);
  });

  it.each([
    ['', 'it is empty'],
    ['a,b\n1,2\n', 'no COUNTER 5 report'],
    ['{"a":1}', 'without a Report_Header'],
    ['Journal Report 1 (R4),Number of requests\n', 'COUNTER 4'],
    [json([], { Release: 4 }), 'COUNTER 4'],
    [tsv(ROWS, { Report_ID: 'IR_A1' }), 'item report IR_A1'],
    [json([], { Report_ID: 'ir' }), 'item report IR'],
    [tsv(ROWS, { Report_ID: null }), 'no Report_ID'],
    [tsv([row([1, -2, 3])]), 'row 8, column 7 (Feb-2022): "-2" is not a whole number'],
    [tsv([row([1, 2.5, 3])]), '"2.5" is not a whole number'],
    [workbook({ A: grid([row([1.234, 0, 0])]) }), '"1.234" is not a whole number'],
    [json([item({ [JAN]: 1.5 })]), 'item 1: the count 1.5'],
    [json([item({ Total: 1 })]), '"Total" is not a month'],
    [tsv(ROWS, {}, ['Jal-2022', 'Feb-2022', 'Mar-2022']), '"Jal-2022" is not a month'],
    [tsv(ROWS, {}, ['Jan-2022', 'Jan-2022', 'Mar-2022']), 'more than one column'],
    [tsv([row([], { total: 4 })], {}, []), 'no counts by month'],
    [json([older(performance(JAN, 1, MAR))]), 'no counts by month'],
    [json([item({ [JAN]: 1 })], { Report_Attributes: { Granularity: 'Total' } }), 'no counts by month'],
    [tsv(ROWS) + tsv(ROWS), 'a second report'],
    [text(grid([row([1, 2, 3], { title: 'Tides, Shoals' })]), ','), 'more cells than there are headings'],
    [
      text(grid([row([1, 2, 3], { title: '"Tides' }), row([1, 2, 3], { title: 'Shoals"' })]), ','),
      'a quote is not closed',
    ],
    [json([item(COUNTS)]).slice(0, -9), 'cut off'],
    [gzipSync(tsv(ROWS)).subarray(0, 60), 'cut off'],
    ...[2, 3, 6, 14, 42].map((length) => [tsv(ROWS).slice(0, -length), 'cut off']),
    [tsv([]).slice(0, -10), 'cut off'],
    [json([]), 'with --database NAME'],
    [`{"a":${'['.repeat(99)}`, 'nested over'],
    [json([...Array(201).keys()].map((at) => item(COUNTS, { Platform: `P${at}` }))), 'over 200 platforms'],
  ])('refuses a file (%#), and names it and the cause', async (content, cause) => {
    const { message } = await read(content).catch((error) => error);
    expect(message).toContain(cause);
    expect(message).toMatch(/^r[:,]/);
  });
});

describe('months', () => {
  const noting = (Code, Data = undefined) => ({ Exceptions: [{ Code, Message: 'Note', Data }] });
  const january = [item({ [JAN]: 1 })];
  const asked = { months: [JAN, FEB, MAR], report: 'tr_j1', release: '5.1' };

  // Each month of the quarter is stored (s), partial (p), unknown (u) or not mentioned (-).
  it.each([
    ['without use', json(january), 'sss'],
    ['in an empty report', json([], noting(3030)), 'sss'],
    ['that are not ready', json(january, noting(3031)), 'suu'],
    ['that are named as not ready', json(january, noting(3031, MAR)), 'ssu'],
    ['that are named as the last ready', json(january, noting(3031, `Usage is available to ${JAN}`)), 'suu'],
    ['that are not ready, and have use', json([item(COUNTS)], noting(3031, MAR)), 'ssp'],
    ['that are not ready, in a table', tsv([row([1, 1, 0])], { Exceptions: '3031: Not Ready' }), 'ssu'],
    ['that are too old', json([item({ [FEB]: 1 })], noting(3032)), 'uss'],
    ['in an empty report that is not ready', json([], noting(3031)), 'uuu'],
    ['that are incomplete', json(january, noting(3040)), 'ppp'],
    ['that were not over', json(january, { Created: '2022-02-10T08:00:00Z' }), 'spu'],
    ['whose use belies Created', json([item(COUNTS)], { Created: '2020-01-01' }), 'sss'],
    ['in which the period ends', json(january, {}, { End_Date: '2022-03-15' }), 'ssp'],
    ['outside the period', json([item(COUNTS)], {}, { End_Date: FEB }), 'ssp'],
    ['without a column', tsv([row([1, 1])], {}, [JAN, FEB]), 'ssu'],
    ['left blank among zeros', tsv([row([1, 0, ''])]), 'ssu'],
    ['not asked for', json([item(COUNTS)]), '-s-', { months: [FEB] }],
    ['asked for, without a period', json(january, { Report_Filters: null }), 'sss', asked],
    ['asked for too soon, and empty', json(january, { Created: '2022-04-09T00:00:00Z' }), 'ssp', asked],
    ['asked for, and cut from the period', json(january, {}, { End_Date: FEB }), 'ssu', asked],
    ['asked for, with a wrong period', json(january, {}, { Begin_Date: '2016-01', End_Date: '2016-01' }), 'sss', asked],
    ['asked for, and answered with others', json([item({ '2021-05': 1 })], { Report_Filters: null }), 'uuu', asked],
    ['asked for, and answered with a bare 3030', '{"Code":3030}', 'sss', asked],
    ['asked for, and answered with a bare 3031', '{"Code":3031}', 'uuu', asked],
  ])('tells those %s', async (_, content, expected, file = {}) => {
    const { months, partialMonths, unknownMonths } = await read(content, { database: 'JSTOR', ...file });
    const stateOf = (month) =>
      'psu-'.at([partialMonths, months, unknownMonths].findIndex((list) => list.includes(month)));
    expect([JAN, FEB, MAR].map(stateOf).join('')).toBe(expected);
  });

  it('throws the exceptions of a file that is only an error, and refuses another report than was asked for', async () => {
    const error = await read(json([], noting(1011)), asked).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(ExceptionsError);
    expect(error.exceptions).toEqual([{ code: 1011, message: 'Note' }]);
    await expect(read(json(january), { report: 'TR' })).rejects.toThrow('it is TR_J1, and not TR');
  });

  it('refuses a report that has neither counts nor a period', async () => {
    const empty = json([], { Report_Filters: null });
    await expect(read(empty, { database: 'JSTOR' })).rejects.toThrow('it has neither counts nor a period');
  });

  it('glances at a header without reading on', async () => {
    const start = JSON.stringify({ Report_Header: noting(3040), Report_Items: january }).slice(0, -2);
    expect(await glanceAt(saved(start))).toEqual({ exceptions: [{ code: 3040, message: 'Note' }], hasItems: true });
    expect(await glanceAt(saved('[{"Code":1011}]'))).toMatchObject({ exceptions: [{ code: 1011 }], hasItems: false });
  });
});

it('speaks only for what the filters let through', async () => {
  const scopeUnder = async (filters) => (await read(json([item(COUNTS)], { Report_ID: 'TR' }, filters))).scope;
  const all = { Access_Type: ['Controlled', 'Open', 'Free_To_Read'], YOP: 'All', Customer_ID: 'c', Platform: 'JSTOR' };
  expect(await scopeUnder(all)).toMatchObject({
    dataTypes: [],
    accessTypes: [],
    otherFilters: [],
    metrics: { length: 8 },
  });
  expect(
    await scopeUnder({
      Metric_Type: [UIR],
      data_type: 'journal|book',
      YOP: '2020',
      Access_Method: 'tdm',
      Department: 'c',
    }),
  ).toEqual({
    metrics: [UIR],
    dataTypes: ['Book', 'Journal'],
    accessTypes: [],
    otherFilters: ['YOP=2020', 'Access_Method=TDM', 'Department'],
    implied: { data_type: null, section_type: null, yop: '2020', access_type: null, access_method: 'TDM' },
  });
});

it.each([
  ['ProQuest Ebook Central', 'Ebook Central'],
  ['ScienceDirect licensed content', 'ScienceDirect'],
  ['SAGE Journals', 'Sage Journals'],
  ['nature.com', 'Nature'],
  ['pubs.rsc.org', 'Royal Society of Chemistry'],
  ['JSTOR Forum', 'JSTOR Forum'],
  ['Springer Nature', 'Springer Nature'],
])('takes the platform %s for %s', (platform, name) => {
  expect(names.ofPlatform(platform).name).toBe(name);
});
