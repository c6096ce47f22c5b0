import { BadFileError } from '../../base/errors.js';
import { NotTextError, type Row } from './csv.js';
import type { Grid } from './grids.js';
import { columnFlag, type HeaderFinder } from './headers.js';

const HEADER_WITHIN_ROWS = 50;

export interface Headed {
  readonly grid: Grid;
  readonly header: Row;
}

/** A file in which no row has the needed headers. */
export class NoHeaderError extends BadFileError {}

/** A title such as `Items`, or a label and its value such as `Email:,desk@example.edu`, may stand above the header. */
function mayBeTitle({ cells }: Row): boolean {
  const filled = cells.filter(Boolean);
  return filled.length === 1 || (filled.length === 2 && filled.findLastIndex((cell) => cell.endsWith(':')) === 0);
}

/** A grid's header row. If it has none, `missing` is what the row that comes nearest lacks. */
async function search(grid: Grid, finder: HeaderFinder<string>): Promise<{ header?: Row; missing: string[] }> {
  let header: Row | undefined;
  let missing = finder.needed;
  for await (const row of grid.rows()) {
    if (row.number > HEADER_WITHIN_ROWS) break;
    const lacking = finder.missingFrom(row.cells);
    if (lacking.length < missing.length) missing = lacking;
    if (lacking.length > 0) continue;
    header = row;
    if (!mayBeTitle(row)) break;
  }
  return { header, missing };
}

const sheetsOf = (grids: readonly Grid[]): string => grids.map(({ sheet }) => `"${sheet}"`).join(', ');

/** The message quotes no cell, since a file without a header starts with a reader's name. */
function noHeader(path: string, grids: readonly Grid[], finder: HeaderFinder<string>, missing: string[]): BadFileError {
  const sheets = grids.filter(({ sheet }) => sheet !== undefined);
  const where = sheets.length > 1 ? `${path}, sheets ${sheetsOf(sheets)}` : (grids[0]?.place ?? path);
  const mistyped = missing.flatMap((name) => finder.given.get(name) || []);
  const flags = missing.map((name) => columnFlag(name, 'HEADER')).join(' ');
  return new NoHeaderError(
    `${where}: none of its first ${HEADER_WITHIN_ROWS} rows is a header with ${finder.needed.join(', ')}. ` +
      (mistyped.length > 0 ? `No header reads "${mistyped.join('" or "')}". ` : '') +
      `Name the columns so, above the data, or give your own headers: ${flags}`,
  );
}

/** Finds the one sheet of a workbook, or the separator of a text file, under which the file has the needed headers. */
export async function findHeader(path: string, grids: readonly Grid[], finder: HeaderFinder<string>): Promise<Headed> {
  const found: Headed[] = [];
  let fewestMissing = finder.needed;
  let fault: unknown;
  for (const grid of grids) {
    try {
      const { header, missing } = await search(grid, finder);
      if (header) found.push({ grid, header });
      if (missing.length < fewestMissing.length) fewestMissing = missing;
    } catch (error) {
      // Under the wrong separator, quotes may not pair up.
      if (error instanceof NotTextError || !(error instanceof BadFileError)) throw error;
      fault ??= error;
    }
  }
  const [widest] = found.toSorted((a, b) => b.header.cells.length - a.header.cells.length);
  if (!widest) throw fault ?? noHeader(path, grids, finder, fewestMissing);
  if (widest.grid.sheet === undefined || found.length === 1) return widest;
  const sheets = sheetsOf(found.map(({ grid }) => grid));
  throw new BadFileError(`${path}: the sheets ${sheets} all have such a table. Choose one with --sheet NAME.`);
}
