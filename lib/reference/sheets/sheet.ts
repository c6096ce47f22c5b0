import { BadFileError } from '../../base/errors.js';
import { type Row, UNCALCULATED } from './csv.js';
import { findHeader, type Headed } from './find-header.js';
import { type FileOptions, type Grid, gridsOf } from './grids.js';
import { columnFlag, type GivenHeaders, HeaderFinder, headerKey, type Layout } from './headers.js';
import { RowChecks } from './row-checks.js';

export interface SheetOptions extends FileOptions {
  /** The headers of columns that Carrel would not find by itself, such as `{ cost: 'Betrag' }`. */
  readonly columns?: GivenHeaders;
}

/** A table as a spreadsheet saves it: in a workbook or with any separator, and perhaps with a title above its header. */
export class Sheet<Name extends string> {
  /** What a message calls it: the file, and the sheet if it is a workbook's. */
  readonly place: string;
  /** `undefined` in a workbook. */
  readonly separator: string | undefined;
  readonly header: Row;
  readonly headers: readonly string[];
  /** What was chosen where the file offered more than one sheet or column. */
  readonly warnings: string[] = [];
  private readonly grid: Grid;
  private readonly positions = new Map<string, number>();

  constructor(
    { grid, header }: Headed,
    private readonly finder: HeaderFinder<Name>,
  ) {
    this.grid = grid;
    this.place = grid.place;
    this.separator = typeof grid.separator === 'string' ? grid.separator : undefined;
    this.header = header;
    this.headers = header.cells;
    for (const name of finder.names) this.locate(name);
  }

  static async open<Name extends string>(
    path: string,
    layout: Layout<Name>,
    options: SheetOptions = {},
  ): Promise<Sheet<Name>> {
    const finder = new HeaderFinder(layout, options.columns);
    const grids = await gridsOf(path, options);
    const sheet = new Sheet(await findHeader(path, grids, finder), finder);
    const others = grids.flatMap((grid) => (grid === sheet.grid ? [] : (grid.sheet ?? [])));
    if (others.length > 0) {
      sheet.warnings.push(
        `Only the sheet "${sheet.grid.sheet}" was read. Carrel found no such table in "${others.join('", "')}".`,
      );
    }
    return sheet;
  }

  private locate(name: string): void {
    const { best, all } = this.finder.candidates(name, this.headers);
    const [first, second] = best;
    if (first === undefined) return;
    const flagFor = (at: number): string => columnFlag(name, this.quotableHeader(at) ?? 'HEADER');
    if (second !== undefined) {
      const flags = [...new Set(best.map(flagFor))];
      const remedy = flags.length === best.length ? `Choose with ${flags.join(' or ')}` : 'Keep one, or rename one.';
      throw this.refusal(this.header, second, `this and column ${first + 1} both mean ${name}. ${remedy}`);
    }
    this.positions.set(name, first);
    const isCertain = this.finder.given.has(name) || headerKey(this.headers[first] ?? '') === headerKey(name);
    const others = all.filter((at) => at !== first);
    if (isCertain || others.length === 0) return;
    this.warnings.push(
      `Column ${this.columnName(first)} was read as ${name}. To read another, add ${others.map(flagFor).join(' or ')}`,
    );
  }

  /**
   * Streams the rows below the header, and skips any that repeats the header. A merged or shifted row may be refused
   * only after the last, so store nothing until then.
   */
  async *rows(): AsyncGenerator<Row> {
    const named = this.headers.findLastIndex(Boolean) + 1;
    const key = this.positionOf(this.finder.layout.key);
    // No quote or separator can shift the cells of a workbook.
    const checks = this.separator ? new RowChecks(this.place, this.separator, this.header, key) : undefined;
    for await (const row of this.grid.rows()) {
      if (row.number <= this.header.number || this.headers.every((header, at) => header === (row.cells[at] ?? '')))
        continue;
      checks?.add(row);
      const stray = row.cells.findIndex((cell, index) => index >= named && cell !== '');
      if (stray >= 0) {
        const remedy = checks ? 'put quotes around a cell that holds the separator' : 'empty the cell';
        throw this.refusal(row, stray, `it has no header. Give it one, or ${remedy}.`);
      }
      yield row;
    }
    checks?.finish();
  }

  positionOf(name: Name): number {
    return this.positions.get(name) ?? -1;
  }

  /** The positions of all the headers that could mean `name`, whether or not they were read as it. */
  candidatesFor(name: Name): readonly number[] {
    return this.finder.candidates(name, this.headers).all;
  }

  /** The name of the column at a position, if the layout or the user gave it one. */
  nameAt(position: number): string | undefined {
    return [...this.positions].find(([, at]) => at === position)?.[0];
  }

  /** The headers that the layout has no column for. */
  get otherHeaders(): string[] {
    return this.headers.filter((header, index) => header && this.nameAt(index) === undefined);
  }

  /** The text of a row's cell, or '' if it is blank or the file has no such column. */
  cell(row: Row, column: Name | number): string {
    const cell = row.cells[typeof column === 'number' ? column : this.positionOf(column)] ?? '';
    if (cell !== UNCALCULATED) return cell;
    throw this.refusal(row, column, 'its formula has no saved value. Open the workbook in a spreadsheet, and save it.');
  }

  /** Reads a cell that holds a sum. A workbook's number 1.234 gets a fourth decimal, so that it cannot pass for 1234. */
  sum(row: Row, name: Name): string {
    const cell = this.cell(row, name);
    return row.numbersAt?.includes(this.positionOf(name))
      ? cell.replace(/\.\d{3}$/, (decimals) => `${decimals}0`)
      : cell;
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
    return new BadFileError(`${this.place}, row ${row.number}, column ${this.columnName(at)}: ${problem}`);
  }

  private columnName(at: number): string {
    const header = this.quotableHeader(at);
    return header ? `${at + 1} (${header})` : `${at + 1}`;
  }

  /** In a text file, a header of several lines may have swallowed rows, which name readers. */
  private quotableHeader(at: number): string | undefined {
    return this.separator && /[\r\n]/.test(this.header.untidied[at] ?? '') ? undefined : this.headers[at];
  }
}
