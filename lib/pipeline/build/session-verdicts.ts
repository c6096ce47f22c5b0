import type { DaySpan } from '../../base/calendar.js';
import type { Workspace } from '../../duckdb/duck.js';
import type { Act } from '../../sessions/act.js';
import type { TermJoiner } from '../../text/terms.js';
import { PeakDownloads } from './peak-downloads.js';

/** Each column that starts with `session_` is NULL where the request's own value stands. */
const shape = {
  denied: 'boolean',
  is_use: 'boolean',
  is_denial: 'boolean',
  is_query: 'boolean',
  session_served: 'boolean',
  session_product: 'label',
  session_item_id: 'text',
  session_search_text: 'text',
  session_terms: 'text',
  /** The ISSN, the ISBN and the key, with spaces between. Few rows have any, and every row pays for each column. */
  session_title: 'text',
  peak_downloads: 'integer',
} as const;

const bits = { judged: 1, served: 2, denied: 4, use: 8, denial: 16, query: 32, borrowed: 64, title: 128 } as const;

/**
 * The columns of `requests` that depend on a request's whole session. Its row may be long written by the time that the
 * session ends, so these are held by its position, mostly as bits, and written last.
 */
export class SessionVerdicts {
  private readonly flags: Uint8Array;
  private readonly peaks: PeakDownloads;
  private readonly borrowed = new Map<
    number,
    { itemId: string | null; searchText: string | null; product: string | null }
  >();
  private readonly titles = new Map<number, string>();

  constructor(
    requests: number,
    span: DaySpan,
    private readonly termsText: TermJoiner,
  ) {
    this.flags = new Uint8Array(requests);
    this.peaks = new PeakDownloads(requests, span);
  }

  addSession(visitor: string, acts: readonly Act[]): void {
    for (const act of acts) this.add(act);
    this.peaks.addSession(visitor, acts);
  }

  private add(act: Act): void {
    const { position, itemId, searchText, isProductInferred } = act;
    const hasBorrowed = act.hasBorrowed || isProductInferred;
    this.flags[position] =
      bits.judged |
      (act.served ? bits.served : 0) |
      (act.denied ? bits.denied : 0) |
      (act.isUse ? bits.use : 0) |
      (act.isDenial ? bits.denial : 0) |
      (act.isQuery ? bits.query : 0) |
      (hasBorrowed ? bits.borrowed : 0) |
      (act.hasBorrowedTitle ? bits.title : 0);
    if (act.hasBorrowedTitle) this.titles.set(position, [act.issn, act.isbn, act.titleKey].join(' '));
    if (hasBorrowed)
      this.borrowed.set(position, { itemId, searchText, product: isProductInferred ? act.subDatabase : null });
  }

  /** Writes the columns in batches of the given sizes, and returns what a query reads them from. */
  write(workspace: Workspace, batches: readonly { readonly rows: number }[]): string {
    const out = workspace.rows(shape);
    const { row } = out;
    let position = 0;
    for (const batch of batches) {
      for (const end = position + batch.rows; position < end; position++) {
        const flags = this.flags[position] ?? 0;
        row.denied.set((flags & bits.denied) !== 0);
        row.is_use.set((flags & bits.use) !== 0);
        row.is_denial.set((flags & bits.denial) !== 0);
        row.is_query.set((flags & bits.query) !== 0);
        if (flags & bits.judged) row.session_served.set((flags & bits.served) !== 0);
        row.peak_downloads.set(flags & bits.served ? this.peaks.at(position) : 0);
        const borrowed = flags & bits.borrowed ? this.borrowed.get(position) : undefined;
        if (borrowed) {
          row.session_product.set(borrowed.product);
          row.session_item_id.set(borrowed.itemId);
          row.session_search_text.set(borrowed.searchText);
          row.session_terms.set(borrowed.searchText && this.termsText(borrowed.searchText));
        }
        if (flags & bits.title) row.session_title.set(this.titles.get(position) ?? null);
        out.endRow();
      }
      out.endBatch();
    }
    return out.sql;
  }
}
