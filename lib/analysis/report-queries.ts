import { addDays, type Period } from '../base/calendar.js';
import { sum } from '../base/numbers.js';
import { allRows, type QueryEngine } from '../query/engine.js';
import { keyOf, unnested } from '../query/sql.js';
import { viewSql } from '../views/sql.js';
import { inPeriod, isOneOf } from '../views/sql-text.js';
import type { LoggedDay, Logs } from './logged-days.js';
import type { Scope } from './scope.js';
import { addedUp } from './slices.js';
import { isOneOfDays } from './visits.js';

type Counts<Name extends string> = Readonly<Record<Name, number>>;

/** `is_own` is for the library's own collections. */
export type HourRow = Counts<'weekday' | 'hour' | 'sessions'> & { readonly is_own: boolean };
/** `searches` holds queries, in a report that counts those. */
export type TermRow = Counts<'searches' | 'visitors'> & { readonly term: string };
export type LengthRow = Counts<'band' | 'sessions'>;
/** `sessions` counts those of the hidden bands too. */
export type Lengths = Counts<'sessions'> & { readonly bands: readonly LengthRow[] };
export type CrossingRow = Counts<'sessions' | 'crossed'> & { readonly dimension: string };
export type CollectionRow = Counts<'sessions' | 'visitors'> & { readonly name: string };
export type BulkRow = Counts<'downloads' | 'visitors'> & { readonly name: string };
/** The sessions that are known to be on campus or off it, and those of them that are off it. */
export type Campus = Counts<'located' | 'off_campus'>;

/** What was done in a database on a day. `queries` and `denials` are null on a day that is not rebuilt. */
export interface DailyRow extends Counts<'uses' | 'searches'> {
  readonly name: string | null;
  /** False for a proxy's traffic without a database. True without a name is for the library's own collections. */
  readonly is_resource: boolean;
  readonly day: string;
  readonly queries: number | null;
  readonly denials: number | null;
  /** The part of `uses` that was in bulk. It is 0 on a day that is not rebuilt, and for a group. */
  readonly bulk_uses: number;
  /** Whether enough visitors viewed or downloaded for the day to be shown by itself. */
  readonly is_shown: boolean;
}

/** The session lengths, in seconds, at which the report's second and later bands of length start. */
export const LENGTH_BANDS: readonly number[] = [60, 300, 900, 1800, 3600];
const MOST_TERMS = 70;

/** A report's questions to the lake. Each counts over the whole period, since the views' months cannot be summed. */
export class Queries {
  private readonly from: string;
  private readonly enough: string;
  private readonly visitors: string;
  private readonly sessions: string;
  private readonly slices: readonly Period[];

  /** `slices` are the runs of days in which to ask for what adds up over days. */
  constructor(
    private readonly engine: QueryEngine,
    private readonly scope: Scope,
    slices: readonly Period[],
  ) {
    this.from = `FROM ${scope.requests} AS r`;
    this.enough = `HAVING ${scope.enoughVisitors}`;
    this.visitors = `count(DISTINCT ${keyOf(engine, 'visitor')}) AS visitors`;
    this.sessions = `count(DISTINCT ${keyOf(engine, 'session_id')}) AS sessions`;
    // Whether a row has enough of a group's visitors can only be told from the whole period.
    this.slices = scope.subject.group ? [scope.subject] : slices;
  }

