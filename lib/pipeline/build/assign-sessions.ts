import type { DaySpan } from '../../base/calendar.js';
import { type Config, defaultFeed, type Feed } from '../../config/config.js';
import { sqlText, type Workspace } from '../../duckdb/duck.js';
import { type Batch, readBatches } from '../../duckdb/row-reader.js';
import { DuplicateFinder, NONE } from '../../sessions/duplicates.js';
import { sessionStarts } from '../../sessions/sessions.js';

export const DUPLICATE = -1;
/** The row's session lies wholly in another day. */
export const ELSEWHERE = -2;

/** Which rows of `hits` are duplicates, and the sessions of the others. */
export interface Marks {
  /** For each row, in order: its session's number, `DUPLICATE` or `ELSEWHERE`. */
  readonly sessionOfRow: Int32Array;
  /** By a session's number: when it starts, counted from the day's start, and how many rows it has. */
  readonly starts: number[];
  readonly sizes: number[];
}

/**
 * Only numbers are sorted: moving whole rows would take four times as long. The keys are narrow, as DuckDB sorts
 * those of up to 24 bytes sooner, so times count from the day's start. Visitors, and the URLs of one visitor's last
 * seconds, are told apart by hashes. Ties break on content, so that the order of arrival cannot choose which of two
 * duplicates stays.
 */
function byVisitor({ feeds }: Config, { start }: DaySpan): string {
  return `
    SELECT who, time, what, CAST(position AS INTEGER), feed_index
    FROM (
      SELECT row_number() OVER () - 1 AS position, hash(visitor, feed) AS who, hash(url, via_login, success) AS what,
        CAST(epoch_ms(ts) - (${start}) AS INTEGER) AS time, CAST(least(coalesce(bytes, 0), ${2 ** 32 - 1}) AS UINTEGER) AS size,
        CAST(hash(what, bytes, status, method, referrer_host, groups, on_campus) >> 32 AS UINTEGER) AS content,
        CASE feed ${feeds.map(({ name }, index) => `WHEN ${sqlText(name)} THEN ${index}`).join(' ')} ELSE -1 END AS feed_index
      FROM hits
    ) ORDER BY who, time, size DESC, content`;
}

/** One visitor's requests, as far as they have been read. Only numbers are held, so a very busy visitor fits. */
interface Visit {
  readonly low: number;
  readonly high: number;
  readonly feed: Feed;
  readonly finder: DuplicateFinder;
  readonly times: number[];
  readonly rows: number[];
}

class Marker implements Marks {
  readonly starts: number[] = [];
  readonly sizes: number[] = [];
  private readonly midnights: readonly [start: number, end: number];
  private visit: Visit | undefined;

  constructor(
    readonly sessionOfRow: Int32Array,
    span: DaySpan,
    private readonly config: Config,
  ) {
    this.midnights = [0, (span.end - span.start) | 0];
  }

  read(batch: Batch): void {
    this.readRows(batch.halves(0), batch.integers(1), batch.halves(2), batch.integers(3), batch.integers(4));
  }

  private readRows(
    who: Int32Array,
    times: Int32Array,
    what: Int32Array,
    positions: Int32Array,
    feeds: Int32Array,
  ): void {
    for (let row = 0; row < times.length; row++) {
      const low = who[row * 2] ?? 0;
      const high = who[row * 2 + 1] ?? 0;
      let { visit } = this;
      if (!visit || visit.low !== low || visit.high !== high) visit = this.startVisit(low, high, feeds[row] ?? -1);
      visit.times.push(times[row] ?? 0);
      visit.rows.push(positions[row] ?? 0);
      const duplicate = visit.finder.next(what[row * 2] ?? 0, what[row * 2 + 1] ?? 0, visit.times);
      if (duplicate !== NONE) this.sessionOfRow[visit.rows[duplicate] ?? 0] = DUPLICATE;
    }
  }

  finishVisit(): void {
    if (!this.visit) return;
    const { sessionOfRow } = this;
    const { feed, times, rows } = this.visit;
    let kept = 0;
    for (let index = 0; index < rows.length; index++) {
      if (sessionOfRow[rows[index] ?? 0] === DUPLICATE) continue;
      rows[kept] = rows[index] ?? 0;
      times[kept++] = times[index] ?? 0;
    }
    times.length = kept;
    const startOfKept = sessionStarts(times, feed.sessions, this.midnights);
    for (let first = 0, end = 0; first < kept; first = end) {
      const start = startOfKept[first] ?? 0;
      while (end < kept && startOfKept[end] === start) end++;
      const session = this.addSession(start, times[end - 1] ?? 0, end - first);
      for (let index = first; index < end; index++) sessionOfRow[rows[index] ?? 0] = session;
    }
  }

  private addSession(start: number, last: number, size: number): number {
    if (last < this.midnights[0] || start >= this.midnights[1]) return ELSEWHERE;
    this.starts.push(start);
    return this.sizes.push(size) - 1;
  }

  private startVisit(low: number, high: number, feedIndex: number): Visit {
    this.finishVisit();
    // A feed that has left the config keeps its rows, under the defaults.
    const feed = this.config.feeds[feedIndex] ?? defaultFeed('');
    this.visit = { low, high, feed, finder: new DuplicateFinder(feed.duplicates), times: [], rows: [] };
    return this.visit;
  }
}

export async function markSessions(workspace: Workspace, rows: number, span: DaySpan, config: Config): Promise<Marks> {
  const marker = new Marker(new Int32Array(rows), span, config);
  await readBatches(workspace.connection, byVisitor(config, span), (batch) => marker.read(batch));
  marker.finishVisit();
  return marker;
}
