import { hash } from 'node:crypto';
import { detach } from '../base/memo.js';
import type { Tags } from '../catalog/tags.js';
import { Act, inOrder, isGood, type SessionRequest } from './act.js';
import { joinLegs, serveRedirects } from './legs.js';
import { inferProducts } from './products.js';
import { markQueries, passOnSearchTexts } from './searches.js';
import { shareTitles } from './titles.js';
import { markUses } from './uses.js';

/** Works out all that depends on the session, for its requests to one database. */
function judge(acts: Act[]): void {
  acts.sort(inOrder);
  joinLegs(acts);
  serveRedirects(acts);
  shareTitles(acts);
  markUses(acts);
  inferProducts(acts);
  passOnSearchTexts(acts);
  markQueries(acts);
}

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
  /** By database, the requests that wait for the session's end. */
  private readonly acts = new Map<string | null, Act[]>();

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
    if (tags.action !== null || tags.products !== null) {
      const act = new Act(request);
      this.acts.get(tags.database)?.push(act) ?? this.acts.set(tags.database, [act]);
    } else if (isGood(request))
      this.addServed({ database: tags.database, action: null, itemId: tags.itemId && detach(tags.itemId) });
  }

  /** Judges the requests that waited, and returns them. Call it after the last request. */
  close(): readonly Act[] {
    const all: Act[] = [];
    for (const acts of this.acts.values()) {
      judge(acts);
      for (const act of acts) all.push(act);
    }
    for (const act of all) if (act.served) this.addServed(act);
    return all;
  }

  private addServed({ database, action, itemId }: Pick<Tags, 'database' | 'action' | 'itemId'>): void {
    this.served++;
    if (action === 'search') this.searches++;
    else if (action === 'landing') this.landings++;
    else if (action === 'view') this.views++;
    else if (action === 'download') this.downloads++;
    if (database !== null) this.databases.add(database);
    if (itemId !== null) this.items.add(itemId);
  }
}
