import stringWidth from 'string-width';
import type { QueryResult, Value } from '../../base/values.js';
import { csvText, jsonObject, jsonOf } from '../../text/cells.js';
import { counted } from '../../text/counts.js';
import { printable } from '../../text/printable.js';
import { print } from './terminal.js';

export type OutputFormat = 'table' | 'csv' | 'json';

type Row = readonly Value[];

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

export async function printResult({ columns, pages }: QueryResult, format: OutputFormat): Promise<void> {
  if (format === 'csv') {
    await print(csvText([columns]));
    for await (const page of pages) await print(csvText(page));
  } else if (format === 'json') {
    let count = 0;
    for await (const page of pages) {
      await print(page.map((row) => `${count++ === 0 ? '[' : ','}\n${jsonObject(columns, row)}`).join(''));
    }
    await print(count === 0 ? '[]\n' : '\n]\n');
  } else {
    const all: (readonly Row[])[] = [];
    for await (const page of pages) all.push(page);
    const rows = all.flat();
    await print(`${tableText(columns, rows)}(${counted(rows.length, 'row')})\n`);
  }
}
