import { statSync } from 'node:fs';
import { pipeline } from 'node:stream';
import { stripVTControlCharacters } from 'node:util';
import { CsvError, parse } from 'csv-parse';
import { BadFileError, UsageError } from '../../base/errors.js';
import { ENCODING_REMEDY, textStream } from './text-stream.js';

/** A row that is not blank. `number` is as a spreadsheet shows it. */
export interface Row {
  readonly number: number;
  readonly cells: readonly string[];
  /** The cells with their line breaks, and with any quotes that did not pair up. */
  readonly untidied: readonly string[];
  /** The positions of the unquoted cells that have a space after the separator before them, as in prose. */
  readonly spacedAt: readonly number[];
  /** The positions of the cells that a workbook holds as numbers. A dot in one of them marks decimals. */
  readonly numbersAt?: readonly number[];
}

/** The text of a workbook's cell whose formula was saved without its value. */
export const UNCALCULATED = '#UNCALCULATED!';

export const SEPARATORS: readonly string[] = [',', ';', '\t', '|'];

/** Turns a cell into one line of text, with no character in it that a terminal would obey. */
export function tidy(cell: string): string {
  return stripVTControlCharacters(cell)
    .replace(/[\u200b\ufeff\u202a-\u202e\u2066-\u2069]/g, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .normalize();
}

export function checkIsFile(path: string): void {
  if (!statSync(path, { throwIfNoEntry: false })?.isFile()) throw new UsageError(`${path}: there is no such file.`);
}

/** A file that cannot be read as text, because it is in another encoding. */
export class NotTextError extends BadFileError {}

function checkText(path: string, number: number, cells: readonly string[], encoding = 'UTF-8'): void {
  const column = cells.findIndex((cell) => cell.includes('\ufffd') || cell.includes('\0'));
  if (column < 0) return;
  throw new NotTextError(
    `${path}, row ${number}, column ${column + 1}: its encoding is not ${encoding}. Save it as "CSV UTF-8", or ${ENCODING_REMEDY}.`,
  );
}

/** Looks in the row as it was written, because the parser trims these spaces. */
function spacedPositions(raw: string, delimiter: string, width: number): number[] {
  if (!raw.includes(`${delimiter} `)) return [];
  const written = raw.replace(/"[^"]*"/g, '"').split(delimiter);
  return written.length === width ? written.flatMap((cell, at) => (/^ +[^\s"]/.test(cell) ? at : [])) : [];
}

/** Streams the rows. No error quotes a cell, since one may name a reader. */
export async function* csvRows(
  path: string,
  delimiter: string | readonly string[],
  encoding?: string,
): AsyncGenerator<Row> {
  const parser = parse({
    bom: true,
    raw: true,
    delimiter: [delimiter].flat(),
    record_delimiter: ['\r\n', '\n', '\r'],
    relax_column_count: true,
    relax_quotes: true,
    ltrim: delimiter !== '\t' && !Array.isArray(delimiter),
  });
  let number = 0;
  try {
    // The callback has nothing to do: an error in either stream also ends the iteration.
    const records: AsyncIterable<{ record: string[]; raw: string }> = pipeline(
      await textStream(path, encoding),
      parser,
      () => {},
    );
    for await (const { record, raw } of records) {
      checkText(path, ++number, record, encoding);
      // The parser leaves a cell's quotes on if a space follows them.
      const untidied = record.map((cell) => cell.replace(/^"(.*)" +$/s, '$1'));
      const cells = untidied.map(tidy);
      const spacedAt = typeof delimiter === 'string' ? spacedPositions(raw, delimiter, cells.length) : [];
      if (cells.some(Boolean)) yield { number, cells, untidied, spacedAt };
    }
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw new BadFileError(`${path}, row ${parser.info.records + 1}: a quote is not closed. Close it, or take it out.`);
  }
}
