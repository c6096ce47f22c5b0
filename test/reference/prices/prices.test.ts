import { truncateSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { issnsIn } from '../../../lib/reference/prices/issns.js';
import { readPrices } from '../../../lib/reference/prices/prices.js';
import { folderWith } from '../../support/folders.js';
import { workbook } from '../../support/workbook.js';

const pathOf = (content) => join(folderWith({ list: content }), 'list');
const read = (content, options = {}) => readPrices(pathOf(content), 7, options);

const [PRINT, ONLINE, OTHER] = ['0028-0836', '1476-4687', '0140-6736'];
const BOTH = [{ issns: [PRINT, ONLINE], year: 2025, price: 1200.5 }];

it.each([
  ['00280836', [PRINT], false],
  ['280836', [PRINT], false],
  ['280,836', [PRINT], false],
  ['280836.0', [PRINT], false],
  ['2434561x', ['2434-561X'], false],
  ['ISSN 0028–0836 (print); 1476-4687', [PRINT, ONLINE], false],
  ['0028-0837', [], true],
  ['0028-0837, 1476-4687', [ONLINE], true],
  ['028-0836', [], true],
  ['9780306406157', [], true],
  ['0000-0000', [], false],
  ['n/a', [], false],
])('reads the ISSNs in %s', (cell, issns, isFaulty) => {
  expect(issnsIn(cell)).toEqual({ issns, isFaulty });
});

it.each([
  ["an agent's", ['Title,Print ISSN,eISSN,FY,List price', `Tides,${PRINT},${ONLINE},FY25,"$1,200.50"`], '$'],
  ['a European', ['Prices', '', 'ISSN (Print);ISSN (Online);Year;Price', '280836;14764687;2024/25;1.200,50 €'], '€'],
  ["a publisher's", ['ISSN,Online ISSN,2025 List Price USD', `${PRINT},${ONLINE},1200.50`], '$'],
  ['a terse', ['ISSN\tE-ISSN\tyear\tGBP', `${PRINT}\t${ONLINE}\t2025\t1200.5`], '£'],
  ['a repetitive', ['issn,eissn,year,price', `${PRINT},,2025,1200.5`, `${PRINT},${ONLINE},2025,1200.50`], null],
])('reads %s list', async (_, lines, currency) => {
  expect(await read(lines)).toMatchObject({ prices: BOTH, currency, withoutPrice: 0, withoutIssn: 0 });
});

it("reads a workbook's numbers, and says which sheet it read", async () => {
  const Journals = [
    ['pISSN', 'eISSN', 'Year', 'Price'],
    [280836, 14764687, 2025, 1200.5],
  ];
  expect(await read(await workbook({ Terms: [['Prices exclude tax']], Journals }))).toMatchObject({
    prices: BOTH,
    warnings: ['Only the sheet "Journals" was read.'],
  });
});

it('counts the rows without a price, and names those with a wrong ISSN or a price of 0', async () => {
  const list = await read([
    'issn,eissn,year,price',
    `${PRINT},,2025,`,
    `${PRINT},,2025,n/a`,
    `${PRINT},,,On request`,
    `0028-0837,${ONLINE},2025,80`,
    '0028-0838,,2025,90',
    ',,2025,95',
    `${OTHER},,2025,0`,
    'Total,,,265',
  ]);
  expect(list).toEqual({
    prices: [
      { issns: [ONLINE], year: 2025, price: 80 },
      { issns: [OTHER], year: 2025, price: 0 },
    ],
    currency: null,
    withoutPrice: 3,
    withoutIssn: 2,
    warnings: [expect.stringMatching(/check digit.* rows 5, 6\./), expect.stringMatching(/free, in row 8\./)],
  });
});

it('takes the year and the currency from the chosen header, and converts', async () => {
  const lines = ['ISSN,Price 2025 (USD),Price 2025 (EUR),Price 2026 (EUR)', `${PRINT},950,870,900`];
  await expect(read(lines)).rejects.toThrow('Choose with --column "price=Price 2025 (USD)" or');
  const options = { columns: { price: 'Price 2026 (EUR)' }, currency: 'USD', rates: { EUR: 1.1 } };
  expect(await read(lines, options)).toMatchObject({
    prices: [{ issns: [PRINT], year: 2026, price: 990 }],
    currency: '$',
    warnings: ['Converted 1 price at 1 EUR = 1.1 USD.', expect.stringContaining('the fiscal year that ends in 2026')],
  });
  expect((await read(lines, { columns: { price: 'Price 2025 (USD)' } })).prices[0].price).toBe(950);
});

it.each([
  [
    [`${PRINT},2025,100`, `${PRINT},2026,110`, '280836,FY25,120', `${PRINT},2026,130`],
    /row 4, column 3 \(price\): 0028-0836 costs 120 in 2025 here, and 100 in row 2\..* row 5\./,
  ],
  [[`${PRINT},2025,$100`, `${OTHER},2025,€100`], /row 3, column 3 \(price\): it has €, and row 2 has \$/],
  [[`${PRINT},2025,-5`], /row 2, column 3 \(price\): "-5" is not an amount/],
  [[`${PRINT},2025,1,200`], /row 2, column 3 \(price\): a comma seems to have cut it/],
  [[`${PRINT},2025,1.200`], /could be 1200 or 1\.2/],
  [[`${PRINT},,100`], /row 2, column 2 \(year\): it is blank/],
  [['0028-0837,2025,100'], /none of its rows has both an ISSN and a price\. An ISSN has a wrong check digit/],
])('refuses %j', async (rows, message) => {
  await expect(read(['issn,year,price,note', ...rows])).rejects.toThrow(message);
});

it('refuses a list that names no year', async () => {
  await expect(read(['issn,price', `${PRINT},100`])).rejects.toThrow('nothing says which year these prices are for');
});

it('refuses a file past its limit without reading it', async () => {
  const path = pathOf('');
  truncateSync(path, 100_000_001);
  await expect(readPrices(path, 7)).rejects.toThrow('it is over 100 MB');
});
