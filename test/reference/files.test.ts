import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { itemRecords, itemRows } from '../../lib/reference/items/items.js';
import { knownNames } from '../../lib/reference/names.js';
import { readPatrons } from '../../lib/reference/patrons/patrons.js';
import { readSubscriptions } from '../../lib/reference/subscriptions/subscriptions.js';
import { folderWith } from '../support/folders.js';

const file = (content) => join(folderWith({ 'a.csv': content }), 'a.csv');
const names = knownNames(undefined);
const subscriptions = (content, month = 1) => readSubscriptions(file(content), names, month);
const brief = ({ rows }) => rows.map((row) => [row.subscription, row.database_name, row.cost, row.vendor_uses]);

describe('subscriptions', () => {
  const plain = 'database,year,cost\nJSTOR,2024,1200\nNature,2024,80.5\n';

  it.each([
    ['commas', plain],
    ['semicolons and decimal commas', 'database;year;cost\nJSTOR;2024;1.200,00\nNature;2024;80,50\n'],
    ['tabs in UTF-16', Buffer.from(`\ufeff${plain.replaceAll(',', '\t').replaceAll('\n', '\r\n')}`, 'utf16le')],
    ['a BOM, quotes and CRLF', '\ufeff"Database","YEAR","Cost (USD)"\r\n"jstor",2024,"$1,200.00"\r\nNATURE,2024,80.50'],
    [
      'a title, blank rows and a total',
      'Costs, "final"\n\n,,\ndatabase,year,cost\n\nJSTOR,2024,1200\n,,\nNature,2024,80.5\nTotal,,1280.5\n',
    ],
    [
      'spaces and an empty first column',
      'sep=,\n, cost , year , database,\n, "1,200" , 2024 , JSTOR ,\n,80.5,2024,Nature,\n',
    ],
  ])('are read from a file with %s', async (_, content) => {
    expect(brief(await subscriptions(content))).toEqual([
      ['JSTOR', 'JSTOR', 1200, null],
      ['Nature', 'Nature', 80.5, null],
    ]);
  });

  it.each([
    ['on each row', '900', '900'],
    ['on one row', '', '900'],
  ])("take a package's cost once when it is %s, and sum its vendor's counts", async (_, first, second) => {
    const content = `database,year,cost,package,vendor_uses\nJSTOR,2024,${first},Big Deal,10\nNature,2024,${second},big deal,5\n`;
    expect(brief(await subscriptions(content))).toEqual([
      ['Big Deal', 'JSTOR', 900, 15],
      ['Big Deal', 'Nature', 900, 15],
    ]);
  });

  it('keep an unknown name, and suggest the nearest', async () => {
    const { rows, warnings } = await subscriptions('database,year,cost\nScienceDirct,2024,5\nScience Direct,2025,5\n');
    expect(rows.map((row) => [row.database_name, row.recognised])).toEqual([
      ['ScienceDirct', false],
      ['ScienceDirect', true],
    ]);
    expect(warnings).toEqual([expect.stringMatching(/Row 2: .*Did you mean "ScienceDirect"/)]);
  });

  it.each([
    ['JSTOR,2024,1.200', 'row 3, column 3 (cost): "1.200" could be'],
    ['JSTOR,2024,', 'row 3, column 3 (cost): it is blank'],
    ['JSTOR,,5', 'row 3, column 2 (year): it is blank'],
    ['JSTOR,2024,$1,200.00', 'row 3, column 3 (cost): a comma has cut it'],
    ['JSTOR,2024,5,,,,x', 'row 3, column 7: it has no header'],
    ['JSTOR,2024,5,,01/07/2024', 'row 3, column 5 (start): "01/07/2024" could be'],
    ['JSTOR,2024,5,,2024-07-01,2024-06-30', 'row 3, column 6 (end): the period would run'],
    ['JSTOR,2024,5\njstor,2024,5', 'row 4, column 1 (database): row 3 has JSTOR for 2024 too'],
    ['JSTOR,2024,5,P\nNature,2024,6,P', 'row 4, column 3 (cost): it has 6, and row 3 has 5'],
    ['JSTOR,2024,$5\nNature,2024,€6', 'row 4, column 3 (cost): it has €, and row 3 has $'],
    ['"JSTOR,2024,5\nNature,2024,6', 'row 3: a quote is not closed'],
    ['', 'no row below its header'],
  ])('refuse %j', async (rows, message) => {
    await expect(subscriptions(`Costs\ndatabase,year,cost,package,start,end\n${rows}\n`)).rejects.toThrow(message);
  });

  it.each([
    ['name,year,cost\nJSTOR,2024,5\n', 'a header with database, year, cost'],
    ['database,year,cost,Cost\nJSTOR,2024,5,6\n', 'both mean cost'],
    [Buffer.from('database,year,cost\nPersée,2024,5\n', 'latin1'), 'row 2, column 1: its encoding is not UTF-8'],
    ['PK\u0003\u0004 and so on', 'it is a workbook'],
  ])('refuse a file that is not such a table (%#)', async (content, message) => {
    await expect(subscriptions(content)).rejects.toThrow(message);
  });
});

