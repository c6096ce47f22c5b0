import type { Tags } from '../../catalog/tags.js';
import type { Column } from '../../duckdb/column.js';
import type { ColumnBuffer, RowColumn } from '../../duckdb/column-buffer.js';
import type { Workspace } from '../../duckdb/duck.js';
import { type RowWriter, withLabels } from '../../duckdb/row-writer.js';
import { requestsColumn } from '../../lake/tables.js';
import type { OpenSession } from '../../sessions/open-session.js';
import type { HostEntry } from './day-tallies.js';

const ofSession = ['session_id', 'visitor'] as const;
const labels = ['visitor_kind', 'feed', 'host', 'domain', 'site', 'database_name', 'sub_database', 'action'] as const;
const names = [...ofSession, ...labels, 'search_text', 'terms', 'item_id', 'doi', 'hour'] as const;

// Each of a Parquet file's row groups repeats all of a label's values, so a day with more sessions writes theirs as text.
const MAX_LABELLED_SESSIONS = 30_000;

/** A list is written as one text, and split in SQL. */
export const asWritten = ({ name, type }: Column): RowColumn => ({
  name,
  type: type === 'VARCHAR[]' ? 'VARCHAR' : type,
});

// Terms are often just the search, and an item's id its DOI. Then they are written once: NULL is for the same, and '' for none.
const unlessSame = (text: string | null, other: string | null): string | null => (text === other ? null : (text ?? ''));
const orSame = (column: string, other: string): string => `nullif(coalesce(${column}, ${other}), '')`;

/** For `REPLACE`: the columns that are not written as `requests` has them. */
export const AS_STORED = `string_split(${orSame('terms', 'search_text')}, ' ') AS terms, ${orSame('item_id', 'doi')} AS item_id`;

type Code = number | null;

/** The codes of a host's labels, which spare a look-up for each row. */
export type HostCodes = Readonly<Record<'feed' | 'host' | 'domain' | 'site', Code>>;
export type SessionCodes = Readonly<Record<'id' | 'visitor' | 'kind', Code>>;

/** The columns that a build adds to `hits`. A batch's rows may be set in any order. */
export class TagColumns {
  readonly rows: RowWriter;
  private readonly labelsSessions: boolean;
  private readonly cells: Readonly<Record<(typeof names)[number], ColumnBuffer>>;

  constructor(workspace: Workspace, sessions: number) {
    this.labelsSessions = sessions <= MAX_LABELLED_SESSIONS;
    const columns = names.map(requestsColumn).map(asWritten);
    this.rows = workspace.rows(withLabels(columns, this.labelsSessions ? [...ofSession, ...labels] : labels));
    this.cells = Object.fromEntries(names.map((name) => [name, this.rows.column(name)])) as TagColumns['cells'];
  }

  hostCodes({ feed, host, domain, site }: HostEntry): HostCodes {
    const { cells } = this;
    return {
      feed: cells.feed.codeOf(feed),
      host: host === null ? null : cells.host.codeOf(host),
      domain: domain === null ? null : cells.domain.codeOf(domain),
      site: site === null ? null : cells.site.codeOf(site),
    };
  }

  sessionCodes({ id, visitor, visitorKind }: OpenSession): SessionCodes {
    const { cells, labelsSessions } = this;
    return {
      id: labelsSessions ? cells.session_id.codeOfNew(id) : null,
      visitor: labelsSessions ? cells.visitor.codeOf(visitor) : null,
      kind: cells.visitor_kind.codeOf(visitorKind),
    };
  }

  setHost(row: number, codes: HostCodes, hour: number): void {
    const { cells } = this;
    cells.feed.setInteger(row, codes.feed);
    cells.host.setInteger(row, codes.host);
    cells.domain.setInteger(row, codes.domain);
    cells.site.setInteger(row, codes.site);
    cells.hour.setInteger(row, hour);
  }

  setSession(row: number, session: OpenSession, codes: SessionCodes): void {
    const { cells } = this;
    if (this.labelsSessions) {
      cells.session_id.setInteger(row, codes.id);
      cells.visitor.setInteger(row, codes.visitor);
    } else {
      cells.session_id.setText(row, session.id);
      cells.visitor.setText(row, session.visitor);
    }
    cells.visitor_kind.setInteger(row, codes.kind);
  }

  setTags(row: number, tags: Tags, terms: string | null): void {
    const { cells } = this;
    cells.database_name.setLabel(row, tags.database);
    cells.sub_database.setLabel(row, tags.subDatabase);
    cells.action.setLabel(row, tags.action);
    cells.search_text.setText(row, tags.searchText);
    cells.terms.setText(row, unlessSame(terms, tags.searchText));
    cells.item_id.setText(row, unlessSame(tags.itemId, tags.doi));
    cells.doi.setText(row, tags.doi);
  }
}
