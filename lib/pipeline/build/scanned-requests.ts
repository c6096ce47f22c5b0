import type { Tags } from '../../catalog/tags.js';
import type { Batch } from '../../duckdb/row-reader.js';
import type { TextColumn, TextSpans } from '../../duckdb/text-slots.js';

/** `scanned` says whether any row has an action from the scan. If none has, their three columns are left unread. */
export function hitsQuery(scanned: boolean): string {
  return `
    SELECT CAST(epoch_ms(ts) AS DOUBLE), success, method IS NOT DISTINCT FROM 'POST',
      coalesce(status IN (302, 303, 307) AND NOT via_login AND coalesce(method IN ('GET', 'POST'), true), false),
      hash(feed, host), feed, host, url, visitor, visitor_kind${scanned ? ', action, item_id, search_text' : ''}
    FROM hits`;
}

const [FEED, HOST, URL, VISITOR, KIND] = [5, 6, 7, 8, 9];

/** A batch of `hitsQuery`. */
export class Hits {
  readonly times: Float64Array;
  readonly hostHashes: Int32Array;
  readonly urls: TextSpans;
  private readonly successes: Uint8Array;
  private readonly posts: Uint8Array;
  private readonly redirects: Uint8Array;
  private readonly visitors: TextColumn;
  private readonly kinds: TextColumn;
  private readonly collection: readonly [actions: TextSpans, items: TextSpans, searches: TextSpans] | undefined;

  constructor(
    private readonly batch: Batch,
    scanned: boolean,
  ) {
    this.times = batch.doubles(0);
    [this.successes, this.posts, this.redirects] = [batch.booleans(1), batch.booleans(2), batch.booleans(3)];
    this.hostHashes = batch.halves(4);
    this.urls = batch.texts(URL).spans();
    [this.visitors, this.kinds] = [batch.texts(VISITOR), batch.texts(KIND)];
    this.collection = scanned ? [batch.texts(10).spans(), batch.texts(11).spans(), batch.texts(12).spans()] : undefined;
  }

  isSuccess(row: number): boolean {
    return this.successes[row] === 1;
  }

  isPost(row: number): boolean {
    return this.posts[row] === 1;
  }

  /** Answered as a download would be that is fetched from another host. */
  isRedirect(row: number): boolean {
    return this.redirects[row] === 1;
  }

  feedAt(row: number): string {
    return this.batch.texts(FEED).own(row);
  }

  hostAt(row: number): string {
    return this.batch.texts(HOST).own(row);
  }

  visitorAt(row: number): string {
    return this.visitors.own(row);
  }

  kindAt(row: number): string {
    return this.kinds.own(row);
  }

  /** A collection's action, item and search were settled by the scan. A proxy's are the catalogue's. */
  withScanned(tags: Tags, row: number): Tags {
    if (!this.collection) return tags;
    const [actions, items, searches] = this.collection;
    const action = (actions.text(row) || null) as Tags['action'];
    if (!action) return tags;
    return {
      ...tags,
      action,
      itemId: items.text(row) || null,
      searchText: searches.text(row) || null,
      redirect: false,
    };
  }
}
