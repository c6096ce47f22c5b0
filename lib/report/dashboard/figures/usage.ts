import type { Counts, DashboardData, Monthly, Resource } from '../../../analysis/dashboard/data.js';
import { isWhole, type LoggedMonth, type MonthCount, type Trend, trendOf } from '../../../analysis/trend.js';
import type { DayCount } from '../../charts/days.js';
import type { MonthBar } from '../../charts/months.js';
import type { Period } from './scope.js';
import { added, daysByMonth, filled, within } from './series.js';

/** The days that have logs, and how many of them each of the data's months has. */
export interface Logs {
  readonly days: ReadonlySet<string>;
  readonly byMonth: readonly number[];
}

export const logsOf = (data: DashboardData, days: readonly string[]): Logs => ({
  days: new Set(days),
  byMonth: daysByMonth(data, days),
});

export const hasLogsIn = ({ byMonth }: Logs, period: Period): boolean => within(byMonth, period).some(Boolean);

/** The counts of some databases together, for each of the data's months. */
export interface Usage extends Counts {
  readonly bulk: Monthly;
}

export function usageOf({ months }: DashboardData, resources: readonly Resource[]): Usage {
  const all = (name: keyof Counts): Monthly =>
    added(
      resources.map((each) => each[name]),
      months.length,
    );
  const uses = all('uses');
  const bulk = filled(
    resources.map(({ bulkUses }) => bulkUses),
    uses.map((count) => count !== null),
  );
  return { uses, queries: all('queries'), denials: all('denials'), bulk };
}

export const monthCounts = ({ months }: DashboardData, logs: Logs, uses: Monthly, bulk: Monthly = []): MonthCount[] =>
  months.map((month, place) => ({
    month,
    loggedDays: logs.byMonth[place] ?? 0,
    count: uses[place] ?? null,
    bulk: bulk[place] ?? 0,
  }));

/** A month is set beside the one a year before only if that one has logs for every day. */
export function barsOf(counts: readonly MonthCount[], period: Period): MonthBar[] {
  const bars = counts.map((each, place) => {
    const before = counts[place - 12];
    return { ...each, yearBefore: before && isWhole(before) ? before.count : null };
  });
  return within(bars, period);
}

export const trendIn = (counts: readonly MonthCount[], { months }: Period): Trend | undefined =>
  trendOf(counts, { from: months[0], to: months.at(-1) });

export function dayCounts(data: DashboardData, logs: Logs, resources: readonly Resource[], period: Period): DayCount[] {
  const bulkDays = new Set(resources.flatMap((each) => each.bulkDays));
  const months = new Set(period.months);
  return data.quality.days.flatMap((day, place) => {
    if (!months.has(day.slice(0, 7))) return [];
    const count = resources.reduce((total, { dailyUses }) => total + (dailyUses[place] ?? 0), 0);
    return { day, count: count > 0 || logs.days.has(day) ? count : null, isBulk: bulkDays.has(place) };
  });
}

/** Leaves out the months before the first with logs and after the last, which only a vendor's report reaches. */
export function loggedSpan<Month extends LoggedMonth>(months: readonly Month[]): Month[] {
  const hasLogs = ({ loggedDays }: LoggedMonth): boolean => loggedDays > 0;
  return months.slice(Math.max(0, months.findIndex(hasLogs)), months.findLastIndex(hasLogs) + 1);
}
