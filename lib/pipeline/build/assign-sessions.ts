import type { DaySpan } from '../../base/calendar.js';
import { type Config, defaultFeed, type Feed } from '../../config/config.js';
import { sqlText, type Workspace } from '../../duckdb/duck.js';
import { type Batch, readBatches } from '../../duckdb/row-reader.js';
import { DuplicateFinder, NONE } from '../../sessions/duplicates.js';
import { sessionStarts } from '../../sessions/sessions.js';

/** In place of a session's number: the request repeats another, and is in no session. */
export const DUPLICATE = -1;
/** In place of a session's number: the request's session lies wholly in another day. */
export const ELSEWHERE = -2;

export interface AssignedSession {
  /** The time of its first request. */
  readonly started: number;
  /** How many requests it has. */
  readonly requests: number;
}

/** Which rows of `scanned_requests` are duplicates, and the sessions of the others. */
export interface SessionAssignment {
  /** By a request's position: its session's number, `DUPLICATE` or `ELSEWHERE`. */
  readonly sessionOfRequest: Int32Array;
  /** By a request's position: the largest size of it and its duplicates. A file's first fetch is often cut short. */
  readonly largestSize: Int32Array;
  /** The sessions that touch the day, by their numbers. */
  readonly sessions: readonly AssignedSession[];
}

/**
 * Only numbers are sorted: moving whole rows would take four times as long. The keys are narrow, as DuckDB sorts
 * those of up to 24 bytes sooner, so times count from the day's start. Visitors, and the URLs of one visitor's last
 * seconds, are told apart by hashes. Ties break on content, so that the order of arrival cannot choose which of two
 * duplicates stays.
 */
function byVisitor({ feeds }: Config, { start }: DaySpan): string {
  return `
    SELECT visitor_hash, time, request_hash, CAST(position AS INTEGER) AS position, size, feed_index
    FROM (
      SELECT row_number() OVER () - 1 AS position,
        hash(visitor, feed) AS visitor_hash,
        hash(url, via_login, success) AS request_hash,
        CAST(epoch_ms(ts) - (${start}) AS INTEGER) AS time,
        CAST(least(coalesce(bytes, 0), ${2 ** 31 - 1}) AS INTEGER) AS size,
        CAST(hash(request_hash, bytes, status, method, referrer_host, groups, on_campus) >> 32 AS UINTEGER) AS content,
        CASE feed ${feeds.map(({ name }, index) => `WHEN ${sqlText(name)} THEN ${index}`).join(' ')} ELSE -1 END AS feed_index
      FROM scanned_requests
    ) ORDER BY visitor_hash, time, size DESC, content`;
}

/** One visitor's requests, as far as they have been read. Only numbers are held, so a very busy visitor fits. */
interface VisitorRequests {
  readonly visitorHash: bigint;
  readonly feed: Feed;
  readonly duplicates: DuplicateFinder;
  /** Counted from the day's start. */
  readonly times: number[];
  readonly positions: number[];
  /** For each request, the position of the one that is kept of its chain of duplicates so far. */
  readonly kept: number[];
}

/** Reads the batches of `byVisitor`, and cuts each visitor's requests into sessions once it has them all. */
class SessionAssigner implements SessionAssignment {
  readonly sessionOfRequest: Int32Array;
  readonly largestSize: Int32Array;
  readonly sessions: AssignedSession[] = [];
  private visitor: VisitorRequests | undefined;

  constructor(
    requests: number,
    private readonly span: DaySpan,
    private readonly config: Config,
  ) {
    this.sessionOfRequest = new Int32Array(requests);
    this.largestSize = new Int32Array(requests);
  }

  read(batch: Batch): void {
    const visitorHashes = batch.hashes('visitor_hash');
    const requestHashes = batch.hashes('request_hash');
    const times = batch.integers('time');
    const positions = batch.integers('position');
    const sizes = batch.integers('size');
    const feedIndexes = batch.integers('feed_index');
    for (let row = 0; row < batch.rows; row++) {
      const visitorHash = visitorHashes[row] ?? 0n;
      let { visitor } = this;
      if (visitor?.visitorHash !== visitorHash) visitor = this.startVisitor(visitorHash, feedIndexes[row] ?? -1);
      this.add(visitor, times[row] ?? 0, positions[row] ?? 0, sizes[row] ?? 0, requestHashes[row] ?? 0n);
    }
  }

  private add(visitor: VisitorRequests, time: number, position: number, size: number, hash: bigint): void {
    visitor.times.push(time);
    visitor.positions.push(position);
    this.largestSize[position] = size;
    const repeated = visitor.duplicates.next(hash, visitor.times);
    let kept = position;
    if (repeated !== NONE) {
      const earlier = visitor.kept[repeated] ?? 0;
      if (visitor.feed.duplicates.keep === 'first') kept = earlier;
      this.sessionOfRequest[kept === earlier ? position : earlier] = DUPLICATE;
      this.largestSize[kept] = Math.max(size, this.largestSize[earlier] ?? 0);
    }
    visitor.kept.push(kept);
  }

  finishVisitor(): void {
    if (!this.visitor) return;
    const { sessionOfRequest, span, visitor } = this;
    const isKept = (_: number, index: number): boolean => sessionOfRequest[visitor.positions[index] ?? 0] !== DUPLICATE;
    const times = visitor.times.filter(isKept);
    const positions = visitor.positions.filter(isKept);
    const starts = sessionStarts(times, visitor.feed.sessions, [0, span.end - span.start]);
    for (let first = 0, end = 0; first < times.length; first = end) {
      const start = starts[first] ?? 0;
      while (end < times.length && starts[end] === start) end++;
      const number = this.addSession(span.start + start, span.start + (times[end - 1] ?? 0), end - first);
      for (let index = first; index < end; index++) sessionOfRequest[positions[index] ?? 0] = number;
    }
  }

  private addSession(started: number, ended: number, requests: number): number {
    if (ended < this.span.start || started >= this.span.end) return ELSEWHERE;
    return this.sessions.push({ started, requests }) - 1;
  }

  private startVisitor(visitorHash: bigint, feedIndex: number): VisitorRequests {
    this.finishVisitor();
    // A feed that has left the config keeps its rows, under the defaults.
    const feed = this.config.feeds[feedIndex] ?? defaultFeed('');
    this.visitor = {
      visitorHash,
      feed,
      duplicates: new DuplicateFinder(feed.duplicates),
      times: [],
      positions: [],
      kept: [],
    };
    return this.visitor;
  }
}

/** Finds the duplicates and the sessions among the rows of `scanned_requests`, of which there are `requests`. */
export async function assignSessions(
  workspace: Workspace,
  requests: number,
  span: DaySpan,
  config: Config,
): Promise<SessionAssignment> {
  const assigner = new SessionAssigner(requests, span, config);
  await readBatches(workspace.connection, byVisitor(config, span), (batch) => assigner.read(batch));
  assigner.finishVisitor();
  return assigner;
}
