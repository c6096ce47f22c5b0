import { allRows, type QueryEngine } from '../query/engine.js';
import { keyOf, unnested } from '../query/sql.js';
import { ITEM } from '../views/metrics.js';
import { isOneOf } from '../views/sql-text.js';
import type { Scope } from './scope.js';

type Counts<Name extends string> = Readonly<Record<Name, number>>;

export type Totals = Counts<'visitors' | 'signed_in' | 'sessions' | 'searches' | 'located' | 'off_campus'>;
export type DatabaseRow = Counts<'uses' | 'searches' | 'sessions' | 'visitors'> & { readonly name: string | null };
export type DailyRow = Counts<'uses'> & { readonly name: string | null; readonly day: string };
export type HourRow = Counts<'weekday' | 'hour' | 'sessions'>;
export type TermRow = Counts<'searches' | 'visitors'> & { readonly term: string };
export type LengthRow = Counts<'band' | 'sessions'>;
export type CrossingRow = Counts<'sessions' | 'crossed'> & { readonly dimension: string };
export type CollectionRow = Counts<'sessions' | 'visitors'> & { readonly name: string };
export type BulkRow = Counts<'downloads' | 'visitors'> & { readonly name: string };

export interface ItemRow extends Counts<'sessions' | 'visitors'> {
  readonly item_id: string;
  readonly database_name: string | null;
  readonly title: string | null;
}

export interface GroupRow extends Counts<'visitors' | 'sessions'> {
  readonly attribute: string;
  readonly value: string | null;
  /** Null in the row that sums up all databases. */
  readonly database_name: string | null;
}

/** The session lengths, in seconds, at which the report's second and later bands of length start. */
export const LENGTH_BANDS: readonly number[] = [60, 300, 900, 1800, 3600];
const MOST_TERMS = 70;
const SEARCHES = "count(CASE WHEN action = 'search' THEN 1 END) AS searches";

/** A report's questions to the lake. Each counts over the whole period, since the views' months cannot be summed. */
export class Queries {
  private readonly from: string;
  private readonly enough: string;
  private readonly visitors: string;
  private readonly sessions: string;
  /** The SQL that counts uses: items viewed or downloaded, each once per session, as `cost_per_use` counts them. */
  private readonly uses: string;
  private readonly isResource: string;

  constructor(
    private readonly engine: QueryEngine,
    private readonly scope: Scope,
  ) {
    this.from = `FROM ${scope.requests} AS r`;
    this.enough = `HAVING ${scope.enoughVisitors}`;
    this.visitors = `count(DISTINCT ${keyOf(engine, 'visitor')}) AS visitors`;
    this.sessions = `count(DISTINCT ${keyOf(engine, 'session_id')}) AS sessions`;
    const use = keyOf(engine, 'session_id', "coalesce(database_name, '')", ITEM);
    this.uses = `count(DISTINCT CASE WHEN action IN ('view', 'download') THEN ${use} END) AS uses`;
    this.isResource = `(database_name IS NOT NULL OR ${isOneOf('feed', scope.settings.collectionFeeds)})`;
  }

  async totals(): Promise<Totals> {
    const [totals] = await this.rows<Totals>(`
      SELECT ${this.visitors}, count(CASE WHEN visitor_kind = 'user' THEN 1 END) AS signed_in, count(*) AS sessions,
        coalesce(sum(searches), 0) AS searches, count(on_campus) AS located, count(CASE WHEN NOT on_campus THEN 1 END) AS off_campus
      FROM (SELECT session_id, visitor, visitor_kind, ${SEARCHES}, bool_or(on_campus) AS on_campus ${this.from} GROUP BY 1, 2, 3) AS s`);
    return totals as Totals;
  }

  /** Counts the use of each database. The row without a name is for the library's own collections. */
  databases(): Promise<DatabaseRow[]> {
    return this.rows(`SELECT database_name AS name, ${this.uses}, ${SEARCHES}, ${this.sessions}, ${this.visitors} ${this.from}
      WHERE ${this.isResource} GROUP BY 1 ${this.enough} ORDER BY 2 DESC, 4 DESC, 1`);
  }

  daily(): Promise<DailyRow[]> {
    return this.rows(`SELECT database_name AS name, day, ${this.uses} ${this.from}
      WHERE ${this.isResource} AND action IN ('view', 'download') GROUP BY 1, 2 ${this.enough} ORDER BY 1, 2`);
  }

  hours(): Promise<HourRow[]> {
    return this.rows(`SELECT weekday, hour, ${this.sessions} ${this.from} GROUP BY 1, 2 ${this.enough} ORDER BY 1, 2`);
  }

