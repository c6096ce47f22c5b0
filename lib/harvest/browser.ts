import { originOf } from '../http/address.js';
import type { Client, Notify } from '../http/client.js';
import type { Reply, Wanted } from '../http/request.js';
import { decodeDocument } from '../text/charset.js';
import { parseHtml } from '../text/parse-html.js';
import type { TermFinder } from '../text/terms.js';
import { siteClient } from './client.js';
import { type Item, type ItemReader, itemReader } from './fields.js';
import { linksOf } from './links.js';
import { CostlyPageError, textMeter, timeFor, withinTime } from './page-budget.js';
import { fetchRobots, type Robots } from './robots.js';
import { Scope } from './scope.js';
import type { Site } from './site-schema.js';

export const MAX_REDIRECTS = 10;

export type Visit =
  | { readonly kind: 'page'; readonly links: readonly string[]; readonly item: Item | undefined }
  | Exclude<Reply, { kind: 'body' }>;

export interface Refusal {
  readonly by: 'settings' | 'robots' | 'no robots';
  readonly reason: string;
}

const isHtml = (type = 'text/html'): boolean => type === 'text/html' || type === 'application/xhtml+xml';

/** Opens a site's pages one at a time, and knows which of them it may not open. */
export class Browser {
  readonly scope: Scope;
  readonly client: Client;
  readonly #site: Site;
  readonly #notify: Notify;
  readonly #wanted: Wanted;
  readonly #readItem: ItemReader;
  readonly #robots = new Map<string, Promise<Robots>>();

  constructor(site: Site, termsOf: TermFinder, notify: Notify) {
    this.scope = new Scope(site);
    this.client = siteClient(site, notify);
    this.#site = site;
    this.#notify = notify;
    this.#wanted = { accept: 'text/html, application/xhtml+xml, */*;q=0.1', takes: isHtml, maxBytes: site.maxBytes };
    this.#readItem = itemReader(site.fields, termsOf);
  }

  /** Why `url` may not be visited, if it may not. The first question about an origin fetches its robots.txt. */
  async refusal(url: string): Promise<Refusal | undefined> {
    const reason = this.scope.refusal(url);
    if (reason !== undefined) return { by: 'settings', reason };
    const origin = originOf(url);
    const pending = this.#robots.get(origin) ?? this.#readRobots(origin);
    this.#robots.set(origin, pending);
    const robots = await pending;
    if (robots.unreadable === undefined) {
      return robots.allows(url) ? undefined : { by: 'robots', reason: 'robots.txt disallows it' };
    }
    return { by: 'no robots', reason: `${origin}/robots.txt could not be read: ${robots.unreadable}` };
  }

  /**
   * Fetches and reads one page. The parsed page does not outlive the call, so that waiting workers hold none in memory.
   */
  async visit(url: string, isItem = this.scope.isItem(url)): Promise<Visit> {
    const reply = await this.client.get(url, this.#wanted);
    if (reply.kind !== 'body') return reply;
    const { maxBytes, charset } = this.#site;
    if (reply.isCut) return { kind: 'failed', reason: `larger than ${maxBytes} bytes (maxBytes)`, mayPass: true };
    const source = decodeDocument(reply.bytes, { declared: reply.charset, assumed: charset });
    // No script runs here, so the links in <noscript> are meant for us.
    const $ = parseHtml(source, { scriptingEnabled: false });
    const meter = textMeter(source.length);
    try {
      const item = isItem ? withinTime(timeFor(source.length), () => this.#readItem($, url, meter)) : undefined;
      return { kind: 'page', links: linksOf($, url, meter), item };
    } catch (error) {
      if (!(error instanceof CostlyPageError)) throw error;
      return { kind: 'failed', reason: error.message, mayPass: true };
    }
  }

  async #readRobots(origin: string): Promise<Robots> {
    const robots = await fetchRobots(origin, this.client, this.scope);
    if (robots.delayMs > this.#site.intervalMs) {
      this.#notify(`${origin}/robots.txt asks for ${robots.delayMs / 1000} s between requests.`);
    }
    this.client.pacer.slowTo(robots.delayMs);
    return robots;
  }
}
