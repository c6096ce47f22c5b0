// Words a trend, for the report and the dashboard alike. A change is never given without its two periods.
import { type ComparedPeriods, daysIn, type Trend } from '../analysis/trend.js';
import { monthRuns } from '../base/month-runs.js';
import { sum } from '../base/numbers.js';
import { grouped } from '../text/counts.js';
import { listed, monthName, percent } from './words.js';

export const NO_TREND = 'No change is given, since that needs two months with logs for every day.';

/** Writes months as `Oct 2025`, or as `Jan 2025 to Mar 2025 and May 2025`. */
export function monthsName(months: readonly string[]): string {
  const runs = monthRuns(months).map(({ first, last }) =>
    first === last ? monthName(first) : `${monthName(first)} to ${monthName(last)}`,
  );
  return listed(runs, runs.length);
}

/** Writes a change as `+10%`, `−2%` or `level`, or as a dash if there is too little to tell. */
export function changeText(change: number | undefined): string {
  if (change === undefined) return '–';
  if (Math.abs(change) < 0.005) return 'level';
  return `${change > 0 ? '+' : '−'}${percent(Math.max(0.01, Math.abs(change)))}`;
}

/** Says which periods are compared, and what to bear in mind. */
export function periodsText({ kind, before, after }: ComparedPeriods): string {
  const names = `Change compares ${monthsName(after)} with ${monthsName(before)}`;
  if (kind === 'year') return `${names}. A month counts only if it has logs for every day in both years.`;
  const [first, second] = [before, after].map((months) => sum(months.map(daysIn)));
  const lengths = first === second ? '' : ` They have ${second} and ${first} days.`;
  return `${names}, the last two months with logs for every day.${lengths} No whole month has logs for the year before, so the season may explain a change.`;
}

/** Says what bulk did to a change. It is empty if there was none. */
export function bulkText({ bulk, isFromBulk, changeWithoutBulk }: Trend): string {
  if (bulk === 0) return '';
  const without = changeWithoutBulk === undefined ? '' : ` Without them: ${changeText(changeWithoutBulk)}.`;
  return `${isFromBulk ? 'Bulk downloads explain most of that.' : 'That includes bulk downloads.'}${without}`;
}

/** Such as `Uses fell from 345 in Oct 2025 to 339 in Nov 2025 (−2%).` `what` is the sentence's subject. */
export function trendText(trend: Trend, what = 'Uses'): string {
  const { countBefore, countAfter, change } = trend;
  const [before, after] = [monthsName(trend.before), monthsName(trend.after)];
  const share = change === undefined || changeText(change) === 'level' ? '' : ` (${changeText(change)})`;
  // `From A to B` cannot be read where A and B are themselves spans of months.
  if (trend.after.length > 1)
    return `${what} were ${grouped(countAfter)} in ${after}, against ${grouped(countBefore)} in ${before}${share}. ${bulkText(trend)}`.trim();
  const verb = countAfter > countBefore ? 'rose' : 'fell';
  const counts =
    countAfter === countBefore
      ? `${what} stood at ${grouped(countAfter)} both in ${before} and in ${after}.`
      : `${what} ${verb} from ${grouped(countBefore)} in ${before} to ${grouped(countAfter)} in ${after}${share}.`;
  return `${counts} ${bulkText(trend)}`.trim();
}
