import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { CarrelError } from '../base/errors.js';
import { Pacer } from './pacer.js';
import { type Reply, request, type Wanted } from './request.js';
import type { Site } from './site-schema.js';

const MAX_BACKOFF_MS = 60_000;
const MAX_RETRY_AFTER_MS = 3_600_000;
const NOTABLE_WAIT_MS = 5000;

export type Notify = (message: string) => void;

/** Makes a harvest's requests at the site's pace, and retries those whose failure may be temporary. */
export class Client {
  /** The number of requests that were retries of a failed one. */
  retried = 0;
  readonly pacer: Pacer;
  readonly #site: Site;
  readonly #notify: Notify;
  readonly #stop = new AbortController();

  constructor(site: Site, notify: Notify) {
    this.#site = site;
    this.#notify = notify;
    this.pacer = new Pacer(site.intervalMs, this.#stop.signal);
    setMaxListeners(site.concurrency + 1, this.#stop.signal);
  }

  /** Makes every `get` that waits, and every later one, reject. */
  stop(): void {
    this.#stop.abort();
  }

  async get(url: string, wanted: Wanted): Promise<Reply> {
    let failures = 0;
    for (let isRetry = false; ; isRetry = true) {
      await this.pacer.turn();
      if (isRetry) this.retried++;
      const reply = await request(url, wanted, this.#site.timeoutMs);
      const wasHeld = this.pacer.isHeld;
      if (reply.waitMs !== undefined) this.#obey(url, reply.waitMs);
      if (reply.kind !== 'failed' || !reply.mayPass || failures >= this.#site.retries) return reply;

      const backoff = Math.min(MAX_BACKOFF_MS, this.#site.backoffMs * 2 ** failures);
      const isThrottled = reply.status === 429 || reply.waitMs !== undefined;
      // A server that throttles refuses every request in flight. Only the first of them uses up a retry, and it is
      // first in line after the pause.
      if (!isThrottled || !wasHeld) failures++;
      if (isThrottled) this.pacer.hold(backoff);
      else await sleep(backoff * (1 + Math.random() / 4), undefined, { signal: this.#stop.signal });
    }
  }

  #obey(url: string, waitMs: number): void {
    const asked = `${url}: the server asks for a pause of ${Math.ceil(waitMs / 1000)} s`;
    if (waitMs > MAX_RETRY_AFTER_MS) throw new CarrelError(`${asked}. Run it again after that, with --resume.`);
    if (waitMs >= NOTABLE_WAIT_MS && !this.pacer.isHeld) this.#notify(`${asked}. Waiting.`);
    this.pacer.hold(waitMs);
  }
}
