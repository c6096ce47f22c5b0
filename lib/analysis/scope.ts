import type { Period } from '../base/calendar.js';
import type { ViewSettings } from '../views/settings.js';
import { viewSql } from '../views/sql.js';
import { inPeriod, literal } from '../views/sql-text.js';

export interface PatronGroup {
  readonly attribute: string;
  readonly value: string;
}

/** What a report is about. */
export interface Subject extends Period {
  readonly database?: string;
  readonly group?: PatronGroup;
}

/** The pieces of SQL that hold a report's queries to its subject. */
export class Scope {
  /** The condition on `requests`, or on any table with its `day`, `visitor` and `database_name`. */
  readonly condition: string;
  /** The served requests, to follow FROM. */
  readonly requests: string;
  /** The sessions that have one. */
  readonly sessions: string;
  /** In a report on a group, every row is about that group, so this hides those of too few visitors. */
  readonly enoughVisitors: string;

  constructor(
    readonly subject: Subject,
    readonly settings: ViewSettings,
  ) {
    const { database, group } = subject;
    const period = inPeriod(subject);
    const conditions = [period, ...(database === undefined ? [] : [`database_name = ${literal(database)}`])];
    if (group) {
      const members = `SELECT visitor || CAST(day AS varchar) FROM (${viewSql('grouped-requests', settings)}) AS grouped
        WHERE ${period} AND attribute = ${literal(group.attribute)} AND value = ${literal(group.value)}`;
      conditions.push(`visitor || CAST(day AS varchar) IN (${members})`);
    }
    this.condition = conditions.join(' AND ');
    this.requests = `(SELECT * FROM requests WHERE served AND ${this.condition})`;
    const isOwn = conditions.length > 1 ? ` AND session_id IN (SELECT session_id FROM ${this.requests} AS own)` : '';
    this.sessions = `(SELECT * FROM sessions WHERE served > 0 AND ${period}${isOwn})`;
    this.enoughVisitors = group ? `count(DISTINCT visitor) >= ${settings.minGroup}` : 'true';
  }

  /** A view's query, over the subject's rows alone. */
  view(name: string): string {
    return viewSql(name, this.settings).replace(
      /FROM (requests|sessions)\b( AS \w+)?/g,
      (_, table, alias) => `FROM ${table === 'requests' ? this.requests : this.sessions}${alias ?? ` AS own_${table}`}`,
    );
  }
}
