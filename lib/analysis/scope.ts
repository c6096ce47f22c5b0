import type { Period } from '../base/calendar.js';
import type { QueryEngine } from '../query/engine.js';
import { namedQuery } from '../query/sql.js';
import { viewsNamedIn } from '../views/needed.js';
import type { ViewSettings } from '../views/settings.js';
import { viewSql } from '../views/sql.js';
import { inPeriod, isOneOf, literal } from '../views/sql-text.js';

export interface PatronGroup {
  readonly attribute: string;
  readonly value: string;
}

/** The values of `database_name` and of `sub_database` that a database, a product or a package stands for. */
export interface Members {
  readonly databases: readonly string[];
  readonly products: readonly string[];
}

/** The condition on `requests` that keeps those of the members. */
export function isOfMembers({ databases, products }: Members): string {
  const isOfDatabase = isOneOf('database_name', databases);
  return products.length === 0 ? isOfDatabase : `(${isOfDatabase} OR ${isOneOf('sub_database', products)})`;
}

/** Finds the request that a row of `interests` came from. */
const REQUEST = "session_id || CAST(ts AS varchar) || coalesce(item_id, '')";

/** What a report is about. */
export interface Subject extends Period {
  /** The name of a database, a product or a package, or a list of several in words. */
  readonly database?: string;
  /** What that name stands for. Left out, it is a database. */
  readonly members?: Members;
  /** Values of one attribute add up, and different attributes narrow. It is never empty. */
  readonly group?: readonly PatronGroup[];
}

/** The chosen values of each attribute. */
export function valuesByAttribute(group: readonly PatronGroup[] = []): Map<string, string[]> {
  const values = new Map<string, string[]>();
  for (const { attribute, value } of group)
    values.set(attribute, [...new Set([...(values.get(attribute) ?? []), value])]);
  return values;
}

/** The pieces of SQL that limit a report's queries to its period, database and patron group. */
export class Scope {
  /** The condition on `interests`. */
  readonly condition: string;
  /** The subject's served requests, as a subquery that can follow FROM. */
  readonly requests: string;
  /** The condition on `requests` that keeps the subject's, served or not. */
  readonly ofRequests: string;
  /** The subject's rows of `activity`, on any day, as a subquery that can follow FROM. A group's are counted afresh. */
  readonly activity: string;
  /** Whether the subject is all that was done in its period, and not a database or a group. */
  readonly isAllUse: boolean;
  /** The sessions that have a served request of the subject, as a subquery that can follow FROM. */
  readonly sessions: string;
  /** A HAVING condition that hides rows of too few visitors in a report on a group, where every row is about that group. */
  readonly enoughVisitors: string;

  constructor(
    readonly subject: Subject,
    readonly settings: ViewSettings,
  ) {
    const { database, group, members } = subject;
    const period = inPeriod(subject);
    const conditions = [period];
    if (database !== undefined) conditions.push(isOfMembers(members ?? { databases: [database], products: [] }));
    for (const [attribute, values] of valuesByAttribute(group)) {
      const inGroup = `SELECT visitor || CAST(day AS varchar) FROM (${viewSql('grouped-requests', settings)}) AS grouped
        WHERE ${period} AND attribute = ${literal(attribute)} AND ${isOneOf('value', values)}`;
      conditions.push(`visitor || CAST(day AS varchar) IN (${inGroup})`);
    }
    const condition = conditions.join(' AND ');
    this.ofRequests = condition;
    this.requests = `(SELECT * FROM requests WHERE served AND ${condition})`;
    this.activity = group
      ? `(${viewSql('activity-rows', settings, { activityCondition: condition })})`
      : `(SELECT * FROM (${viewSql('all-activity', settings)}\n) AS a WHERE ${condition})`;
    this.isAllUse = conditions.length === 1;
    // `interests` has no `sub_database`.
    this.condition = members?.products.length
      ? `${period} AND ${REQUEST} IN (SELECT ${REQUEST} FROM ${this.requests} AS own)`
      : condition;
    const isOwn = this.isAllUse ? '' : ` AND session_id IN (SELECT session_id FROM ${this.requests} AS own)`;
    this.sessions = `(SELECT * FROM sessions WHERE served > 0 AND ${period}${isOwn})`;
    this.enoughVisitors = group ? `count(DISTINCT visitor) >= ${settings.minGroup}` : 'true';
  }

  /** A view's query, over the subject's rows alone. */
  view(engine: QueryEngine, name: string): string {
    return this.restrict(engine, viewSql(name, this.settings));
  }

  /**
   * Limits a query to the subject without editing its text. A WITH clause around it redefines each table of usage as
   * the subject's rows of that table, so the query reads only those, however it joins or nests them. `tallies` can be
   * limited only to the period, as it knows no database or visitor. Reference tables stay whole.
   */
  restrict(engine: QueryEngine, sql: string): string {
    // Within its own definition, a name still means the real table. Those that read `requests` come before it.
    const definitions = new Map<string, string>([
      ['activity', `SELECT * FROM ${this.activity} AS own WHERE uses IS NOT NULL`],
      ['sessions', `SELECT * FROM ${this.sessions} AS own`],
      ['requests', `SELECT * FROM ${this.requests} AS own`],
      ['interests', `SELECT * FROM interests WHERE ${this.condition}`],
      ['tallies', `SELECT * FROM tallies WHERE ${inPeriod(this.subject)}`],
      // A stored view would read the real tables, so it is defined again here, after them.
      ...viewsNamedIn(sql).map((name) => [name, viewSql(name, this.settings)] as const),
    ]);
    const clauses = [...definitions].map(([name, query]) => namedQuery(engine, name, query));
    // As a subquery, `sql` may start with a WITH clause of its own.
    return `WITH ${clauses.join(',\n')}\nSELECT * FROM (\n${sql}\n) AS restricted`;
  }
}
