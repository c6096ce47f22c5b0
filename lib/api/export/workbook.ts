import writeExcelFile, { type Cell } from 'write-excel-file/node';
import type { Value } from '../../base/values.js';
import type { Column } from '../../duckdb/column.js';
import { printableLines } from '../../text/printable.js';
import type { View } from '../../views/views.js';
import { guide, guideRows } from './column-guide.js';
import { headerFilters } from './header-filters.js';

// Excel's limits.
const SHEET_ROWS = 1_048_575;
const CELL_LENGTH = 32_767;

export interface ViewRows {
  readonly view: View;
  readonly rows: readonly (readonly Value[])[];
}

/** Text gets the type of text, which no spreadsheet runs. */
function cellOf(value: Value, { name, type }: Column): Cell {
  if (value === null) return null;
  if (type === 'DATE') return { type: Date, value: new Date(String(value)), format: 'yyyy-mm-dd' };
  if (type === 'TIMESTAMP') return { type: Date, value: new Date(String(value)), format: 'yyyy-mm-dd hh:mm:ss' };
  if (type === 'BOOLEAN') return { type: Boolean, value: value === true };
  if (type === 'DOUBLE')
    return { type: Number, value: Number(value), format: /share|coverage/.test(name) ? '0.0%' : '#,##0.00' };
  if (type === 'BIGINT' || type === 'INTEGER') return { type: Number, value: Number(value) };
  return { type: String, value: printableLines(String(value)).slice(0, CELL_LENGTH) };
}

/** A header needs room for its filter's button too. */
function widthOf(name: string, values: readonly (Value | undefined)[], most: number): number {
  const lengths = values.map((value) => (typeof value === 'string' ? value.length : 10));
  return Math.min(most, Math.max(name.length + 2, ...lengths) + 2);
}

/**
 * A sheet for each view. One with more rows than Excel takes goes on in further sheets. The sheet that explains them
 * comes last, as programs may find the others by their places.
 */
export function writeWorkbook(path: string, results: readonly ViewRows[]): Promise<void> {
  const explained = [...results, { view: guide, rows: guideRows(results.map(({ view }) => view)) }];
  const sheets = explained.flatMap(({ view: { name, columns }, rows }) =>
    Array.from({ length: Math.ceil(rows.length / SHEET_ROWS) || 1 }, (_, part) => ({
      sheet: part === 0 ? name : `${name} ${part + 1}`,
      stickyRowsCount: 1,
      columns: columns.map((column, at) => ({
        width: widthOf(
          column.name,
          rows.slice(0, 500).map((row) => row[at]),
          name === guide.name ? 160 : 60,
        ),
      })),
      data: [
        columns.map((column): Cell => ({ type: String, value: column.name, fontWeight: 'bold' })),
        ...rows
          .slice(part * SHEET_ROWS, (part + 1) * SHEET_ROWS)
          .map((row) => columns.map((column, at) => cellOf(row[at] ?? null, column))),
      ],
    })),
  );
  return writeExcelFile(sheets, { features: [headerFilters(sheets)] }).toFile(path);
}
