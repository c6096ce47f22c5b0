import { hash } from 'node:crypto';
import { detach } from '../base/memo.js';
import type { Tags } from '../catalog/tags.js';

/** A kept request, as its session sees it. */
export interface SessionRequest {
  /** Its place among the requests that the build reads, by which a verdict on it finds its row. */
  readonly position: number;
  readonly time: number;
  readonly url: string;
  /** Whether it was answered with what it asked for. */
  readonly isSuccess: boolean;
  readonly isRedirect: boolean;
  readonly tags: Tags;
}

/** An id names an item only within its database. */
type Item = Pick<Tags, 'database' | 'itemId'>;

const itemOf = ({ database, itemId }: Item): string => `${database}\t${itemId}`;

/** The URL settles which of two requests at one instant is the first, so that the order of arrival does not. */
const inOrder = (a: SessionRequest, b: SessionRequest): number => a.time - b.time || (a.url < b.url ? -1 : 1);

/** A session's row of `sessions`, gathered from its requests in any order. */
export class OpenSession {
  readonly id: string;
  ended: number;
  requests = 0;
  served = 0;
  searches = 0;
  landings = 0;
  views = 0;
  downloads = 0;
  readonly databases = new Set<string>();
  readonly items = new Set<string>();
  private readonly downloaded: Item[] = [];
  /** The download links that the platform answered with a redirect. */
  private readonly redirects: SessionRequest[] = [];

  constructor(
    readonly feed: string,
    readonly visitor: string,
    readonly visitorKind: string,
    readonly started: number,
  ) {
    this.id = hash('sha256', `${visitor}${started} ${feed}`).slice(0, 32);
    this.ended = started;
  }

  add(request: SessionRequest): void {
    const { time, tags } = request;
    this.requests++;
    if (time > this.ended) this.ended = time;
    if (request.isSuccess) this.addServed(tags);
    else if (request.isRedirect && tags.redirect && tags.itemId !== null) this.redirects.push(request);
  }

  /** Serves the first redirect of each item that was not downloaded, and returns those. Call it after the last request. */
  serveRedirects(): readonly SessionRequest[] {
    if (this.redirects.length === 0) return [];
    const counted = new Set(this.downloaded.map(itemOf));
    const served: SessionRequest[] = [];
    for (const redirect of this.redirects.sort(inOrder)) {
      const item = itemOf(redirect.tags);
      if (counted.has(item)) continue;
      counted.add(item);
      served.push(redirect);
      this.addServed(redirect.tags);
    }
    return served;
  }

  private addServed({ database, action, itemId }: Tags): void {
    this.served++;
    if (action === 'search') this.searches++;
    else if (action === 'landing') this.landings++;
    else if (action === 'view') this.views++;
    else if (action === 'download') this.downloads++;
    if (database !== null) this.databases.add(database);
    if (itemId === null) return;
    // An id is cut from a batch of URLs, all of which it would keep in memory while the session is open.
    const id = detach(itemId);
    this.items.add(id);
    if (action === 'download') this.downloaded.push({ database, itemId: id });
  }
}
