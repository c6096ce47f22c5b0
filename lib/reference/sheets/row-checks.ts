import { BadFileError } from '../../base/errors.js';
import type { Row } from './csv.js';

// These keep memory flat in a long file. A column with more values than this is of free text, and shows no pattern.
const MOST_VALUES = 1000;
const MOST_DOUBTS = 10_000;

/** A rough likeness, by which `u1042` is like `u7` and unlike `Leeds` or `see also`. */
const shapeOf = (cell: string): string =>
  [/^$/, /\d/, /\p{L}/u, /\s/, /^\p{Lu}\p{Ll}/u].map((trait) => Number(trait.test(cell.trim()))).join('');

const NUMBER = '#';

/** The form in which a column's values are compared. All numbers, sums and dates are one value. */
const kindOf = (cell: string): string => (/\d/.test(cell) && !/\p{L}{4}/u.test(cell) ? NUMBER : cell.toLowerCase());

/** A cell of several lines, as the rows that those would be if the cell's opening quote were a slip. */
interface LongCell {
  readonly number: number;
  readonly column: number;
  readonly lines: readonly { readonly width: number; readonly keyShape: string }[];
}

/** A cell that may be the rest of the one before it, or may have been pushed along by such a one. */
interface OddCell {
  readonly number: number;
  readonly column: number;
  readonly kind: string;
}

/**
 * Finds rows that are valid CSV but not what their writer meant: merged by an unclosed quote, or shifted by an unquoted
 * separator. Most show only beside the file's other rows, so `finish` judges those. No message quotes a cell.
 */
export class RowChecks {
  private readonly opensLaterCell: RegExp;
  private readonly keyShapes = new Set<string>();
  private readonly kinds: Set<string>[];
  private readonly longCells: LongCell[] = [];
  private readonly oddCells = { surplus: [] as OddCell[], spaced: [] as OddCell[] };
  private readonly counts = { rows: 0, surplus: 0, spaced: 0 };
  private narrowest: number;

  /** `key` is the position of a column that every row fills, with values that look alike. */
  constructor(
    private readonly path: string,
    private readonly separator: string,
    private readonly header: Row,
    private readonly key: number,
  ) {
    // The parser leaves the quotes on a cell that goes on after its closing quote.
    this.opensLaterCell = new RegExp(`^"[^"]*(?:[\\r\\n]|[${separator}] *)"[^\\s"]`);
    this.kinds = header.cells.map(() => new Set());
    this.narrowest = header.cells.findLastIndex(Boolean) + 1;
    this.checkQuotes(header);
  }

  add(row: Row): void {
    const { cells, spacedAt } = row;
    this.counts.rows++;
    this.keyShapes.add(shapeOf(cells[this.key] ?? ''));
    if (!this.checkQuotes(row)) this.narrowest = Math.min(this.narrowest, Math.max(2, cells.length));
    const hasSurplus = cells.length > this.header.cells.length;
    const spaced = spacedAt.find((column) => this.followsText(cells, column));
    if (hasSurplus) this.doubt('surplus', row, cells.findLastIndex(Boolean));
    if (spaced !== undefined) this.doubt('spaced', row, spaced);
    if (hasSurplus || spaced !== undefined) return;
    for (const [column, kinds] of this.kinds.entries()) {
      if (kinds.size < MOST_VALUES) kinds.add(kindOf(cells[column] ?? ''));
    }
  }

  finish(): void {
    const merged = this.longCells.find((cell) => this.holdsRows(cell));
    if (merged) throw this.unclosed(merged.number, merged.column);
    for (const sign of ['surplus', 'spaced'] as const) {
      // What most rows do is the file's style.
      if (this.counts[sign] > this.counts.rows / 2) continue;
      const shifted = this.oddCells[sign].find((cell) => this.isForeign(cell));
      if (!shifted) continue;
      throw new BadFileError(
        `${this.path}, row ${shifted.number}, column ${shifted.column + 1}: a separator within a cell seems to have ` +
          'pushed this one out of its column. Put quotes around the cell that holds the separator. If the row is ' +
          `right, take out ${sign === 'spaced' ? 'the space before this cell' : 'the extra separator at its end'}.`,
      );
    }
  }

  /** Refuses a quote that only the opening quote of a later cell closes. Returns whether a cell has several lines. */
  private checkQuotes({ number, untidied }: Row): boolean {
    let isLong = false;
    for (const [column, cell] of untidied.entries()) {
      if (this.opensLaterCell.test(cell)) throw this.unclosed(number, column);
      if (!/[\r\n]/.test(cell)) continue;
      isLong = true;
      if (!cell.includes(this.separator) || this.longCells.length >= MOST_DOUBTS) continue;
      const lines = cell.split(/[\r\n]+/).map((line, at, all) => {
        const before = at === 0 ? untidied.slice(0, column) : [];
        const after = at === all.length - 1 ? untidied.slice(column + 1) : [];
        const cells = [...before, ...line.split(this.separator), ...after];
        return { width: cells.length, keyShape: shapeOf(cells[this.key] ?? '') };
      });
      this.longCells.push({ number, column, lines });
    }
    return isLong;
  }

  private holdsRows({ number, lines }: LongCell): boolean {
    const [first, ...later] = lines.map(
      ({ width, keyShape }) => width >= this.narrowest && this.keyShapes.has(keyShape),
    );
    // One line of a note may look like a row by chance, so it takes two.
    const rows = later.filter(Boolean).length + Number(first || number === this.header.number);
    return rows >= 2 && rows >= lines.length / 2;
  }

  private followsText(cells: readonly string[], column: number): boolean {
    const before = cells[column - 1] ?? '';
    return column - 1 !== this.key && /\p{L}/u.test(before) && kindOf(before) !== NUMBER;
  }

  private doubt(sign: 'surplus' | 'spaced', { number, cells }: Row, column: number): void {
    this.counts[sign]++;
    if (column <= 1 || this.oddCells[sign].length >= MOST_DOUBTS) return;
    this.oddCells[sign].push({ number, column, kind: kindOf(cells[column] ?? '') });
  }

  private isForeign({ column, kind }: OddCell): boolean {
    const kinds = this.kinds[column];
    return kinds !== undefined && kinds.size < MOST_VALUES && !kinds.has(kind);
  }

  private unclosed(number: number, column: number): BadFileError {
    return new BadFileError(
      `${this.path}, row ${number}, column ${column + 1}: a quote is not closed, so the cell runs on into those after ` +
        'it. Close it, or take it out. If it is one cell of several lines, put it on one line.',
    );
  }
}
