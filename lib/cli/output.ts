import { stringify } from 'csv-stringify/sync';
import stringWidth from 'string-width';
import type { QueryResult, Value } from '../base/values.js';
import { counted, print, printable, printableLines } from './terminal.js';

export type OutputFormat = 'table' | 'csv' | 'json';

type Row = readonly Value[];

/** As `JSON.stringify`, with every digit of a bigint. */
export function jsonOf(value: Value): string {
  if (typeof value === 'bigint') return String(value);
  if (Array.isArray(value)) return `[${value.map(jsonOf).join(',')}]`;
  if (value === null || typeof value !== 'object') return JSON.stringify(value);
  return members(Object.keys(value), Object.values(value));
}

function members(names: readonly string[], values: Row): string {
  return `{${names.map((name, index) => `${JSON.stringify(name)}:${jsonOf(values[index] ?? null)}`).join(',')}}`;
}

function cellText(value: Value): string {
  if (value === null) return '';
  if (typeof value === 'number' && !Number.isInteger(value)) return String(Number(value.toFixed(4)) || value);
  return printable(typeof value === 'object' ? jsonOf(value) : String(value));
}

const isNumeric = (value: Value | undefined): boolean =>
  typeof value === 'number' ||
  typeof value === 'bigint' ||
  (typeof value === 'string' && /^-?\d{1,3}(?:,\d{3})*$|^-?[\d.]+%$/.test(value));

/** Aligned columns, numbers to the right. NULL is blank. */
export function tableText(columns: readonly string[], rows: readonly Row[]): string {
  const cells = [columns.map(printable), ...rows.map((row) => row.map(cellText))];
  const widths = columns.map((_, index) =>
    cells.reduce((widest, row) => Math.max(widest, stringWidth(row[index] ?? '')), 0),
  );
  const right = columns.map(
    (_, index) => rows.length > 0 && rows.every((row) => row[index] === null || isNumeric(row[index])),
  );
  const line = (row: readonly string[]): string => {
    const padded = row.map((cell, index) => {
      const padding = ' '.repeat((widths[index] ?? 0) - stringWidth(cell));
      return right[index] ? padding + cell : cell + padding;
    });
    return `${padded.join('  ').trimEnd()}\n`;
  };
  const [head = [], ...body] = cells;
  return [head, widths.map((width) => '-'.repeat(width)), ...body].map(line).join('');
}

/** A spreadsheet would run text that starts like a formula, so such text gets a leading apostrophe. */
function csvCell(value: Value): string | null {
  if (typeof value === 'string') return (/^[=+\-@\t\r]/.test(value) ? "'" : '') + printableLines(value);
  return value === null ? null : jsonOf(value);
}

export const csvText = (rows: readonly Row[]): string => stringify(rows.map((row) => row.map(csvCell)));

export async function printResult({ columns, pages }: QueryResult, format: OutputFormat): Promise<void> {
  if (format === 'csv') {
    await print(csvText([columns]));
    for await (const page of pages) await print(csvText(page));
  } else if (format === 'json') {
    let count = 0;
    for await (const page of pages) {
      await print(page.map((row) => `${count++ === 0 ? '[' : ','}\n${members(columns, row)}`).join(''));
    }
    await print(count === 0 ? '[]\n' : '\n]\n');
  } else {
    const all: (readonly Row[])[] = [];
    for await (const page of pages) all.push(page);
    const rows = all.flat();
    await print(`${tableText(columns, rows)}(${counted(rows.length, 'row')})\n`);
  }
}
