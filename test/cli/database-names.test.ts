import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseHTML } from 'linkedom';
import { beforeAll, expect, it } from 'vitest';
import { query } from '../support/cli.js';
import { library, libraryLake, succeed } from '../support/library.js';
import { line } from '../support/logs.js';

const ebsco = (user, db, id) =>
  line({
    user,
    at: `2024-06-29T12:0${id}:00Z`,
    url: `https://content.ebscohost.com/ContentServer.asp?T=P&P=AN&K=${id}&S=R&D=${db}`,
  });

let folder: string;
let loaded: string;
beforeAll(async () => {
  folder = await libraryLake([], {
    'carrel.yaml': `${library['carrel.yaml']}interests: { enabled: true }\n`,
    'logs/proxy/b.log': [ebsco('u2001', 'bth', 1), ebsco('u2001', 'bth', 2), ebsco('u2002', 'buh', 3)],
    'costs.csv': `database,year,cost,package
JSTOR Arts & Sciences I,2024,100,
JSTOR Arts & Sciences IV,2024,200,
Business Source Complete (EBSCO),2024,300,Mixed
Nature Journals,2024,,Mixed
Nature Archive,2024,,Mixed
`,
  });
  loaded = (await succeed(folder, 'load', 'subscriptions', 'costs.csv')).stderr;
});

async function report(database) {
  const { stderr } = await succeed(folder, 'report', '--out', 'report.html', '--database', database);
  const { document } = parseHTML(readFileSync(join(folder, 'report.html'), 'utf8'));
  const rows = [...document.querySelectorAll('#databases tbody tr')];
  const uses = rows.map((row) => [...row.children].slice(0, 2).map((cell) => cell.textContent));
  return { stderr, uses, costs: document.getElementById('costs').textContent };
}

it('loads two collections of one database apart, and says that they share its uses', async () => {
  expect(loaded).toContain('"Business Source Complete (EBSCO)" was taken as Business Source Complete.');
  expect(loaded).toMatch(/JSTOR is in JSTOR Arts & Sciences I and in JSTOR Arts & Sciences IV in 2024/);
  const rows = await query(folder, 'SELECT subscription, database_name, cost FROM subscriptions ORDER BY 1, 2');
  expect(rows.map(Object.values)).toEqual([
    ['JSTOR Arts & Sciences I', 'JSTOR', 100],
    ['JSTOR Arts & Sciences IV', 'JSTOR', 200],
    ['Mixed', 'Business Source Complete', 300],
    ['Mixed', 'Nature', 300],
  ]);
  expect((await report('jstor')).costs).toContain('counts uses that also count for JSTOR Arts & Sciences IV');
});

it('reports on a product, and on a package', async () => {
  const product = await report('EBSCO Business Source Complete');
  expect(product.uses).toEqual([['EBSCOhost', '2']]);
  expect(product.stderr).toMatch(/was taken as Business Source Complete.*Only URLs that name it count/s);
  const { uses, costs } = await report('mixed');
  expect(uses).toEqual([
    ['EBSCOhost', '2'],
    ['Nature', '1'],
  ]);
  expect([costs.includes('Mixed'), costs.includes('JSTOR')]).toEqual([true, false]);
});

it.each([
  ['Business Source Premier (EBSCO)', [1]],
  ['EBSCO', [2, 1]],
  ['Mixed', [2]],
])('investigates %s', async (database, downloads) => {
  const day = ['--from', '2024-06-29', '--to', '2024-06-29'];
  const { stdout } = await succeed(folder, 'investigate', '--database', database, ...day, '--format', 'json');
  expect(JSON.parse(stdout).map((visitor) => visitor.downloads)).toEqual(downloads);
});
