import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { parseConfig } from '../../lib/config/schema.js';
import { knownNames } from '../../lib/reference/names.js';
import { spelledPatrons } from '../../lib/reference/patrons/domains.js';
import { readPatrons } from '../../lib/reference/patrons/patrons.js';
import { readSubscriptions } from '../../lib/reference/subscriptions/subscriptions.js';
import { folderWith } from '../support/folders.js';

const names = knownNames(undefined);
const file = (content) => join(folderWith({ 'a.csv': content }), 'a.csv');
const read = (content, options) => readSubscriptions(file(content), names, 1, options);
const costs = async (content, options) => (await read(content, options)).rows.map(({ cost }) => cost);

describe('headers', () => {
  it.each([
    ['Resource Name,Fiscal Year,Amount Paid\nJSTOR,2024,5', {}],
    ['PO Line Title,Fiscal Period Description,Transaction Amount\nJSTOR,FY-2024,5', {}],
    ['Titel;Jahr;Betrag;Cost\nJSTOR;2024;5;9', { database: 'titel', Year: 'Jahr', cost: 'Betrag' }],
    ['database,year,Cost (net),Cost (gross)\nJSTOR,2024,4,5', { cost: 'Cost (gross)' }],
  ])('are found in %j', async (content, columns) => {
    expect(await costs(content, { columns })).toEqual([5]);
  });

  it.each([
    ['database,year,Betrag', {}, 'give your own headers: --column cost=HEADER'],
    ['database,year,Betrag', { cost: 'Preis' }, 'No header reads "Preis"'],
    ['database,year,Betrag', { price: 'Betrag' }, 'one of database, year, cost'],
    ['database,year,Amount Paid,Total Cost', {}, '--column "cost=Amount Paid" or --column "cost=Total Cost"'],
  ])('are refused: %s %j', async (header, columns, message) => {
    await expect(read(`${header}\nJSTOR,2024,5\n`, { columns })).rejects.toThrow(message);
  });

  it("of a second id are never stored as a patron's group, and the choice is told", async () => {
    const content = 'Email:,desk@example.edu\nPrimary Identifier,Patron ID,Gruppe\nann,77,Staff\n';
    expect(await readPatrons(file(content), { columns: { status: 'Gruppe' } })).toMatchObject({
      attributes: ['status'],
      warnings: [expect.stringContaining('add --column "user=Patron ID"'), expect.stringContaining('was left out')],
    });
  });
});

it('reads the encoding that is given, and asks for one', async () => {
  const content = Buffer.from('database;year;cost;fund\nJSTOR;2024;5 \x80;Facult\xe9\n', 'latin1');
  expect((await read(content, { encoding: 'cp1252' })).rows).toMatchObject([{ currency: '€', fund: 'Faculté' }]);
  await expect(read(content)).rejects.toThrow('--encoding windows-1252');
  await expect(read(content, { encoding: 'klingon' })).rejects.toThrow('--encoding klingon: give a name');
  await expect(read(content, { sheet: 'A' })).rejects.toThrow('--sheet applies only');
});

describe('funds', () => {
  const funded = (rows) =>
    read(`database,package,fund,cost,vendor_uses,year\n${rows.map((row) => `${row},2024\n`).join('')}`);

  it.each([
    [['JSTOR,,Law,500,7', 'JSTOR,,Arts,500,7'], 1, 1000, 7],
    [['JSTOR,P,Law,600,7', 'Nature,P,Arts,300,1'], 2, 900, 8],
    [['JSTOR,P,Law,900,7', 'Nature,P,Arts,900,1'], 2, 900, 8],
    [['JSTOR,P,Law,450,7', 'Nature,P,Law,450,1', 'JSTOR,P,Arts,450,7', 'Nature,P,arts,450,1'], 2, 900, 8],
  ])('double nothing in %j', async (rows, databases, cost, vendor_uses) => {
    expect((await funded(rows)).rows).toMatchObject(Array(databases).fill({ cost, vendor_uses, fund: 'Arts; Law' }));
  });

  it.each([
    [['JSTOR,,Law,5,', 'JSTOR,,law,5,'], 'Make them one row'],
    [['JSTOR,,Law,5,', 'JSTOR,,,9,'], 'Make them one row'],
    [['JSTOR,,Law,5,7', 'JSTOR,,Arts,5,8'], 'it has 8, and row 2 has 7'],
  ])('are refused in %j', async (rows, message) => {
    await expect(funded(rows)).rejects.toThrow(message);
  });
});

describe('currencies', () => {
  const priced = (cells, config) =>
    costs(
      `database,year,cost,currency\n${cells.map((cell, at) => `JSTOR,${2020 + at},${cell}\n`).join('')}`,
      parseConfig(config, 'x'),
    );
  const canadian = { currency: 'CAD', rates: { USD: 1.4, EUR: 1.5 } };

  it('are converted by the sign, the code, the column or the header', async () => {
    const british = { currency: 'gbp', rates: { usd: 0.8, EUR: 0.85 } };
    expect(await priced(['$100', '100 €', '£100', '100', '100,Euro'], british)).toEqual([80, 85, 100, 100, 85]);
    expect(await priced(['US$100', 'C$100', '$100,usd'], canadian)).toEqual([140, 100, 140]);
    expect(await costs('database,year,Cost (USD)\nJSTOR,2024,$100\n', canadian)).toEqual([140]);
  });

  it.each([
    [['$100'], canadian, '$ could be CAD or USD'],
    [['£100'], canadian, 'it is in £, which has no rate'],
    [['€100,USD'], canadian, 'the cost is in €, and this says USD'],
    [['100,EUR', '100,USD'], {}, '"currency: USD" and "rates: { EUR: 1.08 }"'],
    [[], { rates: { EUR: 1 } }, 'rates: needs currency'],
    [[], { currency: 'USD', rates: { EUR: '1,08' } }, 'rates.EUR: must be what one unit'],
  ])('are refused: %j under %j', async (cells, config, message) => {
    await expect(async () => priced(cells, config)).rejects.toThrow(message);
  });
});

it("leaves out a column of names that only a patron's own rows repeat", async () => {
  const rows = ['a', 'b', 'c'].flatMap((user) => [`${user},Law,Dr ${user}`, `${user},Arts,Dr ${user}`]);
  expect((await readPatrons(file(`user,faculty,known as\n${rows.join('\n')}`))).attributes).toEqual(['faculty']);
});

it.each([
  [[], ['ann@a.edu', 'ann@b.edu', 'bob@a.edu bob', 'cy@b.edu cy']],
  [
    ['ann', 'bob'],
    ['ann@a.edu', 'ann@b.edu', 'bob bob@a.edu', 'cy@b.edu cy'],
  ],
  [
    ['bob@a.edu', 'bob'],
    ['ann@a.edu', 'ann@b.edu', 'bob@a.edu', 'cy@b.edu'],
  ],
])('spells addresses for a lake that has seen %j', async (seen, expected) => {
  const content = 'user,type\nann@a.edu,x\nann@b.edu,x\nbob@a.edu,x\ncy@b.edu,x\n';
  const { patrons } = spelledPatrons(await readPatrons(file(content)), (name) => seen.includes(name));
  expect(patrons.map(({ name, alias = '' }) => `${name} ${alias}`.trim())).toEqual(expected);
});
