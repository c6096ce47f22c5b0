import { addDays } from '../base/calendar.js';
import { allRows, type QueryEngine } from '../query/engine.js';
import { keyOf, lengthOf, unnested } from '../query/sql.js';
import { inPeriod, isOneOf, literal } from '../views/sql-text.js';
import type { Scope } from './scope.js';

export interface Visits {
  readonly visitors: number;
  readonly sessions: number;
}

export interface GroupRow extends Visits {
  readonly attribute: string;
  readonly value: string | null;
  /** Null in the row that sums up all databases. */
  readonly database_name: string | null;
}

/** The first and last days of a snapshot of the patrons. An open end is null. */
type Snapshot = Readonly<Record<'first_day' | 'last_day', string | null>>;

const isOneOfDays = (days: readonly string[]): string =>
  days.length === 0 ? 'false' : `day IN (${days.map((day) => `DATE ${literal(day)}`).join(', ')})`;

/**
 * Counts a report's sessions and visitors. A session that is wholly the subject's is one row of `sessions`, so it can
 * be counted without remembering its id. Only the others are looked for among the requests.
 */
export class VisitQueries {
  private readonly who: string;
  private readonly minGroup: number;

  constructor(
    private readonly engine: QueryEngine,
    private readonly scope: Scope,
  ) {
    this.who = keyOf(engine, 'visitor');
    this.minGroup = scope.settings.minGroup;
  }

  async totals(): Promise<Visits & { readonly signed_in: number }> {
    const [totals] = await allRows<Visits & { signed_in: number }>(
      this.engine,
      `SELECT count(DISTINCT who) AS visitors, coalesce(sum(sessions), 0) AS sessions,
         coalesce(sum(CASE WHEN visitor_kind = 'user' THEN sessions END), 0) AS signed_in
       FROM (${this.visits({ byDatabase: false })}) AS visits`,
    );
    return totals ?? { visitors: 0, sessions: 0, signed_in: 0 };
  }

  /** The row without a name is for the library's own collections. */
  databases(): Promise<(Visits & { readonly name: string | null })[]> {
    const { subject, settings } = this.scope;
    const isOwn = isOneOf('feed', settings.collectionFeeds);
    // A collection's requests have no database, so each of its sessions is a visit to the library's own.
    const own = ` UNION ALL SELECT NULL, who, sessions FROM (${this.visits({ byDatabase: false })}) AS own WHERE ${isOwn}`;
    return allRows(
      this.engine,
      `SELECT database_name AS name, sum(sessions) AS sessions, count(DISTINCT who) AS visitors FROM (
         SELECT database_name, who, sessions FROM (${this.visits({ byDatabase: true })}) AS named
         ${settings.collectionFeeds.length > 0 ? own : ''}
       ) AS visits GROUP BY 1 HAVING count(DISTINCT who) >= ${subject.group ? this.minGroup : 0} ORDER BY 1`,
    );
  }

  /** Counts by patron group. Each visitor's sessions are added up first, as that leaves few rows to join. */
  async groups(): Promise<GroupRow[]> {
    const periods = 'SELECT DISTINCT as_of, first_day, last_day FROM patrons';
    const snapshots = await allRows<Snapshot>(this.engine, periods);
    const cuts = snapshots.flatMap(({ first_day, last_day }) => [first_day, last_day && addDays(last_day, 1)]);
    const byVisitor = (byDatabase: boolean): string => `
      SELECT as_of, who, ${byDatabase ? 'database_name' : 'CAST(NULL AS varchar)'} AS database_name, sum(sessions) AS sessions
      FROM (${this.visits({ byDatabase, cuts, inDatabases: true })}) AS visits
      JOIN (${periods}) AS a ON day >= coalesce(first_day, DATE '1900-01-01') AND day <= coalesce(last_day, DATE '2999-12-31')
      WHERE visitor_kind = 'user' GROUP BY 1, 2, 3`;
    return allRows(
      this.engine,
      `SELECT * FROM (
        SELECT a.attribute, CASE WHEN p.who IS NULL THEN '(unmatched)' ELSE p.value END AS value, database_name,
          count(DISTINCT coalesce(p.patron, v.who)) AS visitors, sum(sessions) AS sessions
        FROM (${byVisitor(false)} UNION ALL ${byVisitor(true)}) AS v
        JOIN (SELECT DISTINCT attribute, as_of FROM patrons) AS a ON a.as_of IS NOT DISTINCT FROM v.as_of
        LEFT JOIN (
          SELECT ${this.who} AS who, ${this.who} AS patron, attribute, value, as_of FROM patrons
          UNION ALL
          SELECT ${keyOf(this.engine, 'alias')}, ${this.who}, attribute, value, as_of FROM patrons WHERE alias IS NOT NULL
        ) AS p ON p.who = v.who AND p.attribute = a.attribute AND p.as_of IS NOT DISTINCT FROM v.as_of
        GROUP BY 1, 2, 3
      ) AS counted WHERE visitors >= ${this.minGroup} ORDER BY 1, 5 DESC, 2 NULLS LAST, 3 NULLS LAST`,
    );
  }

  /**
   * A query with a row for each session that was served something of the subject's, or for each of its databases. A
   * session that runs into one of the days `cuts` has a row on either side of that midnight. `inDatabases` leaves out
   * the sessions that reached no database.
   */
  private visits(options: { byDatabase: boolean; inDatabases?: boolean; cuts?: readonly (string | null)[] }): string {
    const { byDatabase, inDatabases = byDatabase, cuts = [] } = options;
    const { engine, scope } = this;
    const { from, to } = scope.subject;
    const firstDays = [...new Set([from, to && addDays(to, 1), ...cuts])].flatMap((day) => day ?? []);
    const eves = firstDays.map((day) => addDays(day, -1));
    const side = firstDays.map((day) => `, day >= DATE ${literal(day)}`).join('');
    const database = byDatabase ? ', database_name' : '';
    const fromRequests = (condition: string): string => `
      SELECT min(day) AS day, feed, ${this.who} AS who, visitor_kind, 1 AS sessions${database} FROM ${scope.requests} AS r
      WHERE ${condition}${inDatabases ? ' AND database_name IS NOT NULL' : ''}
      GROUP BY ${keyOf(engine, 'session_id')}, feed, ${this.who}, visitor_kind${database}${side}`;
    if (!scope.isAllUse) return fromRequests('true');

    const columns = `day, feed, ${this.who} AS who, visitor_kind, 1 AS sessions`;
    const hasDatabase = inDatabases ? ` AND ${lengthOf(engine, 'databases')} > 0` : '';
    const whole = `(SELECT * FROM sessions
      WHERE served > 0 AND ${inPeriod(scope.subject)} AND NOT (${isOneOfDays(eves)})${hasDatabase}) AS whole`;
    const fromSessions = byDatabase
      ? unnested(engine, columns, 'databases', 'database_name', whole)
      : `SELECT ${columns} FROM ${whole}`;
    if (eves.length === 0) return fromSessions;
    // No session crosses two midnights, so only one that starts on the eve of a cut can be divided by it.
    const mayBeCut = `session_id IN (SELECT session_id FROM sessions WHERE ${isOneOfDays(eves)})`;
    return `${fromSessions} UNION ALL ${fromRequests(`${isOneOfDays([...eves, ...firstDays])} AND ${mayBeCut}`)}`;
  }
}
