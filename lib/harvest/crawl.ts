import { type Browser, MAX_REDIRECTS, type Visit } from './browser.js';
import type { CrawlState, Step } from './crawl-state.js';
import type { Item } from './fields.js';
import type { Site } from './site-schema.js';

/**
 * The most URLs that a crawl remembers. A calendar or a faceted search can offer new links faster than pages are
 * fetched.
 */
export const MAX_KNOWN_URLS = 2_000_000;

export type StepHandler = (step: Step, item: Item | undefined) => void;

/** Visits a harvest's waiting URLs, and those that they lead to, breadth first. */
export class Crawl {
  /**
   * Counts of the URLs that were not fetched: those that robots.txt disallows, those left for a later run, and links
   * beyond `MAX_KNOWN_URLS`.
   */
  readonly passedOver = { disallowed: 0, unreachable: 0, overLimit: 0, forgotten: 0 };
  readonly #site: Site;
  readonly #browser: Browser;
  readonly #state: CrawlState;
  readonly #onStep: StepHandler;
  /** Why a start URL, or one that it redirects to, gave no page. */
  readonly #startFaults = new Map<string, string>();
  #started: number;

  constructor(site: Site, browser: Browser, state: CrawlState, onStep: StepHandler) {
    this.#site = site;
    this.#browser = browser;
    this.#state = state;
    this.#onStep = onStep;
    this.#started = state.counts.fetched;
  }

  /**
   * Runs the crawl to its end. After a fault, such as a full disk, no request starts, and the fault is thrown once
   * those in flight have ended.
   */
  async run(): Promise<void> {
    const faults: unknown[] = [];
    let active = 0;
    let wake = (): void => {};
    for (;;) {
      const url = active < this.#site.concurrency && faults.length === 0 ? this.#state.next() : undefined;
      if (url === undefined) {
        if (active === 0) break;
        await new Promise<void>((resolve) => {
          wake = resolve;
        });
        continue;
      }
      active++;
      this.#take(url)
        .catch((error) => {
          faults.push(error);
          this.#browser.client.stop();
        })
        .finally(() => {
          active--;
          wake();
        });
    }
    if (faults.length > 0) throw faults[0];
  }

  /** A line for each start URL that gave no page in this run. */
  startFaults(): string[] {
    return [...new Set(this.#site.start)].flatMap((url) => {
      const end = this.#state.destination(url);
      const reason = this.#startFaults.get(end);
      return reason === undefined ? [] : [`${end === url ? url : `${url} redirects to ${end}`}: ${reason}.`];
    });
  }

  async #take(url: string): Promise<void> {
    const refusal = await this.#browser.refusal(url);
    if (refusal) {
      if (refusal.by === 'robots') this.passedOver.disallowed++;
      if (refusal.by === 'no robots') this.passedOver.unreachable++;
      this.#noteFault(url, refusal.reason);
    } else if (this.#started >= this.#site.maxPages) {
      this.passedOver.overLimit++;
      this.#noteFault(url, 'maxPages was reached');
    } else {
      this.#started++;
      const visit = await this.#browser.visit(url);
      const step = this.#stepOf(url, visit);
      if (step.kind === 'failed') this.#noteFault(url, step.reason);
      if (step.kind === 'unwanted') this.#noteFault(url, `it is ${step.type}, not HTML`);
      this.#onStep(step, visit.kind === 'page' ? visit.item : undefined);
      this.#state.record(step);
    }
  }

  /**
   * Turns a visit into a step. A redirect's target is queued as a link is, so it meets the same rules and is fetched
   * once.
   */
  #stepOf(url: string, visit: Visit): Step {
    if (visit.kind === 'page') {
      return { url, kind: 'page', found: this.#newLinks(visit.links), isItem: visit.item !== undefined };
    }
    if (visit.kind === 'unwanted') return { url, kind: 'unwanted', type: visit.type };
    if (visit.kind === 'failed') return { url, kind: 'failed', reason: visit.reason, mayPass: visit.mayPass };

    const broken = (reason: string): Step => ({ url, kind: 'failed', reason, mayPass: false });
    if (this.#state.destination(visit.to) === url) return broken('a loop of redirects');
    if (this.#state.redirectsTo(url).length >= MAX_REDIRECTS) return broken(`more than ${MAX_REDIRECTS} redirects`);
    const refusal = this.#browser.scope.refusal(visit.to);
    if (refusal !== undefined) this.#noteFault(visit.to, refusal, url);
    return { url, kind: 'redirect', to: visit.to, isFollowed: refusal === undefined };
  }

  #newLinks(links: readonly string[]): string[] {
    const fresh = links.filter((link) => !this.#state.knows(link) && this.#browser.scope.refusal(link) === undefined);
    const room = Math.max(0, MAX_KNOWN_URLS - this.#state.known);
    this.passedOver.forgotten += Math.max(0, fresh.length - room);
    return fresh.slice(0, room);
  }

  #noteFault(url: string, reason: string, reachedBy = url): void {
    const first = this.#state.redirectsTo(reachedBy).at(-1) ?? reachedBy;
    if (this.#site.start.includes(first)) this.#startFaults.set(url, reason);
  }
}
