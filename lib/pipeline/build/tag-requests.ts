import type { Action, Catalog, Tagger } from '../../catalog/catalog.js';
import { NO_TAGS, type Tags } from '../../catalog/tags.js';
import { targetAt } from '../../catalog/target.js';
import type { SessionRequest } from '../../sessions/act.js';
import { answerOf } from '../../sessions/answer.js';
import { decodedItemId } from '../../text/item-id.js';
import { domainOf, siteOf } from '../../url/domains.js';
import type { ScannedBatch } from './scanned-requests.js';

/** A host within a feed, with all that follows from the two. There is one such object for each in a build. */
export interface FeedHost {
  /** Counts a build's hosts from 0. */
  readonly number: number;
  readonly feed: string;
  /** Null for the lines that name no host. */
  readonly name: string | null;
  readonly domain: string | null;
  readonly site: string | null;
  readonly tag: Tagger;
}

export interface TaggedRequest extends SessionRequest {
  readonly host: FeedHost;
}

/** A collection's action, item and search were settled by the scan, and replace the catalogue's. */
function withCollectionUse(tags: Tags, scanned: ScannedBatch, row: number): Tags {
  if (scanned.action.isEmpty(row)) return tags;
  return {
    ...tags,
    action: scanned.action.text(row) as Action,
    // Older fragments hold the id as it was logged.
    itemId: decodedItemId(scanned.itemId.text(row)) || null,
    searchText: scanned.searchText.text(row) || null,
    inSession: NO_TAGS.inSession,
    searchKind: null,
  };
}

/** Asks the catalogue what each scanned request is of. */
export class RequestTagger {
  private readonly hostsByHash = new Map<number, FeedHost>();

  constructor(
    private readonly catalog: Catalog,
    /** By position, as `SessionAssignment` has them. */
    private readonly sizes: Int32Array,
  ) {}

  /** `row` is the request's place in its batch, and `position` its place in all of `scanned_requests`. */
  tag(scanned: ScannedBatch, row: number, position: number): TaggedRequest {
    const host = this.hostOf(scanned, row);
    const tags = withCollectionUse(host.tag(scanned.url.read(row, targetAt)), scanned, row);
    return {
      position,
      time: scanned.time(row),
      url: scanned.url.text(row),
      answer: answerOf(scanned.isSuccess(row), scanned.status(row), this.sizes[position] ?? 0, tags),
      isPost: scanned.isPost(row),
      tags,
      host,
    };
  }

  hostOf(scanned: ScannedBatch, row: number): FeedHost {
    const hash = scanned.hostHash(row);
    let host = this.hostsByHash.get(hash);
    if (!host) {
      const name = scanned.host.copy(row) || null;
      host = {
        number: this.hostsByHash.size,
        feed: scanned.feed.copy(row),
        name,
        domain: name && domainOf(name),
        site: name && siteOf(name),
        tag: name === null ? () => NO_TAGS : this.catalog.taggerOn(name),
      };
      this.hostsByHash.set(hash, host);
    }
    return host;
  }
}
