// Chooses two periods that can fairly be compared. The dashboard runs this in a browser too.
import { DAY } from '../base/calendar.js';
import { addMonths } from '../base/month-runs.js';
import { sum } from '../base/numbers.js';

/** The fewest uses for which a change is given as a share. Below this, chance alone makes a large change. */
export const FEWEST_USES = 20;

export interface LoggedMonth {
  /** As `2025-10`. */
  readonly month: string;
  readonly loggedDays: number;
}

export interface MonthCount extends LoggedMonth {
  /** Null if it is unknown. */
  readonly count: number | null;
  /** The part of `count` that was in bulk. */
  readonly bulk?: number;
}

/** The first and the last month to look at, as `2025-10`. */
export interface MonthRange {
  readonly from?: string;
  readonly to?: string;
}

export interface ComparedPeriods {
  /** `year` sets months against the same months a year before, and `month` one whole month against an earlier one. */
  readonly kind: 'year' | 'month';
  readonly before: readonly string[];
  readonly after: readonly string[];
}

export interface Trend extends ComparedPeriods {
  readonly countBefore: number;
  readonly countAfter: number;
  /** 0.1 is a tenth more. It is undefined where the earlier count is too small. */
  readonly change: number | undefined;
  /** How much of the two counts together was in bulk. */
  readonly bulk: number;
  readonly changeWithoutBulk: number | undefined;
  /** Whether at least half of the difference goes once bulk is left out. */
  readonly isFromBulk: boolean;
}

export const daysIn = (month: string): number => (Date.parse(addMonths(month, 1)) - Date.parse(month)) / DAY;

export const isWhole = ({ month, loggedDays }: LoggedMonth): boolean => loggedDays >= daysIn(month);

/** Every month from that of the first day to that of the last, with how many of the `logged` days it has. */
export function loggedMonths(first: string, last: string, logged: Iterable<string>): LoggedMonth[] {
  const counts = new Map<string, number>();
  for (let month = first.slice(0, 7); month <= last.slice(0, 7); month = addMonths(month, 1)) counts.set(month, 0);
  for (const day of logged) {
    const count = counts.get(day.slice(0, 7));
    if (count !== undefined) counts.set(day.slice(0, 7), count + 1);
  }
  return [...counts].map(([month, loggedDays]) => ({ month, loggedDays }));
}

/**
 * Takes the range's last twelve months, and of those the ones that are wholly logged both then and a year before. If
 * there are none, it takes the range's last two whole months. `months` are in order, and may start before the range.
 */
export function periodsToCompare(
  months: readonly LoggedMonth[],
  { from, to }: MonthRange = {},
): ComparedPeriods | undefined {
  const whole = months.filter(isWhole).map(({ month }) => month);
  const own = whole.filter((month) => month >= (from ?? month) && month <= (to ?? month));
  const [previous, last] = [own.at(-2), own.at(-1)];
  if (last === undefined) return undefined;
  const after = own.filter((month) => month > addMonths(last, -12) && whole.includes(addMonths(month, -12)));
  if (after.length > 0) return { kind: 'year', before: after.map((month) => addMonths(month, -12)), after };
  return previous === undefined ? undefined : { kind: 'month', before: [previous], after: [last] };
}

const changeOf = (before: number, after: number): number | undefined =>
  before >= FEWEST_USES ? after / before - 1 : undefined;

/** Compares the periods that `periodsToCompare` chooses among the months whose count is known. */
export function trendOf(months: readonly MonthCount[], range: MonthRange = {}): Trend | undefined {
  const known = months.filter(({ count }) => count !== null);
  const periods = periodsToCompare(known, range);
  if (!periods) return undefined;
  const total = (period: readonly string[], part: 'count' | 'bulk'): number =>
    sum(known.filter(({ month }) => period.includes(month)).map((each) => each[part] ?? 0));
  const [countBefore, countAfter] = [total(periods.before, 'count'), total(periods.after, 'count')];
  const [bulkBefore, bulkAfter] = [total(periods.before, 'bulk'), total(periods.after, 'bulk')];
  const difference = countAfter - countBefore;
  return {
    ...periods,
    countBefore,
    countAfter,
    change: changeOf(countBefore, countAfter),
    bulk: bulkBefore + bulkAfter,
    changeWithoutBulk: changeOf(countBefore - bulkBefore, countAfter - bulkAfter),
    isFromBulk: difference !== 0 && (bulkAfter - bulkBefore) / difference >= 0.5,
  };
}
