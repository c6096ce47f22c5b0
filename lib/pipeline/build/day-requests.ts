import { type DaySpan, weekdayOf, weekOf } from '../../base/calendar.js';
import { type TagColumn, tagFields } from '../../catalog/tags.js';
import { sqlText, type Workspace } from '../../duckdb/duck.js';
import type { RowWriter } from '../../duckdb/row-writer.js';
import { fragmentColumns } from '../../lake/fragments.js';
import type { OpenSession } from '../../sessions/open-session.js';
import type { Services } from '../services.js';
import type { SessionAssignment } from './assign-sessions.js';
import { SessionVerdicts } from './session-verdicts.js';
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
  readonly verdicts: SessionVerdicts;

  constructor(
    private readonly workspace: Workspace,
    private readonly span: DaySpan,
    { sessionOfRequest, sessions }: SessionAssignment,
    private readonly services: Pick<Services, 'calendar' | 'termsText'>,
  ) {
    this.rows = workspace.rows(shapeFor(sessions.length));
    this.verdicts = new SessionVerdicts(sessionOfRequest.length, span, services.termsText);
  }

  /** Fills the current row. */
  set({ time, host, tags }: TaggedRequest, session: OpenSession, sessionNumber: number): void {
    const { row } = this.rows;
    row.hour.set(this.services.calendar.hourOf(time));
    row.feed.setOf(host.number, host.feed);
    row.session_id.setOf(sessionNumber, session.id);
    row.visitor.setOf(sessionNumber, session.visitor);
    row.visitor_kind.setOf(sessionNumber, session.visitorKind);
    row.host.setOf(host.number, host.name);
    row.domain.setOf(host.number, host.domain);
    row.site.setOf(host.number, host.site);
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

  /** Returns a query of the rows. Call it after the last session has ended. */
  close(): string {
    this.rows.close();
    const { day } = this.span;
    const week = sqlText(weekOf(day));
    const rewritten = fragmentColumns.map(({ name }) => name).filter((name) => name in this.rows.row);
    return `
      SELECT * REPLACE (
          string_split(nullif(coalesce(session_terms, terms), ''), ' ') AS terms,
          coalesce(session_search_text, search_text) AS search_text,
          coalesce(session_item_id, item_id) AS item_id,
          coalesce(issn, nullif(split_part(session_title, ' ', 1), '')) AS issn,
          coalesce(isbn, nullif(split_part(session_title, ' ', 2), '')) AS isbn,
          coalesce(title_key, nullif(split_part(session_title, ' ', 3), '')) AS title_key,
          coalesce(CAST(session_product AS VARCHAR), CAST(sub_database AS VARCHAR)) AS sub_database
        ),
        coalesce(session_served, success) AS served, session_product IS NOT NULL AS sub_database_inferred,
        ${weekdayOf(day)} AS weekday, CAST(${week} AS ENUM (${week})) AS week
      FROM (SELECT * EXCLUDE (${rewritten}) FROM scanned_requests)
        POSITIONAL JOIN ${this.rows.sql} POSITIONAL JOIN ${this.verdicts.write(this.workspace, this.rows.batches)}
      WHERE hour IS NOT NULL`;
  }
}
