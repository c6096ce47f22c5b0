import { addDays, isDay, monthNamed } from '../../base/calendar.js';
import { CellError } from '../sheets/amounts.js';
import type { Row } from '../sheets/csv.js';
import { dateReader, mayBeDate } from '../sheets/dates.js';
import type { ListFile } from './list-file.js';

export const DATE_COLUMNS = ['date_first_issue_online', 'date_last_issue_online'] as const;
export type DateColumn = (typeof DATE_COLUMNS)[number];

/** The first and the last day that a cell can mean. */
type Days = readonly [first: string, last: string];

const OPEN_END = /^(?:present|current|ongoing|now|null|n\/?a|-+)?$/i;
const MOST_SPELLINGS = 100_000;

/** A list's coverage lies in the past, so the 97 that a spreadsheet leaves of a year is 1997. */
function pastYear(twoDigits: string): string {
  const year = 2000 + Number(twoDigits);
  return String(year > new Date().getUTCFullYear() + 1 ? year - 100 : year);
}

function daysOfMonth(year: string, month: number): Days | undefined {
  const start = `${year.length === 2 ? pastYear(year) : year}-${String(month).padStart(2, '0')}`;
  const last = ['31', '30', '29', '28'].map((day) => `${start}-${day}`).find(isDay);
  return last === undefined ? undefined : [`${start}-01`, last];
}

/** Reads a year or a month, such as `1997`, `1997-03`, `03/1997` or a spreadsheet's `Mar-97`. */
function daysOfPeriod(cell: string): Days | undefined {
  const [, year] = /^([12]\d{3})(?:[.,]00?)?$/.exec(cell) ?? [];
  if (year !== undefined) return [`${year}-01-01`, `${year}-12-31`];
  const parts =
    /^(?<year>[12]\d{3})[-/.](?<month>\d\d?)$/.exec(cell) ??
    /^(?<month>\d\d?)[-/.](?<year>[12]\d{3})$/.exec(cell) ??
    /^(?<month>\p{L}+)[-. ]+(?<year>\d\d|[12]\d{3})$/u.exec(cell);
  const { year: itsYear = '', month = '' } = parts?.groups ?? {};
  return parts ? daysOfMonth(itsYear, monthNamed(month) ?? Number(month)) : undefined;
}

/** Reads the dates of a list's coverage. */
export class CoverageDates {
  private readonly known = new Map<string, Days | undefined>();
  private read = dateReader([]);
  private hasSeenAll = false;

  constructor(private readonly file: ListFile) {}

  /** Returns null for an open end, and `undefined` for a cell that is no date. */
  async dayOf(row: Row, column: DateColumn): Promise<string | null | undefined> {
    const cell = this.file.sheet.cell(row, column);
    if (OPEN_END.test(cell)) return null;
    if (!this.known.has(cell)) {
      if (this.known.size >= MOST_SPELLINGS) this.known.clear();
      this.known.set(cell, daysOfPeriod(cell) ?? (await this.singleDay(cell, row, column)));
    }
    return this.known.get(cell)?.[column === 'date_first_issue_online' ? 0 : 1];
  }

  private async singleDay(cell: string, row: Row, column: DateColumn): Promise<Days | undefined> {
    // A spreadsheet writes a date that has lost its format as a count of days.
    if (/^[1-4]\d{4}$/.test(cell)) return this.singleDay(addDays('1899-12-30', Number(cell)), row, column);
    if (!mayBeDate(cell)) return undefined;
    try {
      const read = this.read(cell);
      const day = /\d{4}/.test(cell) ? read : pastYear(read.slice(2, 4)) + read.slice(4);
      return isDay(day) ? [day, day] : undefined;
    } catch (error) {
      if (!(error instanceof CellError)) throw error;
      if (this.hasSeenAll) throw this.file.sheet.refusal(row, column, error.message);
      await this.seeAll();
      return this.singleDay(cell, row, column);
    }
  }

  /** Only the list's other dates can tell whether the day or the month comes first, which takes a reading of its own. */
  private async seeAll(): Promise<void> {
    const cells = new Set<string>();
    for await (const row of this.file.rows()) {
      for (const column of DATE_COLUMNS) cells.add(this.file.sheet.cell(row, column));
      if (cells.size >= MOST_SPELLINGS) break;
    }
    this.read = dateReader([...cells]);
    this.hasSeenAll = true;
  }
}

/** The date in a file's name. KBART asks for one, as in `Vendor_Global_AllTitles_2024-07-31.txt`. */
export function dayInName(name: string): string | null {
  const found = [...name.matchAll(/(?<!\d)((?:19|20)\d\d)([-_.]?)(\d\d)\2(\d\d)(?!\d)/g)];
  return found.map(([, year, , month, day]) => `${year}-${month}-${day}`).findLast(isDay) ?? null;
}
