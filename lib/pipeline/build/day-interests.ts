import type { DaySpan } from '../../base/calendar.js';
import type { Workspace } from '../../duckdb/duck.js';
import type { RowWriter } from '../../duckdb/row-writer.js';
import { judge } from '../../interests/judge.js';
import type { InterestSettings } from '../../interests/settings.js';
import { type FateCounts, noFates } from '../../lake/days.js';
import type { Act } from '../../sessions/act.js';
import type { OpenSession } from '../../sessions/open-session.js';
import { distinct, type TermFinder } from '../../text/terms.js';
import { isWithin } from './scanned-requests.js';

const shape = {
  feed: 'text',
  session_id: 'text',
  visitor: 'text',
  ts: 'timestamp',
  action: 'text',
  item_id: 'text',
  search_text: 'text',
  score: 'double',
  database_name: 'text',
  terms: 'list',
} as const;

/** A day's rows of `interests`. A session is judged whole, and each row belongs to the day of its own request. */
export class DayInterests {
  readonly fates: FateCounts = noFates();
  private readonly rows: RowWriter<typeof shape>;

  constructor(
    workspace: Workspace,
    private readonly span: DaySpan,
    private readonly settings: InterestSettings,
    private readonly termsOf: TermFinder,
  ) {
    this.rows = workspace.rows(shape);
  }

  addSession(session: OpenSession, acts: readonly Act[]): void {
    const served = acts.flatMap(({ served, time, url, action, database, itemId, searchText }) => {
      if (!served || action === null) return [];
      const terms = action === 'search' && searchText ? distinct(this.termsOf(searchText)) : [];
      return { time, action, database, itemId, subject: itemId ?? url, searchText, terms };
    });
    const { row } = this.rows;
    for (const { act, fate, score, terms } of judge(served, this.settings)) {
      if (!isWithin(this.span, act.time)) continue;
      this.fates[fate]++;
      if (fate !== 'kept') continue;
      row.feed.set(session.feed);
      row.session_id.set(session.id);
      row.visitor.set(session.visitor);
      row.ts.set(act.time);
      row.action.set(act.action);
      row.item_id.set(act.itemId);
      row.search_text.set(act.searchText);
      row.score.set(score);
      row.database_name.set(act.database);
      row.terms.set(terms.length > 0 ? terms : null);
      this.rows.endRow();
    }
  }

  /** Returns a query of the rows. Call it after the last session has ended. */
  close(): string {
    this.rows.close();
    return `FROM ${this.rows.sql}`;
  }
}
