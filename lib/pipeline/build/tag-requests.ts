import { type DaySpan, SECOND } from '../../base/calendar.js';
import type { Tagger as HostTagger } from '../../catalog/catalog.js';
import { NO_TAGS } from '../../catalog/tags.js';
import { targetAt } from '../../catalog/target.js';
import { BATCH_ROWS } from '../../duckdb/column-buffer.js';
import type { Workspace } from '../../duckdb/duck.js';
import { readBatches } from '../../duckdb/row-reader.js';
import type { RowWriter } from '../../duckdb/row-writer.js';
import { sessionsTable } from '../../lake/tables.js';
import { LIST_SEPARATOR } from '../../sessions/item-list.js';
import { OpenSession } from '../../sessions/open-session.js';
import type { Services } from '../services.js';
import { DUPLICATE, ELSEWHERE, type Marks } from './assign-sessions.js';
import type { DayInterests } from './day-interests.js';
import type { DayTallies, HostEntry } from './day-tallies.js';
import { Hits, hitsQuery } from './scanned-requests.js';
import { asWritten, type HostCodes, type SessionCodes, TagColumns } from './tag-columns.js';

const NO_ROW = -1;

/** A host within a feed. */
interface Host {
  readonly low: number;
  readonly high: number;
  readonly entry: HostEntry;
  readonly codes: HostCodes;
  readonly tag: HostTagger;
  /** The ends of the chain of its requests in this batch. */
  firstRow: number;
  lastRow: number;
}

/** A session of which some rows are still to come. */
interface Open {
  readonly session: OpenSession;
  readonly codes: SessionCodes;
  readonly size: number;
}

class Tagger {
  /** By their numbers. Logs are nearly in time order, so few sessions are open at once. */
  private readonly open: (Open | undefined)[];
  /** By some bits of their hash, so that no row's host need be read as text. */
  private readonly hosts = new Map<number, Host>();
  private readonly hostsOfBatch = new Set<Host>();
  private readonly nextRowOfHost = new Int32Array(BATCH_ROWS);
  /** The position of the batch's first row. */
  private position = 0;
  /** By the rows' positions: 1 for a redirect that is served. That is known only at the end of its session. */
  readonly redirected: Uint8Array;
  readonly batchSizes: number[] = [];

  constructor(
    private readonly columns: TagColumns,
    private readonly sessions: RowWriter,
    private readonly marks: Marks,
    private readonly tallies: DayTallies,
    private readonly span: DaySpan,
    private readonly services: Services,
    private readonly interests: DayInterests | undefined,
  ) {
    this.open = new Array(marks.sizes.length).fill(undefined);
    this.redirected = new Uint8Array(marks.sessionOfRow.length);
  }

  /** Host by host, so that each host's rules are fetched from memory once, and not for every row. */
  read(hits: Hits, rows: number): void {
    this.groupByHost(hits, rows);
    for (const host of this.hostsOfBatch) this.tagHost(hits, host);
    this.hostsOfBatch.clear();
    this.columns.rows.endBatch(rows);
    this.batchSizes.push(rows);
    this.position += rows;
  }

  private groupByHost(hits: Hits, rows: number): void {
    for (let row = 0; row < rows; row++) {
      const mark = this.marks.sessionOfRow[this.position + row] ?? ELSEWHERE;
      if (mark === ELSEWHERE) continue;
      const host = this.hostOf(hits, row);
      const time = hits.times[row] ?? 0;
      const kept = mark !== DUPLICATE;
      if (this.inDay(time)) {
        const tally = kept ? host.entry.kept : host.entry.duplicate;
        tally.lines++;
        tally.posts += hits.isPost(row) ? 1 : 0;
        if (kept) this.columns.setHost(row, host.codes, this.services.calendar.hourOf(time));
      }
      if (!kept) continue;
      this.open[mark] ??= this.openSession(hits, row, mark, host.entry.feed);
      if (host.firstRow === NO_ROW) {
        host.firstRow = row;
        this.hostsOfBatch.add(host);
      } else this.nextRowOfHost[host.lastRow] = row;
      host.lastRow = row;
      this.nextRowOfHost[row] = NO_ROW;
    }
  }

  private tagHost(hits: Hits, host: Host): void {
    for (let row = host.firstRow; row !== NO_ROW; row = this.nextRowOfHost[row] ?? NO_ROW) this.tag(hits, row, host);
    host.firstRow = NO_ROW;
  }

