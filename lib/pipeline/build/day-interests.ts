import type { DaySpan } from '../../base/calendar.js';
import type { Tags } from '../../catalog/tags.js';
import type { Workspace } from '../../duckdb/duck.js';
import type { RowWriter } from '../../duckdb/row-writer.js';
import { type Act, judge } from '../../interests/judge.js';
import type { InterestSettings } from '../../interests/settings.js';
import { type FateCounts, noFates } from '../../lake/days.js';
import { interestsTable } from '../../lake/tables.js';
import type { OpenSession } from '../../sessions/open-session.js';
import { distinct, type TermFinder } from '../../text/terms.js';

const NO_TERMS: readonly string[] = [];

/** A day's rows of `interests`. A session is judged whole, and each row belongs to the day of its own request. */
export class DayInterests {
  readonly fates: FateCounts = noFates();
  private readonly rows: RowWriter;
  private readonly acts = new Map<OpenSession, Act[]>();

  constructor(
    workspace: Workspace,
    private readonly span: DaySpan,
    private readonly settings: InterestSettings,
    private readonly termsOf: TermFinder,
  ) {
    this.rows = workspace.rows(
      interestsTable.columns.map(({ name, type }) => ({ name, type: type === 'TIMESTAMP' ? type : 'VARCHAR' })),
    );
  }

  addServed(
    session: OpenSession,
    time: number,
    url: string,
    tags: Pick<Tags, 'action' | 'database' | 'itemId'> & Partial<Tags>,
  ): void {
    const { action, database, itemId, searchText = null } = tags;
    if (action === null) return;
    const terms = action === 'search' && searchText ? distinct(this.termsOf(searchText)) : NO_TERMS;
    const act = { time, action, database, itemId, subject: itemId ?? url, searchText, terms };
    this.acts.get(session)?.push(act) ?? this.acts.set(session, [act]);
  }

  closeSession(session: OpenSession): void {
    for (const { act, fate, score, terms } of judge(this.acts.get(session) ?? [], this.settings)) {
      if (act.time < this.span.start || act.time >= this.span.end) continue;
      this.fates[fate]++;
      if (fate !== 'kept') continue;
      const row = this.rows.text(session.feed).text(session.id).text(session.visitor).timestamp(act.time);
      row.text(act.action).text(act.itemId).text(act.searchText).text(String(score));
      row
        .text(act.database)
        .text(terms.join(' ') || null)
        .endRow();
    }
    this.acts.delete(session);
  }

  /** After the last session: a query of the rows. */
  close(): string {
    this.rows.close();
    return `SELECT * REPLACE (CAST(score AS DOUBLE) AS score, string_split(terms, ' ') AS terms) FROM ${this.rows.sql}`;
  }
}