describe('patrons', () => {
  it('are read without the columns that identify them', async () => {
    const content = 'Users\nUsername;Full name;FACULTY\n U1 ;x1;Law\nu2;x2;law\nu3;x3;Law\nu4;x4;\nu1;x1;LAW\n';
    expect(await readPatrons(file(content))).toEqual({
      attributes: ['faculty'],
      users: new Map(Object.entries({ u1: [['Law']], u2: [['Law']], u3: [['Law']], u4: [[]] })),
      completed: new Set(),
      warnings: [expect.stringContaining('Column 2 (Full name) was left out')],
    });
  });

  it.each([
    ['user,faculty\nu1042,Law\n,Law\n', 'row 3, column 1 (user): it is blank'],
    ['user,faculty\nu1042,Law\n2.10421E+13,Law\n', 'row 3, column 1 (user): a spreadsheet has rounded'],
    ['user,email\nu1042,u1042@example.edu\n', 'no column of groups'],
    ['u1042,Law\n', 'a header with user'],
    ['user,faculty\n"u1042,Law\n', 'a quote is not closed'],
  ])('are refused, with no name in the message: %j', async (content, message) => {
    const error = await readPatrons(file(content)).catch((thrown) => thrown);
    expect(error.message).toContain(message);
    expect(error.message.replace(/\S*a\.csv/, '')).not.toMatch(/1042/);
  });
});

describe('items', () => {
  async function rowsOf(content) {
    const rows = [];
    for await (const record of itemRecords(file(content))) rows.push(...itemRows(record));
    return rows;
  }
  const expected = [
    ['7', 'A map', 'Maps', null, null],
    ['7', 'A map', 'Rivers', null, null],
  ];

  it('are the same from CSV and from JSON Lines, without control characters', async () => {
    expect(await rowsOf('Item ID,Title,Collection\n7,"A\u001b[31m\nmap",Maps\n7,A map,Rivers\n')).toEqual(expected);
    const object = { url: 'x', item_id: 7, title: 'A\u001b[31m map', collection: ['Maps', 'Rivers'], type: null };
    expect(await rowsOf(`\ufeff${JSON.stringify(object)}\r\n\r\n`)).toEqual(expected);
  });

  it.each([
    ['{"item_id":"a"}\n{"item_id":', 'line 2: it is not one JSON object'],
    ['[{"item_id":"a"}]', 'line 1: it is not one JSON object'],
    ['{"item_id":12345678901234567890}', 'line 1, item_id: it must be text'],
  ])('are refused: %s', async (content, message) => {
    await expect(rowsOf(content)).rejects.toThrow(message);
  });
});
