import { allRows } from '../../query/engine.js';
import { viewSql } from '../../views/sql.js';
import { isOneOf } from '../../views/sql-text.js';
import type { DailyRow } from '../report-queries.js';
import type { Asking } from './asking.js';
import type { ByPeriod, Counts, Resource, Term, Visits } from './data.js';
import { ALL, type Periods, sparse } from './periods.js';

/** Some counts of one month. Those that need a rebuild are null. */
export interface MonthCounts extends Readonly<Record<keyof Counts, number | null>> {
  readonly place: number;
}

/** Adds up rows by month. A month without rows counted none if `isLogged` says so, and is otherwise unknown. */
export function countsOf(rows: readonly MonthCounts[], isLogged: readonly boolean[]): Counts {
  const monthly = (metric: keyof Counts): (number | null)[] => {
    const sums: (number | null)[] = isLogged.map((logged) => (logged ? 0 : null));
    for (const row of rows) sums[row.place] = (sums[row.place] ?? 0) + (row[metric] ?? 0);
    for (const row of rows) if (row[metric] === null) sums[row.place] = null;
    return sums;
  };
  return { uses: monthly('uses'), queries: monthly('queries'), denials: monthly('denials') };
}

export interface BulkDay {
  readonly name: string | null;
  readonly day: string;
  readonly uses: number;
}

/** The uses that `cost_per_use` leaves out of `uses_without_bulk`. */
export function bulkDaysOf({ engine, settings, hasOlderDays }: Asking): Promise<BulkDay[]> {
  const older = `UNION ALL SELECT day, database_name, uses - without_bulk FROM (${viewSql('cost-unmarked-uses', settings)}\n)
    AS older (day, database_name, sub_database, uses, without_bulk, a, b, c, d, e, f, g, h)`;
  return allRows(
    engine,
    `SELECT database_name AS name, day, sum(uses) AS uses FROM (
       SELECT day, database_name, uses FROM activity WHERE peak_downloads > ${settings.bulkDownloads}
         AND (database_name IS NOT NULL OR ${isOneOf('feed', settings.collectionFeeds)})
       ${hasOlderDays ? older : ''}
     ) AS bulk GROUP BY 1, 2 HAVING sum(uses) > 0 ORDER BY 2`,
  );
}

/** What was counted of one database, or of the library's own collections. */
export interface Counted {
  readonly name: string;
  readonly daily?: readonly DailyRow[];
  readonly bulk?: readonly BulkDay[];
  readonly visits?: ByPeriod<Visits>;
  readonly terms?: ByPeriod<readonly Term[]>;
}

/** The days and months along which a resource's counts are laid out. */
export interface Timeline {
  readonly periods: Periods;
  /** Each day's place in `quality.days`. */
  readonly days: ReadonlyMap<string, number>;
  /** For each month, whether the feeds that would show the resource have logs. */
  readonly isLogged: readonly boolean[];
}

export function resourceOf(
  { name, daily = [], bulk = [], visits = {}, terms = {} }: Counted,
  { periods, days, isLogged }: Timeline,
): Resource {
  const dailyUses: number[] = new Array(days.size).fill(0);
  const months = daily.map(({ day, uses, queries, denials }) => {
    const place = days.get(day);
    if (place !== undefined) dailyUses[place] = uses;
    return { place: periods.placeOf(day), uses, queries, denials };
  });
  const counts = countsOf(months, isLogged);
  // The queries of a day that is not rebuilt are unknown, so the terms of its periods would be short.
  const short = new Set(
    daily.flatMap(({ day, queries }) => (queries === null ? [day.slice(0, 7), periods.yearOf(day), ALL] : [])),
  );
  return {
    name,
    ...counts,
    dailyUses,
    bulkUses: sparse(bulk.map(({ day, uses }) => [periods.placeOf(day), uses])),
    bulkDays: bulk.flatMap(({ day }) => days.get(day) ?? []),
    visits,
    terms: Object.fromEntries(Object.entries(terms).filter(([period]) => !short.has(period))),
  };
}
