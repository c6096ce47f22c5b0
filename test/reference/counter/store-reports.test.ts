import { expect, it } from 'vitest';
import { carrel, query } from '../../support/cli.js';
import { counterLake, item, json, row, TIR, tsv, UIR } from '../../support/counter.js';
import { folderWith } from '../../support/folders.js';

const BY_MONTH = 'SELECT month, CAST(sum(count) AS INTEGER) FROM vendor_reports GROUP BY 1 ORDER BY 1';

it('stores every count with what its report implies, and each month and metric that it speaks for', async () => {
  const { load, rows } = await counterLake();
  const book = item(
    { '2022-01': 4 },
    { Item_ID: { ISBN: '0-306-40615-2', Print_ISSN: '0140-6737', DOI: '10.1234/AB' } },
  );
  const product = item(
    { '2022-01': 2 },
    { Title: null, Item_ID: null, Platform: 'EBSCO', Database: 'business source complete' },
  );
  await load({
    a: tsv([row([1, 0, 3])]),
    b: json([book], { Report_ID: 'TR_B1' }),
    c: json([product], { Report_ID: 'DR' }),
  });
  expect(
    await rows(`SELECT database_name, report, release, CAST(count AS INTEGER), sub_database, print_issn, online_isbn, doi, data_type,
      access_type, access_method FROM vendor_reports WHERE month < '2022-03' ORDER BY report, month`),
  ).toEqual([
    ['EBSCOhost', 'DR', '5.1', 2, 'Business Source Complete', null, null, null, null, null, null],
    ['JSTOR', 'TR_B1', '5.1', 4, null, null, '9780306406157', '10.1234/ab', 'Book', 'Controlled', 'Regular'],
    ['JSTOR', 'TR_J1', '5.0', 1, null, '0140-6736', null, null, 'Journal', 'Controlled', 'Regular'],
    ['JSTOR', 'TR_J1', '5.0', 0, null, '0140-6736', null, null, 'Journal', 'Controlled', 'Regular'],
  ]);
  expect(
    await rows(`SELECT report, metric, data_types, access_types, other_filters, is_partial FROM vendor_months
      WHERE month = '2022-02' AND report <> 'DR' ORDER BY 1, 2`),
  ).toEqual([
    ['TR_B1', TIR, 'Book|Reference_Work', 'Controlled', null, false],
    ['TR_B1', 'Unique_Title_Requests', 'Book|Reference_Work', 'Controlled', null, false],
    ['TR_J1', TIR, 'Journal', 'Controlled', null, false],
    ['TR_J1', UIR, 'Journal', 'Controlled', null, false],
  ]);
  expect(
    JSON.stringify([await rows('FROM vendor_reports'), await rows('FROM vendor_months')], (_, value) =>
      typeof value === 'bigint' ? 0 : value,
    ),
  ).not.toContain('customer-77');
});

it('replaces the months that a report speaks for, and loads nothing if a file is refused', async () => {
  const { load, rows } = await counterLake();
  await load({ a: tsv([row([1, 2, 3])]) });
  await load({ b: json([item({ '2022-01': 10 })], { Exceptions: [{ Code: 3031, Data: '2022-03' }] }) });
  await expect(load({ a: tsv([row([7, 7, 7])]), bad: '{"Code":2000}' })).rejects.toThrow('Nothing was loaded');
  expect(await rows(BY_MONTH)).toEqual([
    ['2022-01', 10],
    ['2022-03', 3],
  ]);
  expect(await rows(`SELECT month, release FROM vendor_months WHERE metric = '${TIR}' ORDER BY 1`)).toEqual([
    ['2022-01', '5.1'],
    ['2022-02', '5.1'],
    ['2022-03', '5.0'],
  ]);
});

it("adds up one database's platforms within a load, and warns when a later load loses any", async () => {
  const { load, rows, warnings } = await counterLake();
  const of = (platform, count, header = {}) => tsv([row([count, 0, 0], { platform })], { Report_ID: 'TR', ...header });
  await load({ a: of('EBSCOhost', 1), b: of('EBSCO', 20), c: of('ebscohost', 300) });
  expect((await rows(BY_MONTH))[0]).toEqual(['2022-01', 320]);
  expect(await rows(`SELECT platform FROM vendor_months WHERE month = '2022-01' AND metric = '${TIR}'`)).toEqual([
    ['EBSCO | ebscohost'],
  ]);
  expect(warnings).toEqual(['c: For 2022-01 to 2022-03, it replaced the TR in a, which came before it.']);
  await load({ d: of('EBSCOhost', 5, { Metric_Types: TIR, Report_Filters: 'Data_Type=Journal' }) });
  expect((await rows(BY_MONTH))[0]).toEqual(['2022-01', 5]);
  expect(warnings).toEqual(
    ['the platform "EBSCO"', 'wider filters', 'also had Limit_Exceeded'].map((text) => expect.stringContaining(text)),
  );
});

it('loads an unknown platform under its own name, or under --database', async () => {
  const report = tsv([row([1, 2, 0], { platform: 'Tidal' })], { Created: '2022-02-03' });
  const folder = folderWith({ 'a.tsv': report, 'b.tsv': report.replace('TR_J1', 'TR_J4') });
  const run = (...args) => carrel(folder, ['load', 'counter', ...args]);
  const { stdout, stderr } = await run('a.tsv', 'b.tsv');
  expect(stdout).toContain(
    'b.tsv: TR_J4 (release 5.0) of Tidal, 2022-01 to 2022-02, 2 counts.\n  Partial: 2022-02.\n' +
      '  Not reported, so left as they were: 2022-03.\nLoaded 4 counts from 2 reports.\n',
  );
  expect(stderr).toMatch(/a.tsv and 1 more: The catalogue has no platform "Tidal".*--database/s);
  expect((await run('a.tsv', '--database', 'jstor')).stdout).toContain('of JSTOR');
  for (const table of ['vendor_reports', 'vendor_months'])
    expect(await query(folder, `SELECT DISTINCT report, database_name FROM ${table} ORDER BY 1`)).toEqual([
      { report: 'TR_J1', database_name: 'JSTOR' },
      { report: 'TR_J4', database_name: 'Tidal' },
    ]);
  expect((await run('a.tsv', '--database', 'JSTORR')).stderr).toContain('The nearest that it has is "JSTOR"');
  expect((await run('a.tsv', '--database', 'Business Source Complete')).stderr).toContain('is a product');
});
