import { BadFileError } from '../../../base/errors.js';
import { counted, grouped } from '../../../text/counts.js';
import { CellError, countOf } from '../../sheets/amounts.js';
import type { Row } from '../../sheets/csv.js';
import type { Grid } from '../../sheets/grids.js';
import { ENCODING_REMEDY } from '../../sheets/text-stream.js';
import { keyOf } from '../fields.js';
import { checkHeader } from '../header.js';
import { LIMITS, tooLarge } from '../limits.js';
import type { Item, Line, Source } from './lines.js';
import { type Columns, columnsOf, type Head } from './table-head.js';

/** Reads the rows below a table's headings. */
class RowReader {
  /** The rows whose total is not the sum of their months, and those with bytes that are not text. */
  private readonly unsummed = { count: 0, first: 0 };
  private garbled = 0;
  private hasBlanks = false;
  private last: { number: number; isShort: boolean; isUnsummed: boolean; endsOddly: boolean } | undefined;
  private readonly width: number;

  constructor(
    private readonly grid: Grid,
    private readonly headings: Row,
    private readonly columns: Columns,
  ) {
    this.width = Math.max(columns.metric, ...columns.months.map(([, at]) => at)) + 1;
  }

  /** The row's line, or nothing if it is a note, a total or a repeat of the headings. */
  lineOf(row: Row): Line | undefined {
    const { cells, number } = row;
    const { elements, metric: metricAt, total, months } = this.columns;
    const metric = cells[metricAt] ?? '';
    const isShort = cells.length < this.width;
    this.last = { number, isShort, isUnsummed: false, endsOddly: false };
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
    this.last.isUnsummed = !cells[total]?.startsWith('#') && (this.count(row, total) ?? sum) !== sum;
    if (this.last.isUnsummed && this.unsummed.count++ === 0) this.unsummed.first = number;
    this.last.endsOddly = number > this.headings.number + 1 && !this.hasBlanks && !cells[this.width - 1];
    this.hasBlanks ||= line.counts.length < months.length;
    return line;
  }

  /** Refuses a text that stops within a row, and returns the warnings. */
  finish(endsWithLine: boolean): string[] {
    const { last, unsummed } = this;
    const isOnlyUnsummed = last?.isUnsummed && unsummed.count === 1;
    if (
      last &&
      this.grid.separator &&
      (endsWithLine ? last.isShort && isOnlyUnsummed : last.endsOddly || isOnlyUnsummed)
    )
      throw new BadFileError(`${this.grid.place}, row ${last.number}: the file is cut off there. Download it again.`);
    const warnings = [
      unsummed.count > 0 &&
        `Reporting_Period_Total is not the sum of the months in ${counted(unsummed.count, 'row')}, first in row ${unsummed.first}. The months were loaded.`,
      this.garbled > 0 &&
        `Some letters in ${counted(this.garbled, 'row')} could not be read. Load it again, and ${ENCODING_REMEDY}.`,
    ];
    return warnings.filter((warning) => warning !== false);
  }

  private passOver(row: Row): undefined {
    const [first = ''] = row.cells.filter(Boolean);
    if (['reportname', 'reportid'].includes(keyOf(first)))
      throw this.refusal(row, 0, 'a second report starts here. Give each a file or a sheet of its own.');
    const isTotal = /^(?:(?:grand |sub)?totals?|sum)\b/i.test(first) || /^[\d.,]+$/.test(first);
    if (!isTotal && this.columns.months.some(([, at]) => /[1-9]/.test(row.cells[at] ?? '')))
      throw this.refusal(
        row,
        this.columns.metric,
        'the row has counts, but no metric. Fill it in, or take the row out.',
      );
    // A note has one cell, and the start of a row has several.
    if (this.last) this.last.endsOddly = this.last.isShort && !isTotal && row.cells.length > 1;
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

/** `endsWithLine` tells whether a text file's last line is complete. */
export function tableReport(place: string, grid: Grid, { header, headings }: Head, endsWithLine: boolean): Source {
  const read: Source['read'] = async (add, warn) => {
    checkHeader(place, header);
    if (!headings) {
      if (header.exceptions.length > 0) return header;
      throw new BadFileError(`${place}: it is cut off before its headings, which have Metric_Type. Download it again.`);
    }
    const columns = columnsOf(grid.place, header, headings);
    const reader = new RowReader(grid, headings, columns);
    for await (const row of grid.rows()) {
      if (row.number > LIMITS.rows) throw tooLarge(place, `${grouped(LIMITS.rows)} rows`);
      const line = row.number > headings.number ? reader.lineOf(row) : undefined;
      if (line) add(line);
    }
    for (const warning of reader.finish(endsWithLine)) warn(warning);
    return { ...header, columns: columns.months.map(([month]) => month) };
  };
  return { place, read };
}
