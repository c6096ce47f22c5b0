import { type DaySpan, SECOND } from '../../base/calendar.js';
import type { Workspace } from '../../duckdb/duck.js';
import type { RowWriter } from '../../duckdb/row-writer.js';
import type { Act, SessionRequest } from '../../sessions/act.js';
import { OpenSession } from '../../sessions/open-session.js';
import type { SessionAssignment } from './assign-sessions.js';
import { isWithin, type ScannedBatch } from './scanned-requests.js';

const shape = {
  session_id: 'text',
  feed: 'text',
  visitor: 'text',
  visitor_kind: 'text',
  started: 'timestamp',
  ended: 'timestamp',
  seconds: 'bigint',
  requests: 'bigint',
  served: 'bigint',
  searches: 'bigint',
  landings: 'bigint',
  views: 'bigint',
  downloads: 'bigint',
  databases: 'list',
  items: 'list',
} as const;

const SURROGATE = /[\ud800-\udfff]/;

/**
 * Sorts texts by their bytes in UTF-8, as SQL does. JavaScript's own order differs only for characters beyond 16 bits.
 * DuckDB's `list_sort` cannot spill to disk, and fails on a harvester's session.
 */
function sortedByBytes(texts: string[]): string[] {
  if (!texts.some((text) => SURROGATE.test(text))) return texts.sort();
  return texts
    .map((text) => Buffer.from(text))
    .sort(Buffer.compare)
    .map(String);
}

/**
 * A day's rows of `sessions`. A session is held from its first request to its last, and then judged whole. Fragments
 * come in time order, and each keeps a visitor's requests together, so few are open at once.
 */
export class DaySessions {
  private readonly rows: RowWriter<typeof shape>;
  /** The open sessions, by their numbers. */
  private readonly open: (OpenSession | undefined)[];

  /** `onEnd` is told of each session that ends, also of one that started on the day before. */
  constructor(
    workspace: Workspace,
    private readonly span: DaySpan,
    private readonly assignment: SessionAssignment,
    private readonly onEnd: (session: OpenSession, acts: readonly Act[]) => void,
  ) {
    this.rows = workspace.rows(shape);
    this.open = new Array(assignment.sessions.length).fill(undefined);
  }

  /** The session with this number. If the request at `row` is the first to be read of it, that opens it. */
  sessionOf(number: number, feed: string, scanned: ScannedBatch, row: number): OpenSession {
    this.open[number] ??= new OpenSession(
      feed,
      scanned.visitor.copy(row),
      scanned.visitorKind.copy(row),
      this.assignment.sessions[number]?.started ?? 0,
    );
    return this.open[number];
  }

  /** Adds a request to its session, and ends the session if no more are to come. */
  add(number: number, session: OpenSession, request: SessionRequest): void {
    session.add(request);
    if (session.requests !== this.assignment.sessions[number]?.requests) return;
    this.open[number] = undefined;
    this.onEnd(session, session.close());
    if (isWithin(this.span, session.started)) this.write(session);
  }

  /** Returns a query of the rows. Call it after the last request. */
  close(): string {
    this.rows.close();
    return `FROM ${this.rows.sql}`;
  }

  private write(session: OpenSession): void {
    const { row } = this.rows;
    row.session_id.set(session.id);
    row.feed.set(session.feed);
    row.visitor.set(session.visitor);
    row.visitor_kind.set(session.visitorKind);
    row.started.set(session.started);
    row.ended.set(session.ended);
    row.seconds.set(Math.floor((session.ended - session.started) / SECOND));
    row.requests.set(session.requests);
    row.served.set(session.served);
    row.searches.set(session.searches);
    row.landings.set(session.landings);
    row.views.set(session.views);
    row.downloads.set(session.downloads);
    row.databases.set([...session.databases].sort());
    row.items.set(sortedByBytes([...session.items]));
    this.rows.endRow();
  }
}
