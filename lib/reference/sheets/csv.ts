import { createReadStream, statSync } from 'node:fs';
import { pipeline } from 'node:stream';
import { stripVTControlCharacters } from 'node:util';
import { CsvError, parse } from 'csv-parse';
import { BadFileError, UsageError } from '../../base/errors.js';

/** A row that is not blank. `number` is as a spreadsheet shows it. */
export interface Row {
  readonly number: number;
  readonly cells: readonly string[];
  /** The cells with their line breaks, and with any quotes that did not pair up. */
  readonly untidied: readonly string[];
  /** The positions of the unquoted cells that have a space after the separator before them, as in prose. */
  readonly spacedAt: readonly number[];
}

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

/** A file that cannot be read as text, because it is in a spreadsheet's own format or in a legacy encoding. */
export class NotTextError extends BadFileError {}

function checkText(path: string, number: number, cells: readonly string[]): void {
  if (number === 1 && cells[0]?.startsWith('PK\u0003\u0004')) {
    throw new NotTextError(`${path}: it is a workbook or a zip. Save the sheet as "CSV UTF-8".`);
  }
  const column = cells.findIndex((cell) => cell.includes('\ufffd') || cell.includes('\0'));
  if (column < 0) return;
  throw new NotTextError(
    `${path}, row ${number}, column ${column + 1}: its encoding is not UTF-8. Save it as "CSV UTF-8".`,
  );
}

/** Looks in the row as it was written, because the parser trims these spaces. */
function spacedPositions(raw: string, delimiter: string, width: number): number[] {
  if (!raw.includes(`${delimiter} `)) return [];
  const written = raw.replace(/"[^"]*"/g, '"').split(delimiter);
  return written.length === width ? written.flatMap((cell, at) => (/^ +[^\s"]/.test(cell) ? at : [])) : [];
}

/** Streams the rows. No error quotes a cell, since one may name a reader. */
export async function* csvRows(path: string, delimiter: string | readonly string[]): AsyncGenerator<Row> {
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
      createReadStream(path),
      parser,
      () => {},
    );
    for await (const { record, raw } of records) {
      checkText(path, ++number, record);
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
