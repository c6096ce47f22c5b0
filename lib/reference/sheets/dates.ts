import { isDay, monthNamed } from '../../base/calendar.js';
import { CellError } from './amounts.js';

const fullYear = (digits: string): number => Number(digits) + (digits.length === 2 ? 2000 : 0);

function dayOf(year = '', month: string | number = '', day = ''): string | undefined {
  const text = `${fullYear(year)}-${String(month).padStart(2, '0')}-${day.padStart(2, '0')}`;
  return isDay(text) ? text : undefined;
}

interface Readings {
  readonly dayFirst?: string;
  readonly monthFirst?: string;
}

function readingsOf(cell: string): Readings {
  const text = cell
    .replace(/[T ]\d\d?:\d\d.*$/, '')
    .replace(/^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*,? /i, '')
    .replace(/(?<=\d)(?:st|nd|rd|th)\b/i, '')
    .replace(/^(\d{4})(\d\d)(\d\d)$/, '$1-$2-$3');
  const [a = '', b = '', c = '', ...more] = text.split(/[-/., ]+/);
  const either = (day: string | undefined): Readings => ({ dayFirst: day, monthFirst: day });
  if (more.length > 0) return {};
  if (a.length === 4 && /^\d/.test(a)) return either(dayOf(a, monthNamed(b) ?? b, c));
  if (monthNamed(a)) return either(dayOf(c, monthNamed(a), b));
  // Those who write dates with dots put the day first.
  if (monthNamed(b) || (text.includes('.') && c.length === 4)) return either(dayOf(c, monthNamed(b) ?? b, a));
  // 24-07-01 may have its year first or last.
  if (c.length === 2 && !text.includes('/')) return {};
  return { dayFirst: dayOf(c, b, a), monthFirst: dayOf(c, a, b) };
}

/** Whether a cell is a date, be its day or its month first. */
export function mayBeDate(cell: string): boolean {
  return Object.values(readingsOf(cell)).some(Boolean);
}

/**
 * Makes a reader of dates in the usual spellings. The file's other dates settle whether `01/07/2024` is in January or
 * July.
 */
export function dateReader(cells: readonly string[]): (cell: string) => string {
  const all = cells.map(readingsOf);
  const isDayFirst = all.some(({ dayFirst, monthFirst }) => dayFirst && !monthFirst);
  const isMonthFirst = all.some(({ dayFirst, monthFirst }) => monthFirst && !dayFirst);
  return (cell) => {
    const { dayFirst, monthFirst } = readingsOf(cell);
    const only = dayFirst ?? monthFirst;
    if (!only) throw new CellError(`"${cell}" is not a date. Write it as 2024-07-31.`);
    if (!dayFirst || !monthFirst || dayFirst === monthFirst) return only;
    if (isDayFirst !== isMonthFirst) return isDayFirst ? dayFirst : monthFirst;
    throw new CellError(`"${cell}" could be ${monthFirst} or ${dayFirst}. Write it with its year first.`);
  };
}

/** Alma may name a fiscal period by its days, as in `01/07/2024 - 30/06/2025`. This keeps their years. */
function withoutDays(cell: string, fiscalYearStart: number): string {
  const [, first, last] = /^(?:\d\d?[./]){2}(\d{4}) ?[-–] ?(?:\d\d?[./]){2}(\d{4})$/.exec(cell) ?? [];
  if (first === undefined) return cell;
  return first === last && fiscalYearStart === 1 ? first : `${first}-${last}`;
}

/** Reads a fiscal year. `2025`, `FY25` and `2024-25` all name the one that ends in 2025. */
export function fiscalYearOf(cell: string, fiscalYearStart: number): number {
  const [, first = '', second] =
    /^(?:FY[ -]?)?(\d{4}|\d\d)(?:[.,]00?| ?[-–/] ?(\d{4}|\d\d))?$/i.exec(
      withoutDays(cell, fiscalYearStart).replace(/^2[, ]0/, '20'),
    ) ?? [];
  const year = fullYear(second ?? first);
  if (!(year >= 1990 && year <= 2100) || (second !== undefined && year !== fullYear(first) + 1)) {
    throw new CellError(`"${cell}" is not a year. Write the year in which the fiscal year ends, such as 2025.`);
  }
  if (second !== undefined && fiscalYearStart === 1) {
    throw new CellError(
      `"${cell}" spans two years, but the fiscal year starts in January. Set fiscalYearStart in carrel.yaml.`,
    );
  }
  return year;
}
