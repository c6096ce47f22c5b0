import { addDays, type Period, weekdayOf } from '../base/calendar.js';
import type { DayRecord } from '../lake/days.js';
import { allRows, type QueryEngine } from '../query/engine.js';
import type { ViewSettings } from '../views/settings.js';
import { viewSql } from '../views/sql.js';
import { inPeriod, isOneOf } from '../views/sql-text.js';

export interface LoggedDay {
  readonly day: string;
  /** Whether it counts towards the `coverage` of `cost_per_use`. */
  readonly isCovered: boolean;
  /** Whether its lines are only what a neighbour's log spilled over midnight, or a log that was cut short. */
  readonly isScrap: boolean;
  /** The hours of its first and last request. */
  readonly hours: readonly [first: number, last: number];
}

/** The days that have lines, in order. A proxy and a collection may have logs for different days. */
export interface Logs {
  readonly proxy: readonly LoggedDay[];
  readonly own: readonly LoggedDay[];
}

/** A day that is not covered may only have been quiet, but not if it has this many requests. */
const TOO_BUSY_TO_BE_QUIET = 50;

type DayRow = Record<'first_hour' | 'last_hour' | 'away' | 'requests', number> &
  Record<'is_own' | 'covers_day', boolean> & { day: string };

export async function logsOf(
  engine: QueryEngine,
  settings: ViewSettings,
  records: readonly DayRecord[],
  period: Period,
): Promise<Logs> {
  // The rule for a covered day looks at the rows with is_proxy. Here it judges the collections' days too.
  const rows = await allRows<DayRow>(
    engine,
    `SELECT day, is_own, min(first_hour) AS first_hour, max(last_hour) AS last_hour, sum(away_from_midnight) AS away,
       sum(requests) AS requests,
       ${viewSql('covers-day', settings)} AS covers_day
     FROM (
       SELECT *, ${isOneOf('feed', settings.collectionFeeds)} AS is_own, true AS is_proxy
       FROM (${viewSql('all-activity', settings)}\n) AS stored WHERE ${inPeriod(period)}
     ) AS counts GROUP BY 1, 2`,
  );
  const daysOf = (isOwn: boolean): LoggedDay[] => {
    const byDay = new Map(rows.filter(({ is_own }) => is_own === isOwn).map((row) => [row.day, row]));
    return records
      .filter(({ day }) => day >= (period.from ?? day) && day <= (period.to ?? day))
      .filter(({ feeds }) => Object.keys(feeds).some((feed) => settings.collectionFeeds.includes(feed) === isOwn))
      .map(({ day }) => {
        const row = byDay.get(day);
        const isScrap =
          row !== undefined && !row.covers_day && (row.away === 0 || row.requests >= TOO_BUSY_TO_BE_QUIET);
        return {
          day,
          isCovered: row?.covers_day ?? false,
          isScrap,
          hours: [row?.first_hour ?? 0, row?.last_hour ?? 23],
        };
      });
  };
  return { proxy: daysOf(false), own: daysOf(true) };
}

export const withoutScraps = (days: readonly LoggedDay[]): string[] =>
  days.filter(({ isScrap }) => !isScrap).map(({ day }) => day);

/**
 * Counts how often each hour of the week was logged, as `[weekday - 1][hour]`. Beside a day without logs, nothing shows
 * that the log ran before its first request or after its last.
 */
export function loggedHours(days: readonly LoggedDay[]): number[][] {
  const logged = new Set(days.map(({ day }) => day));
  const counts = Array.from({ length: 7 }, () => new Array<number>(24).fill(0));
  for (const { day, hours } of days.filter(({ isScrap }) => !isScrap)) {
    const [first, last] = [logged.has(addDays(day, -1)) ? 0 : hours[0], logged.has(addDays(day, 1)) ? 23 : hours[1]];
    const row = counts[weekdayOf(day) - 1] ?? [];
    for (let hour = first; hour <= last; hour++) row[hour] = (row[hour] ?? 0) + 1;
  }
  return counts;
}
