import { join } from 'node:path';
import { expect, it } from 'vitest';
import { knownNames } from '../../lib/reference/names.js';
import { readPatrons } from '../../lib/reference/patrons/patrons.js';
import { readSubscriptions } from '../../lib/reference/subscriptions/subscriptions.js';
import { folderWith } from '../support/folders.js';
import { zip } from '../support/logs.js';
import { STYLE, workbook } from '../support/workbook.js';

const names = knownNames(undefined);
const file = async (content) => join(folderWith({ 'a.xlsx': await content }), 'a.xlsx');
const costs = async (content, options) => readSubscriptions(await file(content), names, 1, options);
const users = async (rows) => [...(await readPatrons(await file(workbook({ Users: rows })))).users.keys()];
const HEADER = ['database', 'year', 'cost'];
const jstor = (cost) => [HEADER, ['JSTOR', 2024, cost]];

it("reads dates, formulas' values and currency formats, below a title and beside other sheets", async () => {
  const { rows, warnings } = await costs(
    workbook({
      Notes: [['Ask before renewing']],
      Costs: [
        ['Renewals'],
        [],
        ['Resource Name', 'Fiscal Year', 'Amount Paid', 'Start Date'],
        ['JSTOR', 2024, { f: '1100*1.1', v: '1210.0000000000002' }, { v: 45_474, s: STYLE.date }],
        ['Nature', 2024, 833.333],
        ['Scopus', 2024, { v: 100, s: STYLE.euro }],
        ['Total', null, { f: 'SUM(C4:C6)' }],
      ],
      'hidden copy': jstor(1),
    }),
    { currency: 'USD', rates: { EUR: 1.1 } },
  );
  expect(rows.map((row) => [row.database_name, row.cost, row.first_day])).toEqual([
    ['JSTOR', 1210, '2024-07-01'],
    ['Nature', 833.333, null],
    ['Scopus', 110, null],
  ]);
  expect(warnings[0]).toContain('Only the sheet "Costs" was read');
});

it('keeps leading zeros and long barcodes, and refuses a barcode that was rounded', async () => {
  const rows = (...ids) => [['Barcode', 'Status'], ...ids.map((id) => [id, 'Staff'])];
  expect(await users(rows('007', { v: 42, s: STYLE.sixDigits }, { v: '2.1234000123456E+13' }))).toEqual([
    '007',
    '000042',
    '21234000123456',
  ]);
  await expect(users(rows({ v: '2.12340001234567E+16' }))).rejects.toThrow(
    'row 2, column 1 (Barcode): a spreadsheet has',
  );
});

it('lists the sheets where several fit, and reads the one that is named', async () => {
  const two = await workbook({ FY24: jstor(5), FY25: jstor(6) });
  await expect(costs(two)).rejects.toThrow('the sheets "FY24", "FY25" all have such a table. Choose one with --sheet');
  await expect(costs(two, { sheet: 'FY26' })).rejects.toThrow('Give --sheet one of "FY24", "FY25"');
  expect((await costs(two, { sheet: 'fy25' })).rows[0].cost).toBe(6);
});

/** A zip whose directory says that its last entry unpacks to `bytes`. */
async function claiming(bytes) {
  const content = await workbook({ A: jstor(5) });
  content.writeUInt32LE(bytes, content.lastIndexOf('PK\u0001\u0002') + 24);
  return content;
}

it.each([
  [() => workbook({ A: jstor({ t: 'e', v: '#REF!' }) }), 'sheet "A", row 2, column 3 (cost): "#REF!" is not an amount'],
  [() => workbook({ A: jstor({ f: '1+1' }) }), 'its formula has no saved value'],
  [() => workbook({ A: [...jstor(5), [{ r: 'XFD1048576', v: 1 }]] }), 'span over 20,000,000 cells'],
  [() => claiming(3e9), 'unpacks to over 256 MB'],
  [() => claiming(10), 'damaged or cut off'],
  [() => zip({ mimetype: 'x', 'content.xml': '<a/>' }), 'OpenDocument'],
  [() => Buffer.from('d0cf11e0a1b11ae10000', 'hex'), 'an old .xls workbook'],
  [() => '<html><table>', 'HTML or XML'],
])('refuses a workbook that it cannot read rightly (%#)', async (content, message) => {
  await expect(costs(content())).rejects.toThrow(message);
});
