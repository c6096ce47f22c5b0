import { addDays } from '../../base/calendar.js';
import { amountReader, CellError, countOf, isCurrency } from '../sheets/amounts.js';
import type { Row } from '../sheets/csv.js';
import { dateReader, fiscalYearOf } from '../sheets/dates.js';
import type { Layout } from '../sheets/headers.js';
import type { Sheet } from '../sheets/sheet.js';
import { agreedMark, markInHeader, narrowedMark } from './currencies.js';
import { checkSplitNumbers } from './split-numbers.js';

export type Name = 'database' | 'year' | 'cost' | 'start' | 'end' | 'package' | 'vendor_uses' | 'fund' | 'currency';

export const layout: Layout<Name> = {
  required: ['database', 'year', 'cost'],
  key: 'year',
  columns: {
    database: [
      ['database name', 'resource'],
      [
        ...['resource name', 'resource title', 'e-resource', 'database title', 'product', 'product name'],
        ...['title', 'title name', 'po line title', 'title or package name', 'electronic collection public name'],
      ],
    ],
    year: [
      ['fiscal year', 'fy'],
      [
        'financial year',
        'budget year',
        'subscription year',
        'fiscal year code',
        'fiscal period',
        'fiscal period description',
      ],
    ],
    cost: [
      ['price', 'amount', 'annual cost'],
      [
        ...[
          'amount paid',
          'paid',
          'price paid',
          'total paid',
          'total cost',
          'total price',
          'net price',
          'subscription cost',
        ],
        ...[
          'invoice amount',
          'expenditure',
          'expended',
          'amount expended',
          'transaction amount',
          'transaction expenditure amount',
        ],
      ],
    ],
    start: [
      ['start date'],
      ['subscription start', 'subscription start date', 'subscription from', 'subscription from date', 'sub from'],
    ],
    end: [
      ['end date'],
      [
        'subscription end',
        'subscription end date',
        'subscription to',
        'subscription to date',
        'sub to',
        'expiration date',
      ],
    ],
    package: [['package name']],
    vendor_uses: [['vendor use', 'vendor usage']],
    fund: [['fund name', 'fund ledger name'], ['fund code', 'fund ledger code'], ['budget code']],
    currency: [['currency code', 'transaction currency', 'invoice currency']],
  },
};

/** One row of the file, with each cell read. A blank is `undefined`. */
export interface Entry {
  readonly row: Row;
  readonly database: string;
  readonly year: number;
  readonly package?: string;
  readonly cost?: number;
  readonly fund?: string;
  /** The sign or code of the cost, from its cell, its header or the column of currencies. */
  readonly currency?: string;
  readonly start?: string;
  readonly end?: string;
  readonly vendor_uses?: number;
}

/** The first and the last day of a fiscal year. */
export function fiscalYear(year: number, startMonth: number): [first: string, last: string] {
  const start = (offset: number): string =>
    `${year + offset - (startMonth > 1 ? 1 : 0)}-${String(startMonth).padStart(2, '0')}-01`;
  return [start(0), addDays(start(1), -1)];
}

/** Reads a cell of a column of currencies. */
export function markOf(cell: string): string {
  if (isCurrency(cell.toUpperCase())) return cell.toUpperCase();
  // Alma gives a currency by its name.
  const names = new Intl.DisplayNames('en', { type: 'currency' });
  const code = Intl.supportedValuesOf('currency').find((each) => names.of(each)?.toLowerCase() === cell.toLowerCase());
  if (code === undefined) throw new CellError(`"${cell}" is not a currency. Write its code, such as EUR.`);
  return code;
}

export async function entriesOf(sheet: Sheet<Name>, fiscalYearStart: number, warnings: Set<string>): Promise<Entry[]> {
  const rows: Row[] = [];
  for await (const row of sheet.rows()) {
    const isTotal = /^(?:(?:grand |sub-?)?totals?|sum):?$/i.test(row.cells.find(Boolean) ?? '');
    if (!isTotal) rows.push(row);
  }
  for (const warning of checkSplitNumbers(sheet, rows)) warnings.add(warning);
  const column = (name: Name): string[] => rows.map((row) => sheet.cell(row, name));
  const amountOf = amountReader(rows.map((row) => sheet.sum(row, 'cost')));
  const usualMark = markInHeader(sheet.headers[sheet.positionOf('cost')] ?? '');
  const dateOf = dateReader([...column('start'), ...column('end')]);
  return rows.map((row) => {
    function read<Value>(name: Name, reader: (cell: string) => Value): Value | undefined {
      const cell = name === 'cost' ? sheet.sum(row, name) : sheet.cell(row, name);
      try {
        return /^(?:|[-–—]|n\/?a|null)$/i.test(cell) ? undefined : reader(cell);
      } catch (error) {
        throw error instanceof CellError ? sheet.refusal(row, name, error.message) : error;
      }
    }
    const database = read('database', String);
    const year = read('year', (cell) => fiscalYearOf(cell, fiscalYearStart));
    if (database === undefined || year === undefined) {
      throw sheet.refusal(row, database ? 'year' : 'database', 'it is blank. Fill it in, or delete the row.');
    }
    const amount = read('cost', amountOf);
    const mark = amount && (amount.currency ? narrowedMark(amount.currency, usualMark) : usualMark);
    return {
      row,
      database,
      year,
      package: read('package', String),
      cost: amount?.value,
      fund: read('fund', String),
      currency: amount && (read('currency', (cell) => agreedMark(mark, markOf(cell))) ?? mark),
      start: read('start', dateOf),
      end: read('end', dateOf),
      vendor_uses: read('vendor_uses', countOf),
    };
  });
}