  private tag(hits: Hits, row: number, host: Host): void {
    const time = hits.times[row] ?? 0;
    const number = this.marks.sessionOfRow[this.position + row] ?? 0;
    const tags = hits.withScanned(host.tag(hits.urls.read(row, targetAt)), row);
    const { session, codes, size } = this.open[number] as Open;
    session.addRequest(time);
    if (hits.isSuccess(row)) {
      session.addServed(tags);
      this.interests?.addServed(session, time, hits.urls.text(row), tags);
    } else if (tags.redirect && hits.isRedirect(row))
      session.addRedirect({ use: tags, time, url: hits.urls.text(row), row: this.position + row });
    if (session.requests === size) this.closeSession(session, number);
    if (!this.inDay(time)) return;
    this.columns.setSession(row, session, codes);
    this.columns.setTags(row, tags, tags.searchText && this.services.termsText(tags.searchText));
  }

  private hostOf(hits: Hits, row: number): Host {
    const low = hits.hostHashes[row * 2] ?? 0;
    const high = hits.hostHashes[row * 2 + 1] ?? 0;
    const known = this.hosts.get(low >> 2);
    if (known?.low === low && known.high === high) return known;
    const entry = this.tallies.entry(hits.feedAt(row), hits.hostAt(row));
    const tag = entry.host === null ? () => NO_TAGS : this.services.catalog.taggerOn(entry.host);
    const host = { low, high, entry, codes: this.columns.hostCodes(entry), tag, firstRow: NO_ROW, lastRow: NO_ROW };
    this.hosts.set(low >> 2, host);
    return host;
  }

  private inDay(time: number): boolean {
    return time >= this.span.start && time < this.span.end;
  }

  private openSession(hits: Hits, row: number, number: number, feed: string): Open {
    const session = new OpenSession(
      feed,
      hits.visitorAt(row),
      hits.kindAt(row),
      this.span.start + (this.marks.starts[number] ?? 0),
    );
    return { session, codes: this.columns.sessionCodes(session), size: this.marks.sizes[number] ?? 0 };
  }

  private closeSession(session: OpenSession, number: number): void {
    this.open[number] = undefined;
    for (const { row, time, url, use } of session.serveRedirects()) {
      this.redirected[row] = 1;
      this.interests?.addServed(session, time, url, use);
    }
    this.interests?.closeSession(session);
    const { started, ended } = session;
    if (!this.inDay(started)) return;
    const out = this.sessions.text(session.id).text(session.feed).text(session.visitor).text(session.visitorKind);
    out
      .timestamp(started)
      .timestamp(ended)
      .bigint(Math.floor((ended - started) / SECOND));
    out.bigint(session.requests).bigint(session.served);
    out.bigint(session.searches).bigint(session.landings).bigint(session.views).bigint(session.downloads);
    out.text(session.databases.sort().join(LIST_SEPARATOR) || null);
    out.encodedText(session.items.joined()).endRow();
  }
}

/** `tags` and `redirected` come in the batches that `hits` does, so DuckDB joins the three without copying them. */
export interface TaggedDay {
  /** One row for each of `hits`, in order: all NULL unless it is a request of the day. */
  readonly tags: RowWriter;
  /** One row for each of `hits`, in order: whether it is a redirect that is served. */
  readonly redirected: RowWriter;
  /** The sessions that start in the day. */
  readonly sessions: RowWriter;
}

function redirectedRows(workspace: Workspace, { redirected, batchSizes }: Tagger): RowWriter {
  const out = workspace.rows([{ name: 'redirected', type: 'BOOLEAN' }]);
  const column = out.column('redirected');
  let position = 0;
  for (const rows of batchSizes) {
    column.setBooleans(redirected.subarray(position, position + rows));
    out.endBatch(rows);
    position += rows;
  }
  return out;
}

/** Puts each row of `hits` to the catalogue, adds it to its session, and counts it in `tallies`. */
export async function tagRequests(
  workspace: Workspace,
  scanned: boolean,
  marks: Marks,
  tallies: DayTallies,
  span: DaySpan,
  services: Services,
  interests: DayInterests | undefined,
): Promise<TaggedDay> {
  const columns = new TagColumns(workspace, marks.sizes.length);
  const sessions = workspace.rows(sessionsTable.columns.map(asWritten));
  const tagger = new Tagger(columns, sessions, marks, tallies, span, services, interests);
  await readBatches(workspace.connection, hitsQuery(scanned), (batch) =>
    tagger.read(new Hits(batch, scanned), batch.rows),
  );
  sessions.close();
  return { tags: columns.rows, redirected: redirectedRows(workspace, tagger), sessions };
}
