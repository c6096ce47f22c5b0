import { addDays } from '../base/calendar.js';
import { allRows, type QueryEngine } from '../query/engine.js';
import { keyOf, lengthOf, unnested } from '../query/sql.js';
import { inPeriod, isOneOf, literal } from '../views/sql-text.js';
import type { Scope } from './scope.js';

export interface Visits {
  readonly visitors: number;
  readonly sessions: number;
}

export interface VisitTotals extends Visits {
  /** The sessions of signed-in visitors. */
  readonly signed_in: number;
  /** The visitors and the sessions that reached a database. */
  readonly database_visitors: number;
  readonly database_sessions: number;
}

export interface GroupRow extends Visits {
  readonly attribute: string;
  readonly value: string | null;
  /** Null in the row that sums up all databases. */
  readonly database_name: string | null;
}

/** A snapshot of the patrons, and the days that it covers. An open end is null. */
interface Snapshot {
  readonly snapshot: string;
  readonly first_day: string | null;
  readonly last_day: string | null;
  readonly aliases: number;
}

const SNAPSHOT = "coalesce(CAST(as_of AS varchar), '') AS snapshot";

/** What a session must have reached to count. `eachDatabase` counts it once for each. */
type Target = 'anything' | 'anyDatabase' | 'eachDatabase' | 'ownCollections';

