// A table's rows, in order and as CSV.
import { csvText } from '../../../text/cells.js';
import { type Amount, amountText, numberOf } from './amount.js';

/** Null is unknown, or does not apply. */
export type Cell = Amount | string | null;

export interface Field<Row> {
  readonly head: string;
  readonly value: (row: Row) => Cell;
}

const collator = new Intl.Collator('en', { numeric: true });

function rank(cell: Cell): string | number | null {
  if (cell === null || cell === '') return null;
  return typeof cell === 'string' ? cell : numberOf(cell);
}

/** What is unknown comes last in either direction, since it is neither the least nor the most. */
export function sorted<Row>(rows: readonly Row[], { value }: Field<Row>, isDescending: boolean): Row[] {
  return rows
    .map((row) => ({ row, key: rank(value(row)) }))
    .sort(({ key: a }, { key: b }) => {
      if (a === null || b === null) return Number(a === null) - Number(b === null);
      const order = typeof a === 'number' && typeof b === 'number' ? a - b : collator.compare(`${a}`, `${b}`);
      return isDescending ? -order : order;
    })
    .map(({ row }) => row);
}

function csvValue(cell: Cell): string | number | null {
  if (typeof cell === 'number') return Number(cell.toFixed(4));
  return cell === null || typeof cell === 'string' ? cell : amountText(cell);
}

/** It starts with a byte order mark, without which Excel misreads accents. */
export function csvOf<Row>(fields: readonly Field<Row>[], rows: readonly Row[]): string {
  const lines = rows.map((row) => fields.map(({ value }) => csvValue(value(row))));
  return `\ufeff${csvText([fields.map(({ head }) => head), ...lines])}`;
}
