import { BadFileError } from '../../base/errors.js';
import { csvRows, NotTextError, type Row, SEPARATORS } from './csv.js';
import { RowChecks } from './row-checks.js';

/** The columns that a kind of file has, each with the other headers that mean it. */
export interface Layout<Name extends string> {
  readonly required: readonly Name[];
  /** The required column whose values look most alike. A row is told from a line of a note by it. */
  readonly key: Name;
  readonly columns: Readonly<Record<Name, readonly string[]>>;
}

/**
 * The form in which headers are compared. `Item ID`, `item-id` and `ITEM_ID` are one header, and so are `Cost` and
 * `Cost (USD)`.
 */
export function headerKey(header: string): string {
  return header.toLowerCase().replace(/\(.*\)|[^\p{L}\p{N}]/gu, '');
}

/** The positions of the headers that mean `name`. Its own spelling comes before any other. */
export function positionsOf(name: string, others: readonly string[], headers: readonly string[]): number[] {
  const among = (names: readonly string[]): number[] =>
    headers.flatMap((header, index) => (names.map(headerKey).includes(headerKey(header)) ? index : []));
  const own = among([name]);
  return own.length > 0 ? own : among(others);
}

const HEADER_WITHIN_ROWS = 50;

async function headerRow<Name extends string>(
  path: string,
  separator: string,
  { required, columns }: Layout<Name>,
): Promise<Row | undefined> {
  let alone: Row | undefined;
  for await (const row of csvRows(path, separator)) {
    if (row.number > HEADER_WITHIN_ROWS) break;
    if (!required.every((name) => positionsOf(name, columns[name], row.cells).length > 0)) continue;
    if (row.cells.filter(Boolean).length > 1) return row;
    // This row may be a title, such as "Items", that stands above the real header.
    alone = row;
  }
  return alone;
}

/** A table as a spreadsheet saves it: with any separator, and perhaps a title above its header. */
export class Sheet<Name extends string> {
  readonly headers: readonly string[];
  private readonly positions = new Map<Name, number>();

  private constructor(
    readonly path: string,
    readonly separator: string,
    readonly header: Row,
    private readonly layout: Layout<Name>,
  ) {
    this.headers = header.cells;
    for (const name of Object.keys(layout.columns) as Name[]) {
      const [first, second] = positionsOf(name, layout.columns[name], this.headers);
      if (second !== undefined)
        throw this.refusal(header, second, `this and column ${(first ?? 0) + 1} both mean ${name}. Keep one.`);
      if (first !== undefined) this.positions.set(name, first);
    }
  }

  static async open<Name extends string>(path: string, layout: Layout<Name>): Promise<Sheet<Name>> {
    let best: { separator: string; header: Row } | undefined;
    let fault: unknown;
    for (const separator of SEPARATORS) {
      // Under the wrong separator, quotes may not pair up.
      const header = await headerRow(path, separator, layout).catch((error: unknown) => {
        if (error instanceof NotTextError || !(error instanceof BadFileError)) throw error;
        fault ??= error;
        return undefined;
      });
      if (header && header.cells.length > (best?.header.cells.length ?? 0)) best = { separator, header };
    }
    if (best) return new Sheet(path, best.separator, best.header, layout);
    throw (
      fault ??
      new BadFileError(
        `${path}: none of its first ${HEADER_WITHIN_ROWS} rows is a header with ${layout.required.join(', ')}. ` +
          'Name the columns so, above the data.',
      )
    );
  }

  /**
   * Streams the rows below the header, and skips any that repeats the header. A merged or shifted row may be refused
   * only after the last, so store nothing until then.
   */
  async *rows(): AsyncGenerator<Row> {
    const named = this.headers.findLastIndex(Boolean) + 1;
    const checks = new RowChecks(this.path, this.separator, this.header, this.positionOf(this.layout.key));
    for await (const row of csvRows(this.path, this.separator)) {
      if (row.number <= this.header.number || this.headers.every((header, at) => header === (row.cells[at] ?? '')))
        continue;
      checks.add(row);
      const stray = row.cells.findIndex((cell, index) => index >= named && cell !== '');
      if (stray >= 0) {
        throw this.refusal(
          row,
          stray,
          'it has no header. Give it one, or put quotes around a cell that holds the separator.',
        );
      }
      yield row;
    }
    checks.finish();
  }

  positionOf(name: Name): number {
    return this.positions.get(name) ?? -1;
  }

  /** The headers that the layout has no column for. */
  get otherHeaders(): string[] {
    return this.headers.filter((header, index) => header && ![...this.positions.values()].includes(index));
  }

  /** The text of a row's cell, or '' if it is blank or the file has no such column. */
  cell(row: Row, name: Name): string {
    return row.cells[this.positionOf(name)] ?? '';
  }

  /** Reads a cell that holds an id, and refuses it if a spreadsheet has rounded it as a number. */
  id(row: Row, name: Name): string {
    const cell = this.cell(row, name);
    if (!/^\d[.,]\d+E\+\d+$/.test(cell)) return cell;
    throw this.refusal(
      row,
      name,
      'a spreadsheet has rounded this id, as in 1.2E+13. Export it again, with the column as text.',
    );
  }

  refusal(row: Row, column: Name | number, problem: string): BadFileError {
    const at = typeof column === 'number' ? column : this.positionOf(column);
    // A header of several lines may have swallowed rows, which name readers.
    const isQuotable = this.headers[at] && !/[\r\n]/.test(this.header.untidied[at] ?? '');
    const header = isQuotable ? ` (${this.headers[at]})` : '';
    return new BadFileError(`${this.path}, row ${row.number}, column ${at + 1}${header}: ${problem}`);
  }
}
