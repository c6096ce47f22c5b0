import { beforeAll, describe, expect, it } from 'vitest';
import { folderWith } from '../support/folders.js';
import { succeed } from '../support/library.js';
import { FULL, line } from '../support/logs.js';
import { ISBN, ISSN } from '../support/titles.js';
import { book, counterTable, journal, loadTables, TIR, UIR, UTR, valuesOf } from './vendor-files.js';

const view = (Title, Online_ISSN, metric, counts) => ({ Title, Online_ISSN, metric, counts });
const product = (Database, metric, counts, more = {}) => ({ Database, metric, counts, ...more });

describe("the views of vendors' reports", () => {
  let folder: string;
  const COSTS = `database,year,cost,package,vendor_uses
ScienceDirect,2024,1200,,
JSTOR,2024,900,,45
Academic Search Complete,2024,600,,
EBSCOhost,2024,700,Host,
Business Source Complete,2024,700,Host,
ScienceDirect,2024,5000,Pair,
Scopus,2024,5000,Pair,
`;

  beforeAll(async () => {
    folder = folderWith({ 'carrel.yaml': 'timezone: UTC\nfiscalYearStart: July\n', 'costs.csv': COSTS });
    const science = { platform: 'ScienceDirect', from: 5, to: 7 };
    const mining = { Access_Method: 'TDM' };
    await loadTables(
      folder,
      counterTable({ ...science, id: 'TR', to: 6 }, [
        journal('Marsh Studies', ISSN.marsh, UIR, [10, 0]),
        journal('Marsh Studies', ISSN.marsh, UIR, [4, 0], { Access_Type: 'OA_Gold' }),
        journal('Marsh Studies', ISSN.marsh, UIR, [900, 0], mining),
        journal('Marsh Studies', ISSN.marsh, 'No_License', [3, 0]),
        journal('The Marsh Daily', '', UIR, [2, 0], { Data_Type: 'Newspaper_or_Newsletter' }),
        book('Sluices', ISBN.one, UIR, [6, 0]),
        book('Sluices', ISBN.one, UTR, [5, 0]),
      ]),
      counterTable({ ...science, id: 'TR_J1' }, [view('Marsh Studies', ISSN.marsh, UIR, [10, 0, 8])]),
      counterTable({ id: 'TR_J1', platform: 'JSTOR', from: 5 }, [
        view('Fen Notes', ISSN.fen, UIR, 7),
        view('Fen Notes', ISSN.fen, TIR, 9),
      ]),
      counterTable({ id: 'TR_J3', platform: 'JSTOR', from: 5 }, [
        { ...view('Fen Notes', ISSN.fen, UIR, 7), Access_Type: 'Controlled' },
        { ...view('Fen Notes', ISSN.fen, UIR, 1), Access_Type: 'OA_Gold' },
        { ...view('Fen Notes', ISSN.fen, TIR, 11), Access_Type: 'Controlled' },
      ]),
      counterTable({ id: 'TR_B1', platform: 'JSTOR', from: 5 }, [
        { Title: 'Dykes', ISBN: ISBN.two, metric: TIR, counts: 20 },
        { Title: 'Dykes', ISBN: ISBN.two, metric: UTR, counts: 2 },
      ]),
      counterTable({ id: 'IR_M1', platform: 'JSTOR', from: 5, to: 6 }, [
        { Item: 'A Film', metric: TIR, counts: [30, 1] },
      ]),
      counterTable({ id: 'DR', platform: 'EBSCOhost', from: 5, to: 6 }, [
        product('All Databases', UIR, [50, 20]),
        product('Academic Search Complete', UIR, [30, 20]),
        product('Business Source Complete', UIR, [20, 0]),
      ]),
      counterTable({ id: 'DR_D2', platform: 'EBSCOhost', from: 5 }, [
        product('Academic Search Complete', 'No_License', 99),
      ]),
      counterTable({ id: 'PR', platform: 'EBSCOhost', from: 5 }, [{ metric: UIR, counts: 55 }]),
      counterTable({ id: 'DR', platform: 'Web of Science', from: 5 }, [
        product('All Databases', 'Searches_Regular', 40),
      ]),
      counterTable({ id: 'TR', platform: 'Nature', from: 5 }, [view('Nature Salt', ISSN.salt, UIR, 12)]),
    );
    await succeed(folder, 'load', 'subscriptions', 'costs.csv');
  });

  const usageOf = (database, columns) =>
    valuesOf(
      folder,
      `SELECT month, product, ${columns} FROM vendor_usage WHERE database_name = '${database}' ORDER BY 1, 2 NULLS LAST`,
    );

  it('vendor_usage takes a master report before its view, leaves out mining, and tells zero from unknown', async () => {
    expect(await usageOf('ScienceDirect', 'unique_item_requests, no_license, searches_platform, is_narrow')).toEqual([
      ['2024-05', null, 10 + 4 + 2 + 6, 3, null, false],
      ['2024-06', null, 0, 0, null, false],
      ['2024-07', null, 8, null, null, true],
    ]);
  });

  it('vendor_usage adds journals, books and media, each from its widest view', async () => {
    expect(await usageOf('JSTOR', 'unique_item_requests, total_item_requests, is_narrow')).toEqual([
      ['2024-05', null, 7 + 1, 11 + 20 + 30, true],
      ['2024-06', null, null, 1, true],
    ]);
  });

  it('vendor_usage has a row for each product and one for the rest, and takes All Databases only without its parts', async () => {
    expect(await usageOf('EBSCOhost', 'unique_item_requests, no_license')).toEqual([
      ['2024-05', 'Academic Search Complete', 30, 0],
      ['2024-05', 'Business Source Complete', 20, 0],
      ['2024-05', null, 5, 0],
      ['2024-06', 'Academic Search Complete', 20, 0],
      ['2024-06', 'Business Source Complete', 0, 0],
    ]);
    expect(await usageOf('Web of Science', 'searches_regular')).toEqual([['2024-05', null, 40]]);
  });

  it('annual_statistics counts controlled use by fiscal year, from views and from master reports', async () => {
    const sql = `SELECT year, database_name, ebook_usage, emedia_usage, ebook_emedia_usage, eserial_usage,
      ebook_months, emedia_months, eserial_months, months, caveat LIKE '%Access_Type%' FROM annual_statistics ORDER BY 1, 2`;
    expect(await valuesOf(folder, sql)).toEqual([
      [2024, 'JSTOR', 2, 31, 33, 7, 1, 2, 1, 2, false],
      [2024, 'Nature', null, null, null, null, 0, 0, 0, 0, true],
      [2024, 'ScienceDirect', 5, null, 5, 10, 2, 0, 2, 2, false],
      [2025, 'ScienceDirect', null, null, null, 8, 0, 0, 1, 1, false],
    ]);
  });

  it("cost_per_use takes the vendor's uses from the reports, unless they were typed or a member has none", async () => {
    const sql = `SELECT database_name, vendor_uses, vendor_source, vendor_coverage * 12, cost_per_vendor_use,
      projected_cost_per_vendor_use, caveat LIKE '%cover 2 of its 12 months%' FROM cost_per_use ORDER BY 1`;
    expect(await valuesOf(folder, sql)).toEqual([
      ['Academic Search Complete', 50, 'reports', 2, 12, 2, true],
      ['Host', 55 + 20, 'reports', 2, 9.3333, 1.5556, true],
      ['JSTOR', 45, 'typed', null, 20, 20, false],
      ['Pair', null, null, null, null, null, false],
      ['ScienceDirect', 22, 'reports', 2, 54.5455, 9.0909, true],
    ]);
  });
});

