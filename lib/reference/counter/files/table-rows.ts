import { BadFileError } from '../../../base/errors.js';
import { counted } from '../../../text/counts.js';
import { CellError, countOf } from '../../sheets/amounts.js';
import type { Row } from '../../sheets/csv.js';
import type { Grid } from '../../sheets/grids.js';
import { ENCODING_REMEDY } from '../../sheets/text-stream.js';
import { keyOf } from '../fields.js';
import type { Item, Line } from './lines.js';
import type { Columns } from './table-head.js';

/** Whether a last row shows that its file is cut off: in any case, or only if no line end follows it. */
type Cut = 'if unended' | 'surely' | undefined;

/** Reads the rows below a table's headings. */
export class RowReader {
  /** The rows whose total is not the sum of their months. */
  private readonly unsummed = { count: 0, first: 0 };
  /** How many rows have bytes that are not text. */
  private garbled = 0;
  private hasShortRows = false;
  private last: { readonly number: number; readonly cut: Cut };
  private readonly width: number;

  /** `lacksMonths` tells whether the period has months that the headings lack. */
  constructor(
    private readonly grid: Grid,
    private readonly headings: Row,
    private readonly columns: Columns,
    lacksMonths: boolean,
  ) {
    this.width = Math.max(columns.metric, ...columns.months.map(([, at]) => at)) + 1;
    this.last = { number: headings.number, cut: lacksMonths ? 'if unended' : undefined };
  }

  /** The row's line, or nothing if it is a note, a total or a repeat of the headings. */
  lineOf(row: Row): Line | undefined {
    const { cells, number } = row;
    const { elements, metric: metricAt, total, months } = this.columns;
    const metric = cells[metricAt] ?? '';
    if (metric === this.headings.cells[metricAt] && cells.join() === this.headings.cells.join()) return undefined;
    if (metric === '') return this.passOver(row);
    this.checkCells(row);
    const item: Item = {};
    for (const [element, at] of elements) item[element] ||= cells[at];
    const line: Line = { item, metric, months: [], counts: [] };
    let sum = 0;
    for (const [month, at] of months) {
      const count = this.count(row, at);
      if (count === undefined) continue;
      line.months.push(month);
      line.counts.push(count);
      sum += count;
    }
    // A total may be a formula without a value.
    const lacking = cells[total]?.startsWith('#') ? 0 : (this.count(row, total) ?? sum) - sum;
    if (lacking !== 0 && this.unsummed.count++ === 0) this.unsummed.first = number;
    this.last = { number, cut: this.cutOf(row, lacking) };
    this.hasShortRows ||= cells.length < this.width;
    return line;
  }

  /** Refuses a text that stops within a row, and returns the warnings. */
  finish(endsWithLine: boolean): string[] {
    const { last, unsummed } = this;
    if (this.grid.separator && (last.cut === 'surely' || (last.cut === 'if unended' && !endsWithLine)))
      throw new BadFileError(`${this.grid.place}, row ${last.number}: the file is cut off there. Download it again.`);
    const warnings = [
      unsummed.count > 0 &&
        `Reporting_Period_Total is not the sum of the months in ${counted(unsummed.count, 'row')}, first in row ${unsummed.first}. The months were loaded.`,
      this.garbled > 0 &&
        `Some letters in ${counted(this.garbled, 'row')} could not be read. Load it again, and ${ENCODING_REMEDY}.`,
    ];
    return warnings.filter((warning) => warning !== false);
  }

  /** `lacking` is by how much the row's months fall short of its total. */
  private cutOf({ cells }: Row, lacking: number): Cut {
    const isShort = cells.length < this.width;
    if (lacking <= 0) return isShort && !this.hasShortRows ? 'if unended' : undefined;
    if (isShort) return this.unsummed.count === 1 ? 'surely' : 'if unended';
    const end = cells[this.width - 1] ?? '';
    return String(Number(end) + lacking).startsWith(end) ? 'if unended' : undefined;
  }

  private passOver(row: Row): undefined {
    const { cells, number } = row;
    const [first = ''] = cells.filter(Boolean);
    if (['reportname', 'reportid'].includes(keyOf(first)))
      throw this.refusal(row, 0, 'a second report starts here. Give each a file or a sheet of its own.');
    const isTotal = /^(?:(?:grand |sub)?totals?|sum)\b/i.test(first) || /^[\d.,]+$/.test(first);
    if (!isTotal && this.columns.months.some(([, at]) => /[1-9]/.test(cells[at] ?? '')))
      throw this.refusal(
        row,
        this.columns.metric,
        'the row has counts, but no metric. Fill it in, or take the row out.',
      );
    // A note stands apart from the rows, as the start of a row does not.
    this.last = {
      number,
      cut: cells.length < this.width && number === this.last.number + 1 ? 'if unended' : undefined,
    };
    return undefined;
  }

  private checkCells(row: Row): void {
    const { cells, untidied } = row;
    const beyond = cells.findLastIndex(Boolean);
    if (this.grid.separator && beyond >= this.headings.cells.length && /^\d/.test(cells[beyond] ?? ''))
      throw this.refusal(
        row,
        beyond,
        'the row has more cells than there are headings. Put quotes around a cell that holds the separator.',
      );
    for (const [, at] of this.columns.elements) {
      if (/(?:_Requests|_Investigations|_License|_Exceeded|Searches_\w+)[,;|].*[\r\n]/.test(untidied[at] ?? ''))
        throw this.refusal(row, at, 'a quote is not closed, so the cell holds other rows. Close it, or take it out.');
    }
    if (this.columns.elements.some(([, at]) => cells[at]?.includes('\ufffd'))) this.garbled++;
  }

  private count(row: Row, at: number): number | undefined {
    const cell = row.cells[at] ?? '';
    if (/^\d{1,15}$/.test(cell)) return Number(cell);
    if (cell === '' || cell === '-') return undefined;
    try {
      // In a workbook's number, a dot never marks thousands.
      if (row.numbersAt?.includes(at)) throw new CellError(`"${cell}" is not a whole number of 0 or more.`);
      return countOf(cell);
    } catch (error) {
      throw error instanceof CellError
        ? this.refusal(row, at, `${error.message} Correct it, or ask the vendor to.`)
        : error;
    }
  }

  private refusal({ number }: Row, at: number, problem: string): BadFileError {
    const heading = this.headings.cells[at];
    return new BadFileError(
      `${this.grid.place}, row ${number}, column ${at + 1}${heading ? ` (${heading})` : ''}: ${problem}`,
    );
  }
}
