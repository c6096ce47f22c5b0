import { type DaySpan, weekdayOf, weekOf } from '../../base/calendar.js';
import { type TagColumn, tagFields } from '../../catalog/tags.js';
import { sqlText, type Workspace } from '../../duckdb/duck.js';
import type { RowWriter } from '../../duckdb/row-writer.js';
import { fragmentColumns } from '../../lake/fragments.js';
import type { OpenSession } from '../../sessions/open-session.js';
import type { Services } from '../services.js';
import type { SessionAssignment } from './assign-sessions.js';
import type { TaggedRequest } from './tag-requests.js';

// Each of a Parquet file's row groups repeats all of a label's values, so a day with more sessions writes theirs as text.
const MAX_LABELLED_SESSIONS = 30_000;

const tagShape = Object.fromEntries(
  tagFields.map(({ column, fewValues }) => [column, fewValues ? 'label' : 'text']),
) as Record<TagColumn, 'label' | 'text'>;

/** The columns that are known as soon as a request is read. A fragment has some of them too, but not as labels. */
function shapeFor(sessions: number) {
  const perSession = sessions <= MAX_LABELLED_SESSIONS ? 'label' : 'text';
  return {
    hour: 'integer',
    feed: 'label',
    session_id: perSession,
    visitor: perSession,
    visitor_kind: 'label',
    host: 'label',
    domain: 'label',
    site: 'label',
    terms: 'text',
    ...tagShape,
  } as const;
}

/**
 * A day's rows of `requests`. A build writes only the columns that it works out, with one row for each of
 * `scanned_requests`, and DuckDB joins the two by position. A row that is left empty is not a request of the day.
 */
export class DayRequests {
  private readonly rows: RowWriter<ReturnType<typeof shapeFor>>;
  /** By a request's position: 1 for a redirect that counts as a download. */
  private readonly servedRedirects: Uint8Array;

  constructor(
    private readonly workspace: Workspace,
    private readonly span: DaySpan,
    { sessionOfRequest, sessions }: SessionAssignment,
    private readonly services: Pick<Services, 'calendar' | 'termsText'>,
  ) {
    this.rows = workspace.rows(shapeFor(sessions.length));
    this.servedRedirects = new Uint8Array(sessionOfRequest.length);
  }

  /** Fills the current row. */
  set({ time, host, tags }: TaggedRequest, session: OpenSession): void {
    const { row } = this.rows;
    row.hour.set(this.services.calendar.hourOf(time));
    row.feed.set(host.feed);
    row.session_id.set(session.id);
    row.visitor.set(session.visitor);
    row.visitor_kind.set(session.visitorKind);
    row.host.set(host.name);
    row.domain.set(host.domain);
    row.site.set(host.site);
    row.terms.set(tags.searchText && this.services.termsText(tags.searchText));
    for (const { property, column } of tagFields) {
      const value = tags[property];
      if (value !== null) row[column].set(value);
    }
  }

  endRow(): void {
    this.rows.endRow();
  }

  /** Call this where a batch of `scanned_requests` ends, so that DuckDB can join the two without copying them. */
  endBatch(): void {
    this.rows.endBatch();
  }

  /** Counts a redirect as served. Its row may be long written, as this is known only at the end of its session. */
  serveRedirect(position: number): void {
    this.servedRedirects[position] = 1;
  }

  /** Returns a query of the rows. Call it after the last session has ended. */
  close(): string {
    this.rows.close();
    const { day } = this.span;
    const week = sqlText(weekOf(day));
    const rewritten = fragmentColumns.map(({ name }) => name).filter((name) => name in this.rows.row);
    return `
      SELECT * REPLACE (string_split(nullif(terms, ''), ' ') AS terms), success OR served_redirect AS served,
        ${weekdayOf(day)} AS weekday, CAST(${week} AS ENUM (${week})) AS week
      FROM (SELECT * EXCLUDE (${rewritten}) FROM scanned_requests)
        POSITIONAL JOIN ${this.rows.sql} POSITIONAL JOIN ${this.writeSessionVerdicts()}
      WHERE hour IS NOT NULL`;
  }

  /** Writes the columns that depend on a request's whole session, in the same batches as the others. */
  private writeSessionVerdicts(): string {
    const verdicts = this.workspace.rows({ served_redirect: 'boolean' });
    let position = 0;
    for (const batch of this.rows.batches) {
      for (const end = position + batch.rows; position < end; position++) {
        verdicts.row.served_redirect.set(this.servedRedirects[position] === 1);
        verdicts.endRow();
      }
      verdicts.endBatch();
    }
    return verdicts.sql;
  }
}