export const isOneOfDays = (days: readonly string[]): string =>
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

  /** The visitors, with a patron who has signed in with and without the @domain as one. */
  async readers(): Promise<number> {
    const [row] = await allRows<{ readers: number }>(
      this.engine,
      `SELECT count(DISTINCT coalesce(p.visitor, r.visitor)) AS readers
       FROM ${this.scope.requests} AS r LEFT JOIN patrons AS p ON p.alias = r.visitor`,
    );
    return row?.readers ?? 0;
  }

  async totals(): Promise<VisitTotals> {
    const [totals] = await allRows<VisitTotals>(
      this.engine,
      `SELECT count(*) AS visitors, coalesce(sum(sessions), 0) AS sessions, coalesce(sum(signed_in), 0) AS signed_in,
         count(reaching) AS database_visitors, coalesce(sum(reaching), 0) AS database_sessions
       FROM (
         SELECT sum(sessions) AS sessions, sum(CASE WHEN visitor_kind = 'user' THEN sessions END) AS signed_in,
           sum(CASE WHEN has_database THEN sessions END) AS reaching
         FROM (${this.visits('anything')}) AS visits GROUP BY who
       ) AS by_visitor`,
    );
    return totals ?? { visitors: 0, sessions: 0, signed_in: 0, database_visitors: 0, database_sessions: 0 };
  }

  /** The row without a name is for the library's own collections. */
  databases(): Promise<(Visits & { readonly name: string | null })[]> {
    const { subject, settings } = this.scope;
    const own = `UNION ALL SELECT NULL, who, sessions FROM (${this.visits('ownCollections')}) AS own`;
    return allRows(
      this.engine,
      `SELECT database_name AS name, sum(sessions) AS sessions, count(DISTINCT who) AS visitors FROM (
         SELECT database_name, who, sessions FROM (${this.visits('eachDatabase')}) AS named
         ${settings.collectionFeeds.length > 0 ? own : ''}
       ) AS visits GROUP BY 1 HAVING count(DISTINCT who) >= ${subject.group ? this.minGroup : 0} ORDER BY 1`,
    );
  }

  /** Counts by patron group, once patrons are loaded. Each visitor's sessions are added up first, as that leaves few rows to join. */
  async groups(): Promise<GroupRow[]> {
    const snapshots = await allRows<Snapshot>(
      this.engine,
      `SELECT ${SNAPSHOT}, first_day, last_day, count(alias) AS aliases FROM patrons GROUP BY 1, 2, 3`,
    );
    // With one snapshot and one name for each patron, a visitor is one row of a group, and so need not be remembered.
    const isOneRowEach = snapshots.length === 1 && snapshots[0]?.aliases === 0;
    const cuts = snapshots.flatMap(({ first_day, last_day }) => [first_day, last_day && addDays(last_day, 1)]);
    // A join on a range of days would take longer than all the rest.
    const cases = snapshots.map(
      ({ snapshot, first_day, last_day }) =>
        `WHEN ${inPeriod({ from: first_day ?? undefined, to: last_day ?? undefined })} THEN ${literal(snapshot)}`,
    );
    const byVisitor = (target: Target, database: string): string => `
      SELECT CASE ${cases.join(' ')} END AS snapshot, who, ${database} AS database_name, sum(sessions) AS sessions
      FROM (${this.visits(target, cuts)}) AS visits WHERE visitor_kind = 'user' GROUP BY 1, 2, 3`;
    return allRows(
      this.engine,
      `SELECT * FROM (
        SELECT a.attribute, CASE WHEN p.who IS NULL THEN '(unmatched)' ELSE p.value END AS value, database_name,
          ${isOneRowEach ? 'count(*)' : 'count(DISTINCT coalesce(p.patron, v.who))'} AS visitors, sum(sessions) AS sessions
        FROM (${byVisitor('anyDatabase', 'CAST(NULL AS varchar)')} UNION ALL ${byVisitor('eachDatabase', 'database_name')}) AS v
        JOIN (SELECT DISTINCT attribute, ${SNAPSHOT} FROM patrons) AS a ON a.snapshot = v.snapshot
        LEFT JOIN (
          SELECT ${this.who} AS who, ${this.who} AS patron, attribute, value, ${SNAPSHOT} FROM patrons
          UNION ALL
          SELECT ${keyOf(this.engine, 'alias')}, ${this.who}, attribute, value, ${SNAPSHOT} FROM patrons WHERE alias IS NOT NULL
        ) AS p ON p.who = v.who AND p.attribute = a.attribute AND p.snapshot = v.snapshot
        GROUP BY 1, 2, 3
      ) AS counted WHERE visitors >= ${this.minGroup} ORDER BY 1, 5 DESC, 2 NULLS LAST, 3 NULLS LAST`,
    );
  }

  /**
   * A query with a row for each session that was served something of `target`, within the subject. A session that runs
   * into one of the days `cuts` has a row on either side of that midnight.
   */
  private visits(target: Target, cuts: readonly (string | null)[] = []): string {
    const { engine, scope } = this;
    const { from, to } = scope.subject;
    const isOwn = isOneOf('feed', scope.settings.collectionFeeds);
    const databases = lengthOf(engine, 'databases');
    const [ofRequest, ofSession] = {
      anything: ['true', 'true'],
      anyDatabase: ['database_name IS NOT NULL', `${databases} > 0`],
      eachDatabase: ['database_name IS NOT NULL', 'true'],
      ownCollections: [`${isOwn} AND database_name IS NULL`, `${isOwn} AND ${databases} = 0`],
    }[target];
    const firstDays = [...new Set([from, to && addDays(to, 1), ...cuts])].flatMap((day) => day ?? []);
    const sides = firstDays.map((day) => `, day >= DATE ${literal(day)}`).join('');
    const database = target === 'eachDatabase' ? ', database_name' : '';
    const reached = (test: string): string => (target === 'anything' ? `, ${test} AS has_database` : '');
    const fromRequests = (condition: string): string => `
      SELECT min(day) AS day, ${this.who} AS who, visitor_kind, 1 AS sessions${database}
        ${reached('bool_or(database_name IS NOT NULL)')} FROM ${scope.requests} AS r
      WHERE ${ofRequest} AND ${condition}
      GROUP BY ${keyOf(engine, 'session_id')}, ${this.who}, visitor_kind${database}${sides}`;
    if (!scope.isAllUse) return fromRequests('true');

    // No session crosses two midnights, so only one that starts on the eve of a cut can be divided by it.
    const eves = firstDays.map((day) => addDays(day, -1));
    const isOnEve = isOneOfDays(eves);
    const among = (condition: string): string => `session_id IN (SELECT session_id FROM sessions WHERE ${condition})`;
    const columns = `day, ${this.who} AS who, visitor_kind, 1 AS sessions${reached(`${databases} > 0`)}`;
    const whole = `(SELECT * FROM sessions
      WHERE served > 0 AND ${inPeriod(scope.subject)} AND NOT (${isOnEve}) AND ${ofSession}) AS whole`;
    const parts = [
      database ? unnested(engine, columns, 'databases', 'database_name', whole) : `SELECT ${columns} FROM ${whole}`,
    ];
    // The row of a collection's session that reached a database does not say whether it reached anything else.
    if (target === 'ownCollections') parts.push(fromRequests(among(`${isOwn} AND (${databases} > 0 OR ${isOnEve})`)));
    else if (eves.length > 0) parts.push(fromRequests(`${isOneOfDays([...eves, ...firstDays])} AND ${among(isOnEve)}`));
    return parts.join(' UNION ALL ');
  }
}
