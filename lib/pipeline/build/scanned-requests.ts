// A build's input: the lines that the scan kept, from the day's fragments and from the edges of its neighbours'.
import type { DaySpan } from '../../base/calendar.js';
import { parquetFiles, type Workspace } from '../../duckdb/duck.js';
import type { Batch } from '../../duckdb/row-reader.js';
import type { TextColumn } from '../../duckdb/text-slots.js';
import { fragmentColumns } from '../../lake/fragments.js';

/** The local files of a day's fragments and of its neighbours', with how far beyond each midnight to read them. */
export interface DayInput {
  readonly span: DaySpan;
  readonly own: readonly string[];
  readonly neighbours: readonly string[];
  /** How many milliseconds beyond a midnight a request can change the day's duplicates or sessions. */
  readonly margin: number;
  /** Only a visitor with a request within this many milliseconds beyond a midnight is followed across it. */
  readonly nearness: number;
}

export const isWithin = ({ start, end }: DaySpan, time: number): boolean => time >= start && time < end;

/**
 * Creates the view `scanned_requests`, and returns how many rows it has. A request is known by its position in it.
 * The view is read several times and joined by position, so it is one plain scan: DuckDB may reorder a union or a join.
 */
export async function createScannedRequests(workspace: Workspace, input: DayInput): Promise<number> {
  const { span, own, neighbours, margin, nearness } = input;
  const keptIn = (paths: readonly string[]): string => `FROM ${parquetFiles(paths)} WHERE outcome IS NULL`;
  const near = (beyond: number): string =>
    `ts >= epoch_ms(${span.start - beyond}) AND ts < epoch_ms(${span.end + beyond})`;
  const files = [...own];
  if (neighbours.length > 0) {
    const nearMidnight = `SELECT visitor ${keptIn(neighbours)} AND ${near(nearness + 1)}`;
    const beyondMidnight = `${keptIn(neighbours)} AND ${near(margin + 1)} AND visitor IN (${nearMidnight})`;
    files.push(await workspace.toParquet(fragmentColumns, beyondMidnight, 'fragment'));
  }
  await workspace.run(`CREATE TEMP VIEW scanned_requests AS SELECT * EXCLUDE (outcome, lines, posts) ${keptIn(files)}`);
  const result = await workspace.connection.runAndReadAll('SELECT count(*) AS requests FROM scanned_requests');
  return Number(result.getRowObjects()[0]?.requests);
}

export const SCANNED_BATCH_QUERY = `
  SELECT CAST(epoch_ms(ts) AS DOUBLE) AS time, success, method IS NOT DISTINCT FROM 'POST' AS is_post,
    CASE WHEN NOT via_login AND coalesce(method IN ('GET', 'POST'), true) THEN coalesce(status, 0) ELSE 0 END AS status,
    CAST(hash(feed, host) >> 11 AS DOUBLE) AS host_hash, feed, host, url, visitor, visitor_kind, action, item_id, search_text
  FROM scanned_requests`;

/** A batch of `SCANNED_BATCH_QUERY`. Its texts are valid only while the batch is being read. */
export class ScannedBatch {
  readonly rows: number;
  readonly feed: TextColumn;
  readonly host: TextColumn;
  readonly url: TextColumn;
  readonly visitor: TextColumn;
  readonly visitorKind: TextColumn;
  /** The scan fills these three for a digital collection, and leaves them empty for a proxy. */
  readonly action: TextColumn;
  readonly itemId: TextColumn;
  readonly searchText: TextColumn;
  private readonly times: Float64Array;
  private readonly hostHashes: Float64Array;
  private readonly successes: Uint8Array;
  private readonly posts: Uint8Array;
  private readonly statuses: Int32Array;

  constructor(batch: Batch) {
    this.rows = batch.rows;
    this.feed = batch.texts('feed');
    this.host = batch.texts('host');
    this.url = batch.texts('url');
    this.visitor = batch.texts('visitor');
    this.visitorKind = batch.texts('visitor_kind');
    this.action = batch.texts('action');
    this.itemId = batch.texts('item_id');
    this.searchText = batch.texts('search_text');
    this.times = batch.doubles('time');
    this.hostHashes = batch.doubles('host_hash');
    this.successes = batch.booleans('success');
    this.posts = batch.booleans('is_post');
    this.statuses = batch.integers('status');
  }

  time(row: number): number {
    return this.times[row] ?? 0;
  }

  /** Stands for the feed and the host together, so that they need not be read as text for every row. */
  hostHash(row: number): number {
    return this.hostHashes[row] ?? 0;
  }

  isSuccess(row: number): boolean {
    return this.successes[row] === 1;
  }

  isPost(row: number): boolean {
    return this.posts[row] === 1;
  }

  /** The vendor's answer to a GET or a POST. It is 0 for any other request, and for a login link, which the proxy answers. */
  status(row: number): number {
    return this.statuses[row] ?? 0;
  }
}
