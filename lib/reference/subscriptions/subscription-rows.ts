import { addDays } from '../../base/calendar.js';
import { amountReader, CellError, countOf } from '../sheets/amounts.js';
import type { Row } from '../sheets/csv.js';
import { dateReader, fiscalYearOf } from '../sheets/dates.js';
import type { Layout, Sheet } from '../sheets/sheet.js';
import { checkSplitNumbers } from './split-numbers.js';

export type Name = 'database' | 'year' | 'cost' | 'start' | 'end' | 'package' | 'vendor_uses';

export const layout: Layout<Name> = {
  required: ['database', 'year', 'cost'],
  key: 'year',
  columns: {
    database: ['database name', 'resource'],
    year: ['fiscal year', 'fy'],
    cost: ['price', 'amount', 'annual cost'],
    start: ['start date'],
    end: ['end date'],
    package: ['package name'],
    vendor_uses: ['vendor use', 'vendor usage'],
  },
};

/** One row of the file, with each cell read. A blank is `undefined`. */
export interface Entry {
  readonly row: Row;
  readonly database: string;
  readonly year: number;
  readonly package?: string;
  readonly cost?: number;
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

export async function entriesOf(sheet: Sheet<Name>, fiscalYearStart: number, warnings: Set<string>): Promise<Entry[]> {
  const rows: Row[] = [];
  for await (const row of sheet.rows()) {
    const isTotal = /^(?:(?:grand |sub-?)?totals?|sum):?$/i.test(row.cells.find(Boolean) ?? '');
    if (!isTotal) rows.push(row);
  }
  for (const warning of checkSplitNumbers(sheet, rows)) warnings.add(warning);
  const column = (name: Name): string[] => rows.map((row) => sheet.cell(row, name));
  const amountOf = amountReader(column('cost'));
  const dateOf = dateReader([...column('start'), ...column('end')]);
  return rows.map((row) => {
    function read<Value>(name: Name, reader: (cell: string) => Value): Value | undefined {
      const cell = sheet.cell(row, name);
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
    return {
      row,
      database,
      year,
      package: read('package', String),
      cost: amount?.value,
      currency: amount?.currency,
      start: read('start', dateOf),
      end: read('end', dateOf),
      vendor_uses: read('vendor_uses', countOf),
    };
  });
}
