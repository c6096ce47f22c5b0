import { addDays } from '../../base/calendar.js';
import { amountReader, CellError, countOf } from '../sheets/amounts.js';
import type { Row } from '../sheets/csv.js';
import { dateReader, fiscalYearOf } from '../sheets/dates.js';
import type { Layout, Sheet } from '../sheets/sheet.js';

export type Name = 'database' | 'year' | 'cost' | 'start' | 'end' | 'package' | 'vendor_uses';

export const layout: Layout<Name> = {
  required: ['database', 'year', 'cost'],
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

/**
 * Whether a sum was split at its comma: `$1,200.00` without quotes is two cells, and the second would pass for the next
 * column's.
 */
function isSplitAtComma(sheet: Sheet<Name>, { cells }: Row): boolean {
  const at = sheet.positionOf('cost');
  const [cost = '', next = ''] = cells.slice(at);
  if (sheet.separator !== ',' || !/^\D*\d{1,3}$/.test(cost) || !/^\d{3}(?:\.\d\d?)?$/.test(next)) return false;
  return at + 1 !== sheet.positionOf('vendor_uses') || next.includes('.') || cells.length > sheet.headers.length;
}

export async function entriesOf(sheet: Sheet<Name>, fiscalYearStart: number): Promise<Entry[]> {
  const rows: Row[] = [];
  for await (const row of sheet.rows()) {
    const isTotal = /^(?:(?:grand |sub-?)?totals?|sum):?$/i.test(row.cells.find(Boolean) ?? '');
    if (!isTotal) rows.push(row);
  }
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
    if (isSplitAtComma(sheet, row)) throw sheet.refusal(row, 'cost', 'a comma has cut it in two. Put it in quotes.');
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
