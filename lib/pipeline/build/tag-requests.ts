import type { Action, Catalog, Tagger } from '../../catalog/catalog.js';
import { NO_TAGS, type Tags } from '../../catalog/tags.js';
import { type Target, targetAt } from '../../catalog/target.js';
import type { SessionRequest } from '../../sessions/act.js';
import { answerOf } from '../../sessions/answer.js';
import { decodedItemId } from '../../text/item-id.js';
import { domainOf, siteOf } from '../../url/domains.js';
import { DUPLICATE, ELSEWHERE, type SessionAssignment } from './assign-sessions.js';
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

interface UrlOfRow {
  readonly row: number;
  readonly url: string;
  readonly target: Target;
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
    private readonly assignment: SessionAssignment,
  ) {}

  /**
   * Tags the rows of a batch that are in a session, and leaves the others `undefined`. `first` is the batch's position in
   * `scanned_requests`. It goes host by host, so that a host's rules are fetched from memory once, and not for every row.
   */
  tagBatch(scanned: ScannedBatch, first: number): (TaggedRequest | undefined)[] {
    const requests = new Array<TaggedRequest | undefined>(scanned.rows).fill(undefined);
    for (const [host, urls] of this.urlsByHost(scanned, first)) {
      for (const { row, url, target } of urls) {
        const position = first + row;
        const tags = withCollectionUse(host.tag(target), scanned, row);
        const size = this.assignment.largestSize[position] ?? 0;
        const answer = answerOf(scanned.isSuccess(row), scanned.status(row), size, tags);
        requests[row] = { position, time: scanned.time(row), url, answer, isPost: scanned.isPost(row), tags, host };
      }
    }
    return requests;
  }

  /** The URLs are read here, as a column of texts is quick to read only in the order of its rows. */
  private urlsByHost(scanned: ScannedBatch, first: number): Map<FeedHost, UrlOfRow[]> {
    const byHost = new Map<FeedHost, UrlOfRow[]>();
    for (let row = 0; row < scanned.rows; row++) {
      const session = this.assignment.sessionOfRequest[first + row];
      if (session === DUPLICATE || session === ELSEWHERE) continue;
      const host = this.hostOf(scanned, row);
      const url = { row, url: scanned.url.text(row), target: scanned.url.read(row, targetAt) };
      byHost.get(host)?.push(url) ?? byHost.set(host, [url]);
    }
    return byHost;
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