  async daily(): Promise<DailyRow[]> {
    const { subject, settings, activity } = this.scope;
    const isResource = `(database_name IS NOT NULL OR ${isOneOf('feed', settings.collectionFeeds)})`;
    const keys = `database_name AS name, ${isResource} AS is_resource, day`;
    const isBulk = subject.group ? 'false' : `database_name IS NOT NULL AND peak_downloads > ${settings.bulkDownloads}`;
    const keyOfRow = ({ name, is_resource, day }: DailyRow): string => JSON.stringify([name, is_resource, day]);
    const rowsByKey = async (sql: string): Promise<Map<string, DailyRow>> =>
      new Map((await this.rows<DailyRow>(sql)).map((row) => [keyOfRow(row), row]));
    const rows = await this.rows<DailyRow>(`
      SELECT ${keys}, sum(uses) AS uses, sum(queries) AS queries, sum(denials) AS denials, sum(searches) AS searches,
        coalesce(sum(CASE WHEN ${isBulk} THEN uses END), 0) AS bulk_uses
      FROM ${activity} AS a GROUP BY 1, 2, 3 ORDER BY 1, 3`);
    const shown =
      subject.group &&
      (await rowsByKey(
        `SELECT ${keys} ${this.from} WHERE action IN ('view', 'download') GROUP BY 1, 2, 3 ${this.enough}`,
      ));
    // A day that is not rebuilt has no marks to count, and its uses are worked out from its requests.
    const worked = rows.some(({ queries }) => queries === null)
      ? await rowsByKey(
          `SELECT ${keys}, count(*) AS uses FROM (${this.scope.view(this.engine, 'use-requests')}) AS u GROUP BY 1, 2, 3`,
        )
      : undefined;
    return rows.map((row) => ({
      ...row,
      uses: worked ? (worked.get(keyOfRow(row))?.uses ?? 0) : row.uses,
      is_shown: shown?.has(keyOfRow(row)) ?? true,
    }));
  }

  /** Leaves out the days whose logs are scraps, since their hours would look quiet. */
  async hours({ proxy, own }: Logs = { proxy: [], own: [] }): Promise<HourRow[]> {
    const isOwn = isOneOf('feed', this.scope.settings.collectionFeeds);
    const isScrap = (days: readonly LoggedDay[]): string =>
      isOneOfDays(days.flatMap((each) => (each.isScrap ? each.day : [])));
    const rows = await this.inSlices<HourRow>(
      (slice) => `SELECT weekday, hour, ${isOwn} AS is_own, ${this.sessions} ${this.from}
        WHERE ${inPeriod(slice)} AND NOT (${isOwn} AND ${isScrap(own)}) AND NOT (NOT (${isOwn}) AND ${isScrap(proxy)})
        GROUP BY 1, 2, 3 ${this.enough}`,
    );
    return addedUp(rows, ['weekday', 'hour', 'is_own'], ['sessions']).sort(
      (a, b) => a.weekday - b.weekday || a.hour - b.hour || Number(a.is_own) - Number(b.is_own),
    );
  }

  /** A session is on campus if any of its requests is. */
  async campus(): Promise<Campus> {
    const counts = (days: Period, sign: 1 | -1): string => `
      SELECT ${sign} * count(*) AS located, ${sign} * count(CASE WHEN NOT is_on THEN 1 END) AS off_campus FROM (
        SELECT bool_or(on_campus) AS is_on ${this.from} WHERE on_campus IS NOT NULL AND ${inPeriod(days)}
        GROUP BY ${keyOf(this.engine, 'session_id')}
      ) AS s`;
    // A session may cross into a slice from the day before. Slices overlap by that day, which is then taken off once.
    const rows = await this.inSlices<Campus>(({ from, to }) => {
      if (from === undefined || from === this.scope.subject.from) return counts({ to }, 1);
      const eve = addDays(from, -1);
      return `${counts({ from: eve, to }, 1)} UNION ALL ${counts({ from: eve, to: eve }, -1)}`;
    });
    return { located: sum(rows.map((row) => row.located)), off_campus: sum(rows.map((row) => row.off_campus)) };
  }