  /**
   * Lists the commonest search terms. Lone letters and digits are left out, as they say nothing outside their phrase.
   */
  terms(): Promise<TermRow[]> {
    const searches = `(SELECT ${keyOf(this.engine, 'visitor')} AS who, terms ${this.from} WHERE action = 'search') AS searched`;
    return this.rows(`SELECT term, sum(searches) AS searches, count(*) AS visitors FROM (
        SELECT term, who, count(*) AS searches FROM (${unnested(this.engine, 'who', 'terms', 'term', searches)}) AS words GROUP BY 1, 2
      ) AS by_visitor WHERE length(term) > 1 OR term > 'z'
      GROUP BY 1 HAVING count(*) >= ${this.scope.settings.minGroup} ORDER BY 2 DESC, 1 LIMIT ${MOST_TERMS}`);
  }

  /**
   * Counts visitors and sessions by patron group. Each visitor's sessions are counted first, within each snapshot of
   * the patrons, as that leaves few rows to join.
   */
  groups(): Promise<GroupRow[]> {
    return this.rows(`SELECT * FROM (
        SELECT a.attribute, CASE WHEN p.visitor IS NULL THEN '(unmatched)' ELSE p.value END AS value, database_name,
          count(DISTINCT coalesce(p.patron, v.visitor)) AS visitors, sum(sessions) AS sessions
        FROM (
          SELECT as_of, visitor, database_name, ${this.sessions} ${this.from}
          JOIN (SELECT DISTINCT as_of, first_day, last_day FROM patrons) AS a
            ON day >= coalesce(first_day, DATE '1900-01-01') AND day <= coalesce(last_day, DATE '2999-12-31')
          WHERE database_name IS NOT NULL AND visitor_kind = 'user'
          GROUP BY GROUPING SETS ((as_of, visitor), (as_of, visitor, database_name))
        ) AS v
        JOIN (SELECT DISTINCT attribute, as_of FROM patrons) AS a ON a.as_of IS NOT DISTINCT FROM v.as_of
        LEFT JOIN (
          SELECT visitor, visitor AS patron, attribute, value, as_of FROM patrons
          UNION ALL SELECT alias, visitor, attribute, value, as_of FROM patrons WHERE alias IS NOT NULL
        ) AS p
          ON p.visitor = v.visitor AND p.attribute = a.attribute AND p.as_of IS NOT DISTINCT FROM v.as_of
        GROUP BY 1, 2, 3
      ) AS counted WHERE visitors >= ${this.scope.settings.minGroup} ORDER BY 1, 5 DESC, 2 NULLS LAST, 3 NULLS LAST`);
  }

  lengths(): Promise<LengthRow[]> {
    const band = LENGTH_BANDS.map((least) => `CASE WHEN seconds >= ${least} THEN 1 ELSE 0 END`).join(' + ');
    return this.rows(
      `SELECT ${band} AS band, count(*) AS sessions FROM ${this.scope.sessions} AS s GROUP BY 1 ${this.enough} ORDER BY 1`,
    );
  }

  crossings(): Promise<CrossingRow[]> {
    return this.rows(`SELECT dimension, sum(sessions) AS sessions, sum(crossed) AS crossed
      FROM (${this.scope.view(this.engine, 'session_crossings')}) AS v GROUP BY 1 ORDER BY 1`);
  }

  collections(): Promise<CollectionRow[]> {
    return this.rows(`SELECT collection AS name, ${this.sessions}, ${this.visitors} ${this.from} JOIN items AS i ON i.item_id = r.item_id
      WHERE collection IS NOT NULL GROUP BY 1 ${this.enough} ORDER BY 2 DESC, 1 LIMIT 10`);
  }

  /**
   * Ranks items by the sessions that showed interest in them if `byInterest` is set, and otherwise by all the sessions
   * that were served them.
   */
  topItems(byInterest: boolean): Promise<ItemRow[]> {
    const from = byInterest ? `FROM (SELECT * FROM interests WHERE ${this.scope.condition}) AS r` : this.from;
    return this.rows(`SELECT top.item_id, database_name, min(title) AS title, sessions, visitors FROM (
        SELECT item_id, database_name, ${this.sessions}, ${this.visitors} ${from} WHERE item_id IS NOT NULL
        GROUP BY 1, 2 ${this.enough} ORDER BY 3 DESC, 4 DESC, 1, 2 NULLS LAST LIMIT 15
      ) AS top LEFT JOIN items AS i ON i.item_id = top.item_id GROUP BY 1, 2, 4, 5 ORDER BY 4 DESC, 5 DESC, 1, 2 NULLS LAST`);
  }

  bulk(): Promise<BulkRow[]> {
    return this.rows(`SELECT database_name AS name, sum(downloads) AS downloads, ${this.visitors}
      FROM (${this.scope.view(this.engine, 'bulk_downloads')}) AS v GROUP BY 1 ${this.enough} ORDER BY 2 DESC, 1`);
  }

  async isLoaded(table: 'patrons' | 'items'): Promise<boolean> {
    return (await this.rows(`SELECT 1 AS one FROM ${table} LIMIT 1`)).length > 0;
  }

  private rows<Row>(sql: string): Promise<Row[]> {
    return allRows<Row>(this.engine, sql);
  }
}
