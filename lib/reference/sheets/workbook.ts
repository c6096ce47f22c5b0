import readSheets, { readSheet } from 'read-excel-file/node';
import { BadFileError, CarrelError } from '../../base/errors.js';
import { type Row, tidy } from './csv.js';
import { type CellLook, type SheetOutline, sheetOutlines } from './workbook-parts.js';

/** A spreadsheet keeps this many digits of a number, and makes zeros of the rest. */
const PRECISION = 15;

/** A number as the workbook spells it, since a long one would lose digits as a JavaScript number. */
interface Numeral {
  readonly numeral: string;
}

const options = { parseNumber: (numeral: string): Numeral => ({ numeral }) };
const isNumeral = (value: unknown): value is Numeral => value instanceof Object && 'numeral' in value;

function numberText({ numeral }: Numeral, { digits = 0, currency = '' }: CellLook): string {
  const value = Number(numeral);
  if (value >= 10 ** PRECISION) {
    // A number that may have been rounded is written as a spreadsheet shows it, in which form no id is accepted.
    const isWhole = /^\d+$/.test(numeral) && /[1-9]/.test(numeral.slice(PRECISION));
    return isWhole ? numeral : value.toExponential(PRECISION - 1).toUpperCase();
  }
  // This takes off the binary noise of a formula's result, as in 1210.0000000000002.
  const rounded = Number(value.toPrecision(PRECISION));
  return currency + (rounded >= 0 && digits > 0 ? String(Math.round(rounded)).padStart(digits, '0') : rounded);
}

function dateText(date: Date): string {
  const second = new Date(Math.round(date.getTime() / 1000) * 1000);
  // A long number in a cell that is formatted as a date is no date, and a spreadsheet shows it so.
  if (Number.isNaN(second.getTime())) return '########';
  return second.toISOString().replace(/(?:T00:00:00)?\.000Z$/, '');
}

function cellText(value: unknown, look: CellLook = {}): string {
  if (look.error !== undefined) return look.error;
  if (isNumeral(value)) return numberText(value, look);
  if (value instanceof Date) return dateText(value);
  return typeof value === 'boolean' ? String(value).toUpperCase() : String(value ?? '');
}

function* rowsOf(data: readonly (readonly unknown[])[], { looks }: SheetOutline): Generator<Row> {
  for (let at = 0; at < Math.max(data.length, looks.length); at++) {
    const [values = [], ofRow = []] = [data[at], looks[at]];
    const length = Math.max(values.length, ofRow.length);
    const untidied = Array.from({ length }, (_, column) => cellText(values[column], ofRow[column]));
    const cells = untidied.map(tidy);
    const numbersAt = values.flatMap((value, column) => (isNumeral(value) ? column : []));
    if (cells.some(Boolean)) yield { number: at + 1, cells, untidied, spacedAt: [], numbersAt };
  }
}

export interface WorkbookSheet {
  readonly name: string;
  /** The rows that are not blank, with each cell as text. */
  rows(): Iterable<Row>;
}

async function sheetsOf(path: string, wanted: string | undefined): Promise<WorkbookSheet[]> {
  const outlines = await sheetOutlines(path);
  const sheetOf = (outline: SheetOutline, data: readonly (readonly unknown[])[] = []): WorkbookSheet => ({
    name: tidy(outline.name),
    rows: () => rowsOf(data, outline),
  });
  if (wanted === undefined) {
    const sheets = await readSheets(path, options);
    return outlines.flatMap((outline, at) =>
      outline.isHidden || !sheets[at]?.data?.length ? [] : sheetOf(outline, sheets[at].data),
    );
  }
  const outline = outlines.find(({ name }) => tidy(name).toLowerCase() === tidy(wanted).toLowerCase());
  if (outline) return [sheetOf(outline, await readSheet(path, outlines.indexOf(outline) + 1, options))];
  const names = outlines.map(({ name }) => `"${tidy(name)}"`).join(', ');
  throw new BadFileError(`${path}: it has no sheet "${wanted}". Give --sheet one of ${names}.`);
}

/** Reads the sheet named `wanted` of an .xlsx workbook, or else all that are neither hidden nor empty. */
export function readWorkbook(path: string, wanted: string | undefined): Promise<WorkbookSheet[]> {
  return sheetsOf(path, wanted).catch((error: unknown) => {
    if (error instanceof CarrelError || (error instanceof Error && 'syscall' in error)) throw error;
    // The libraries' own messages are not passed on, as they may quote a cell.
    throw new BadFileError(`${path}: it is a workbook or a zip that is damaged or cut off. Save or export it again.`);
  });
}