  /**
   * Lists the commonest terms of the queries, or of all searches. Lone letters and digits are left out, as they say
   * nothing outside their phrase.
   */
  terms(of: 'queries' | 'searches'): Promise<TermRow[]> {
    const isCounted = of === 'queries' ? 'is_query' : "action = 'search'";
    const searches = `(SELECT ${keyOf(this.engine, 'visitor')} AS who, terms ${this.from} WHERE ${isCounted}) AS searched`;
    return this.rows(`SELECT term, sum(searches) AS searches, count(*) AS visitors FROM (
        SELECT term, who, count(*) AS searches FROM (${unnested(this.engine, 'who', 'terms', 'term', searches)}) AS words GROUP BY 1, 2
      ) AS by_visitor WHERE length(term) > 1 OR term > 'z'
      GROUP BY 1 HAVING count(*) >= ${this.scope.settings.minGroup} ORDER BY 2 DESC, 1 LIMIT ${MOST_TERMS}`);
  }

  async lengths(): Promise<Lengths> {
    const band = LENGTH_BANDS.map((least) => `CASE WHEN seconds >= ${least} THEN 1 ELSE 0 END`).join(' + ');
    const rows = await this.rows<LengthRow & { is_shown: boolean }>(
      `SELECT ${band} AS band, count(*) AS sessions, ${this.scope.enoughVisitors} AS is_shown
       FROM ${this.scope.sessions} AS s GROUP BY 1 ORDER BY 1`,
    );
    return {
      sessions: sum(rows.map(({ sessions }) => sessions)),
      bands: rows.filter(({ is_shown }) => is_shown).map(({ band, sessions }) => ({ band, sessions })),
    };
  }

  /** Adds up `session_crossings`, which is given the subject's sessions in the form that the engine reads fastest. */
  async crossings(): Promise<CrossingRow[]> {
    const { engine, scope } = this;
    const rows = await this.inSlices<CrossingRow>((slice) => {
      const sessions = `(SELECT * FROM ${scope.sessions} AS s WHERE served > 1 AND ${inPeriod(slice)}) AS s`;
      const columns = `0 AS month, 0 AS feed, ${keyOf(engine, 'session_id')} AS session_id`;
      const view = viewSql('session_crossings', scope.settings, {
        'session-items': unnested(engine, columns, 'items', 'id', sessions),
      });
      return `SELECT dimension, sessions, crossed FROM (${view}) AS v`;
    });
    return addedUp(rows, ['dimension'], ['sessions', 'crossed']).sort((a, b) => a.dimension.localeCompare(b.dimension));
  }

  /** Where nothing limits the report, the sessions' lists of items say the same as their requests, and are quicker to read. */
  collections(): Promise<CollectionRow[]> {
    const { engine, scope } = this;
    const ids = `${keyOf(engine, 'session_id')} AS visit, ${keyOf(engine, 'visitor')} AS who`;
    const isWholeLake = scope.isAllUse && scope.subject.from === undefined && scope.subject.to === undefined;
    const served = isWholeLake
      ? unnested(engine, ids, 'items', 'id', 'sessions')
      : `SELECT ${ids}, visitor, item_id AS id ${this.from}`;
    return this.rows(`SELECT collection AS name, count(DISTINCT visit) AS sessions, count(DISTINCT who) AS visitors
      FROM (${served}) AS served JOIN items AS i ON i.item_id = id
      WHERE collection IS NOT NULL GROUP BY 1 ${this.enough} ORDER BY 2 DESC, 1 LIMIT 10`);
  }

  bulk(): Promise<BulkRow[]> {
    return this.rows(`SELECT database_name AS name, sum(downloads) AS downloads, ${this.visitors}
      FROM (${this.scope.view(this.engine, 'bulk_downloads')}) AS v GROUP BY 1 ${this.enough} ORDER BY 2 DESC, 1`);
  }

  async isLoaded(table: 'patrons' | 'items'): Promise<boolean> {
    return (await this.rows(`SELECT 1 AS one FROM ${table} LIMIT 1`)).length > 0;
  }

  private async inSlices<Row>(sqlOf: (slice: Period) => string): Promise<Row[]> {
    const rows: Row[] = [];
    for (const slice of this.slices) rows.push(...(await this.rows<Row>(sqlOf(slice))));
    return rows;
  }

  private rows<Row>(sql: string): Promise<Row[]> {
    return allRows<Row>(this.engine, sql);
  }
}
