import { open } from 'node:fs/promises';
import { BadFileError, UsageError } from '../../base/errors.js';
import { csvRows, type Row, SEPARATORS } from './csv.js';

/** How to read a file of rows. */
export interface FileOptions {
  /** The sheet of a workbook. */
  readonly sheet?: string;
  /** The encoding of a text file that is not UTF-8, such as `windows-1252`. */
  readonly encoding?: string;
}

/** One way to see a file as rows of cells: a sheet of a workbook, or a text file under one separator. */
export interface Grid {
  /** What a message calls it. */
  readonly place: string;
  readonly sheet?: string;
  readonly separator?: string | readonly string[];
  rows(): AsyncIterable<Row> | Iterable<Row>;
}

const ZIP = Buffer.from('PK\u0003\u0004');
const COMPOUND_FILE = Buffer.from('d0cf11e0a1b11ae1', 'hex');

/** The first bytes of a file, which tell what kind it is. */
export async function startOf(path: string): Promise<Buffer> {
  const file = await open(path);
  const { buffer, bytesRead } = await file.read().finally(() => file.close());
  return buffer.subarray(0, bytesRead);
}

export async function isWorkbook(path: string): Promise<boolean> {
  return (await startOf(path)).subarray(0, ZIP.length).equals(ZIP);
}

export function checkNoSheet(path: string, { sheet }: FileOptions): void {
  if (sheet !== undefined) throw new UsageError(`--sheet applies only to an .xlsx workbook, and ${path} is text.`);
}

/** A workbook's sheets, or a text file under each of `separators`. A file's kind is told by its content. */
export async function gridsOf(
  path: string,
  options: FileOptions,
  separators: readonly (string | readonly string[])[] = SEPARATORS,
): Promise<Grid[]> {
  const start = await startOf(path);
  const startsWith = (mark: Buffer): boolean => start.subarray(0, mark.length).equals(mark);
  if (startsWith(ZIP)) {
    const sheets = await (await import('./workbook.js')).readWorkbook(path, options.sheet);
    return sheets.map(({ name, rows }) => ({ place: `${path}, sheet "${name}"`, sheet: name, rows }));
  }
  const remedy = 'Save it as .xlsx or as "CSV UTF-8".';
  if (startsWith(COMPOUND_FILE))
    throw new BadFileError(`${path}: it is an old .xls workbook, or one with a password. ${remedy}`);
  if (/^\s*<(?:\?xml|!doctype|html|table)\b/i.test(start.toString()))
    throw new BadFileError(`${path}: it is HTML or XML, as some systems write under the name .xls. ${remedy}`);
  checkNoSheet(path, options);
  return separators.map((separator) => ({
    place: path,
    separator,
    rows: () => csvRows(path, separator, options.encoding),
  }));
}
