import { isDay, monthNamed } from '../../base/calendar.js';
import { monthRuns } from '../../base/month-runs.js';
import { LIMITS } from './limits.js';

const indexOf = (month: string): number => Number(month.slice(0, 4)) * 12 + Number(month.slice(5, 7)) - 1;

/** The months from `first` to `last`, as 2024-01. There are none if they span more than a report may. */
export function monthsBetween(first: string, last: string): string[] {
  const length = indexOf(last) - indexOf(first) + 1;
  return Array.from({ length: length > LIMITS.months ? 0 : length }, (_, at) =>
    new Date(Date.UTC(0, indexOf(first) - 1900 * 12 + at)).toISOString().slice(0, 7),
  );
}

/** Words months in order, as in `2024-01 to 2024-03, 2024-06`. */
export function monthRanges(months: readonly string[]): string {
  return monthRuns(months.toSorted())
    .map(({ first, last }) => (first === last ? first : `${first} to ${last}`))
    .join(', ');
}

function dateOf(year: string, month: string, day?: string): string[] {
  if (!/^(?:(?:19|20)?\d\d)$/.test(year)) return [];
  const text = `${year.padStart(4, '20')}-${String(monthNamed(month) ?? month).padStart(2, '0')}`;
  const whole = `${text}-${(day ?? '1').padStart(2, '0')}`;
  return isDay(whole) ? [day === undefined ? text : whole] : [];
}

/** A spreadsheet counts days from this one. */
const SERIAL_START = [1899, 11, 30] as const;

/** The ways to read a date or a month in any usual spelling, as 2024-01-31 or 2024-01. Only one like 1/2/2024 has two. */
export function readingsOf(cell: string): string[] {
  const text = cell.trim().replace(/[T ]\d\d?:\d\d.*$|^'/g, '');
  if (/^[3-6]\d{4}(?:\.\d+)?$/.test(text)) {
    const [year, month, day] = SERIAL_START;
    return [new Date(Date.UTC(year, month, day + Number.parseInt(text, 10))).toISOString().slice(0, 10)];
  }
  const parts = text.replace(/^(\d{4})(\d\d)(\d\d)?$/, '$1-$2-$3').match(/\d+|\p{L}+/gu) ?? [];
  const [a = '', b = '', c] = parts;
  if (parts.length > 3) return [];
  if (a.length === 4 && /^\d/.test(a)) return dateOf(a, b, c);
  if (c === undefined) {
    if (monthNamed(b)) return dateOf(a, b);
    return monthNamed(a) || b.length === 4 ? dateOf(b, a) : [];
  }
  return [...new Set([...dateOf(c, a, b), ...dateOf(c, b, a)])];
}

/** Reads the first or the last day of a period. Of two readings, it takes the one nearer to that end of its month. */
export function boundOf(cell: string, end: 'first' | 'last'): string | undefined {
  const byDay = readingsOf(cell).sort((a, b) => a.slice(8).localeCompare(b.slice(8)));
  return end === 'first' ? byDay[0] : byDay.at(-1);
}

/** The month that a column's heading names, if it can be told. `period` holds the months that the header gives. */
export function monthOfHeading(heading: string, period: readonly string[]): string | undefined {
  const readings = readingsOf(heading);
  const firsts = readings.filter((day) => day.endsWith('-01'));
  const [reading, other] = firsts.length > 0 ? firsts : readings;
  if (reading === undefined || other !== undefined) return undefined;
  const month = reading.slice(0, 7);
  // A spreadsheet takes Jan-22 for 22 January of the year in which it is opened.
  const mistaken = `20${reading.slice(8)}-${reading.slice(5, 7)}`;
  return !period.includes(month) && period.includes(mistaken) ? mistaken : month;
}

/** The months that a vendor's prose names. */
export function monthsInText(text: string): string[] {
  const dates = text.match(/\b\d{4}-\d\d\b|\b[a-z]{3,9}[ -]\d{4}\b(?!-)/gi) ?? [];
  return dates.flatMap(readingsOf).sort();
}
