// A query's cells as JSON and as CSV.
import { stringify } from 'csv-stringify/sync';
import type { Value } from '../base/values.js';
import { printableLines } from './printable.js';

type Row = readonly Value[];

/** As `JSON.stringify`, with every digit of a bigint. */
export function jsonOf(value: Value): string {
  if (typeof value === 'bigint') return String(value);
  if (Array.isArray(value)) return `[${value.map(jsonOf).join(',')}]`;
  if (value === null || typeof value !== 'object') return JSON.stringify(value);
  return jsonObject(Object.keys(value), Object.values(value));
}

/** One JSON object, whose members keep the order of `names` even where those are numbers. */
export function jsonObject(names: readonly string[], values: Row): string {
  return `{${names.map((name, index) => `${JSON.stringify(name)}:${jsonOf(values[index] ?? null)}`).join(',')}}`;
}

/** A spreadsheet would run text that starts like a formula, so such text gets a leading apostrophe. */
function csvCell(value: Value): string | null {
  if (typeof value === 'string') return (/^[=+\-@\t\r]/.test(value) ? "'" : '') + printableLines(value);
  return value === null ? null : jsonOf(value);
}

export const csvText = (rows: readonly Row[]): string => stringify(rows.map((row) => row.map(csvCell)));