it("a journal's rows without numbers join it, unless the platform has two journals of that name", async () => {
  const folder = folderWith({ 'costs.csv': 'database,year,cost\nJSTOR,2024,10\n' });
  await loadTables(
    folder,
    counterTable({ id: 'TR_J1', platform: 'JSTOR' }, [
      ...[view('Fen Notes', ISSN.fen, UIR, 1), view('Fen Notes', '', UIR, 2)],
      ...[view('Salt', ISSN.saltA, UIR, 10), view('Salt', ISSN.saltB, UIR, 20), view('Salt', '', UIR, 40)],
    ]),
  );
  await succeed(folder, 'load', 'subscriptions', 'costs.csv');
  expect(await valuesOf(folder, 'SELECT title, issn, uses FROM title_value ORDER BY 3')).toEqual([
    ['Fen Notes', ISSN.fen, 3],
    ['Salt', ISSN.saltA, 10],
    ['Salt', ISSN.saltB, 20],
    ['Salt', null, 40],
  ]);
});

it('usage_comparison flags a share above 1 or one that jumps, but not a gap in the logs, or chance', async () => {
  let item = 0;
  /** So many uses, spread over the first days of a month. */
  const uses = (month, count, days, site = 'https://www.jstor.org/stable/pdf') =>
    Array.from({ length: count }, (_, index) =>
      line({
        at: Date.UTC(2024, month - 1, 1 + (index % days), 9, 0, index),
        url: `${site}/${++item}.pdf`,
        bytes: 900_000,
      }),
    );
  const nature = 'https://www.nature.com/articles';
  const folder = folderWith({
    'carrel.yaml': `timezone: UTC\nfeeds:\n  proxy: { format: '${FULL}' }\n`,
    'logs/a.log': [
      ...[...uses(1, 40, 6), ...uses(2, 13, 2), ...uses(3, 8, 6), ...uses(5, 12, 6), ...uses(6, 3, 1)],
      ...[...uses(1, 1, 1, nature), ...uses(2, 3, 1, nature)],
    ],
  });
  await succeed(folder, 'ingest', 'logs');
  await loadTables(
    folder,
    counterTable({ id: 'PR', platform: 'JSTOR', to: 5 }, [{ metric: UIR, counts: [400, 400, 400, 400, 10] }]),
    counterTable({ id: 'PR', platform: 'Marsh Press' }, [{ metric: UIR, counts: 9 }]),
    counterTable({ id: 'PR', platform: 'Nature', to: 3 }, [{ metric: UIR, counts: 50 }]),
  );
  const sql =
    'SELECT database_name, month, uses, vendor_uses, proxy_share, flag, logged_days FROM usage_comparison ORDER BY 1, 2';
  expect(await valuesOf(folder, sql)).toEqual([
    ['JSTOR', '2024-01', 40, 400, 0.1, null, 6],
    ['JSTOR', '2024-02', 13, 400, 0.0325, null, 2],
    ['JSTOR', '2024-03', 8, 400, 0.02, 'jump', 6],
    ['JSTOR', '2024-04', null, 400, null, null, 0],
    ['JSTOR', '2024-05', 12, 10, 1.2, 'above 1', 6],
    ['JSTOR', '2024-06', 3, null, null, null, 1],
    ['Marsh Press', '2024-01', null, 9, null, null, 6],
    ['Nature', '2024-01', 1, 50, 0.02, null, 6],
    ['Nature', '2024-02', 3, 50, 0.06, null, 2],
    ['Nature', '2024-03', 0, 50, 0, null, 6],
  ]);
  const [[caveat]] = await valuesOf(folder, "SELECT caveat FROM usage_comparison WHERE flag = 'jump'");
  expect(caveat).toContain("The proxy's share fell by half or more since 2024-02");
});
