import { hash } from 'node:crypto';
import type { Action } from '../catalog/data.js';
import { ItemList } from './item-list.js';

/** What a served request was of. */
export interface Use {
  readonly database: string | null;
  readonly action: Action | null;
  readonly itemId: string | null;
}

/** A download link that the platform answered with a redirect. */
export interface Redirect {
  readonly use: Use;
  readonly time: number;
  /** Settles which of two at one instant is the first. */
  readonly url: string;
  readonly row: number;
}

const itemOf = (database: string | null, id: string | null): string => `${database}\t${id}`;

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
  readonly databases: string[] = [];
  readonly items = new ItemList();
  /** The downloads' numbers in `items`, and their databases. */
  private readonly downloaded: number[] = [];
  private readonly downloadedFrom: (string | null)[] = [];
  private readonly redirects: Redirect[] = [];

  constructor(
    readonly feed: string,
    readonly visitor: string,
    readonly visitorKind: string,
    readonly started: number,
  ) {
    this.id = hash('sha256', `${visitor}${started} ${feed}`).slice(0, 32);
    this.ended = started;
  }

  addRequest(time: number): void {
    this.requests++;
    if (time > this.ended) this.ended = time;
  }

  addRedirect(redirect: Redirect): void {
    if (redirect.use.itemId !== null) this.redirects.push(redirect);
  }

  /** After the last request: serves the first redirect of each item that was not downloaded, and returns those. */
  serveRedirects(): readonly Redirect[] {
    if (this.redirects.length === 0) return this.redirects;
    const firsts = new Map<string, Redirect>();
    for (const redirect of this.redirects.sort((a, b) => a.time - b.time || (a.url < b.url ? -1 : 1))) {
      const item = itemOf(redirect.use.database, redirect.use.itemId);
      if (!firsts.has(item)) firsts.set(item, redirect);
    }
    for (const [index, number] of this.downloaded.entries()) {
      firsts.delete(itemOf(this.downloadedFrom[index] ?? null, this.items.at(number)));
    }
    const served = [...firsts.values()];
    for (const { use } of served) this.addServed(use);
    return served;
  }

  addServed({ database, action, itemId }: Use): void {
    this.served++;
    if (action === 'search') this.searches++;
    else if (action === 'landing') this.landings++;
    else if (action === 'view') this.views++;
    else if (action === 'download') this.downloads++;
    if (database !== null && this.databases.every((other) => other !== database)) this.databases.push(database);
    if (itemId === null) return;
    const number = this.items.add(itemId);
    if (action !== 'download') return;
    this.downloaded.push(number);
    this.downloadedFrom.push(database);
  }
}
