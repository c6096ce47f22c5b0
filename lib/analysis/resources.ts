// Adds up a report's daily rows for each database, for all of them together, and for the library's own collections.
import { addDays, type Period } from '../base/calendar.js';
import { addMonths } from '../base/month-runs.js';
import { sum } from '../base/numbers.js';
import type { DayRecord } from '../lake/days.js';
import type { QueryEngine } from '../query/engine.js';
import { type Logs, logsOf, withoutScraps } from './logged-days.js';
import type { Quality } from './quality.js';
import { type DailyRow, Queries } from './report-queries.js';
import { Scope, type Subject } from './scope.js';
import { type LoggedMonth, loggedMonths, type MonthCount } from './trend.js';
import { VisitQueries, type Visits, type VisitTotals } from './visits.js';

/** `queries` and `denials` are null if a day that they cover is not rebuilt. */
export interface Activity {
  readonly searches: number;
  readonly queries: number | null;
  readonly denials: number | null;
}

export interface Database extends Visits, Activity {
  readonly name: string;
  readonly uses: number;
  readonly usesByDay: ReadonlyMap<string, number>;
  /** The uses in bulk. A report on a group has none, since they may be one visitor's. */
  readonly bulkByDay: ReadonlyMap<string, number>;
  /** The uses of the report's months and of the year before them. A report on a group has none. */
  readonly months: readonly MonthCount[];
}

export interface Resources {
  readonly logs: Logs;
  /** The most used first. */
  readonly databases: readonly Database[];
  /** All databases together, with those that a report on a group hides. It is undefined if too few reached one. */
  readonly allDatabases: Database | undefined;
  readonly ownCollections: Database | undefined;
}

export function activityOf(rows: readonly DailyRow[]): Activity {
  const known = (name: 'queries' | 'denials'): number | null =>
    rows.some((row) => row[name] === null) ? null : sum(rows.map((row) => row[name] ?? 0));
  return { searches: sum(rows.map(({ searches }) => searches)), queries: known('queries'), denials: known('denials') };
}

/** The key null is for the library's own collections. */
function byResource(daily: readonly DailyRow[]): Map<string | null, DailyRow[]> {
  const rows = new Map<string | null, DailyRow[]>();
  for (const row of daily) if (row.is_resource) rows.get(row.name)?.push(row) ?? rows.set(row.name, [row]);
  return rows;
}

/** Sums a count by the start of each row's day: 10 characters give days, and 7 months. */
function sums(rows: readonly DailyRow[], count: 'uses' | 'bulk_uses', characters: 7 | 10): Map<string, number> {
  const totals = new Map<string, number>();
  for (const row of rows) {
    const key = row.day.slice(0, characters);
    if (row[count] > 0) totals.set(key, (totals.get(key) ?? 0) + row[count]);
  }
  return totals;
}

/** `rows` are of the report's period, and `earlier` of the year before it. */
function resourceOf(
  name: string,
  { sessions, visitors }: Visits,
  rows: readonly DailyRow[],
  earlier: readonly DailyRow[],
  months: readonly LoggedMonth[],
): Database {
  const both = [...earlier, ...rows];
  const [uses, bulk] = [sums(both, 'uses', 7), sums(both, 'bulk_uses', 7)];
  return {
    name,
    uses: sum(rows.map((row) => row.uses)),
    ...activityOf(rows),
    sessions,
    visitors,
    usesByDay: sums(
      rows.filter(({ is_shown }) => is_shown),
      'uses',
      10,
    ),
    bulkByDay: sums(rows, 'bulk_uses', 10),
    months: months.map(({ month, loggedDays }) => ({
      month,
      loggedDays,
      count: uses.get(month) ?? (loggedDays > 0 ? 0 : null),
      bulk: bulk.get(month) ?? 0,
    })),
  };
}

/** The whole months that lie a year before the subject's, and before its first. */
function yearBefore({ from, to, group }: Subject): Required<Period> | undefined {
  if (from === undefined || group) return undefined;
  const first = from.slice(0, 7);
  const end = [first, addMonths(to?.slice(0, 7) ?? '9000-01', -11)].sort()[0];
  return { from: `${addMonths(first, -12)}-01`, to: addDays(`${end}-01`, -1) };
}

/** Counts each database, all of them together, and the library's own collections. */
export async function resourcesOf(
  engine: QueryEngine,
  scope: Scope,
  { records, quality, totals }: { records: readonly DayRecord[]; quality: Quality; totals: VisitTotals },
  daily: readonly DailyRow[],
): Promise<Resources> {
  const { subject, settings } = scope;
  const logs = await logsOf(engine, settings, records, subject);
  const before = yearBefore(subject);
  const hasBefore = before && records.some(({ day }) => day >= before.from && day <= before.to);
  const earlierLogs = hasBefore ? await logsOf(engine, settings, records, before) : undefined;
  const earlier = hasBefore
    ? await new Queries(engine, new Scope({ ...subject, ...before }, settings), []).daily()
    : [];
  const [first, last] = [hasBefore ? before.from : quality.days[0], quality.days.at(-1)];
  const monthsOf = (kind: keyof Logs): LoggedMonth[] =>
    first && last && !subject.group
      ? loggedMonths(first, last, withoutScraps([...(earlierLogs?.[kind] ?? []), ...logs[kind]]))
      : [];
  const [months, rows, earlierRows] = [monthsOf('proxy'), byResource(daily), byResource(earlier)];
  const visited = await new VisitQueries(engine, scope).databases();
  // A database that refused everything has no visits. In a report on a group, that is too few visitors to show it.
  const refusing = [...rows]
    .filter(([, own]) => !subject.group && own.some(({ denials }) => denials))
    .filter(([name]) => !visited.some((row) => row.name === name))
    .map(([name]) => ({ name, sessions: 0, visitors: 0 }));
  const all = [...visited, ...refusing];
  const resource = ({ name, ...visits }: (typeof all)[number]): Database =>
    resourceOf(
      name ?? 'Own collections',
      visits,
      rows.get(name) ?? [],
      earlierRows.get(name) ?? [],
      name === null ? monthsOf('own') : months,
    );
  const isNamed = ({ name }: { name: string | null }): boolean => name !== null;
  const reached = { visitors: totals.database_visitors, sessions: totals.database_sessions };
  return {
    logs,
    databases: all
      .filter(isNamed)
      .map(resource)
      .sort((a, b) => b.uses - a.uses || b.sessions - a.sessions),
    allDatabases:
      reached.visitors >= (subject.group ? settings.minGroup : 1)
        ? resourceOf(
            subject.database === undefined ? 'All databases' : 'The chosen databases',
            reached,
            daily.filter(isNamed),
            earlier.filter(isNamed),
            months,
          )
        : undefined,
    ownCollections: all.filter((row) => !isNamed(row)).map(resource)[0],
  };
}
