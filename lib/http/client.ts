import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { CarrelError } from '../base/errors.js';
import { type Download, download, type Target } from './download.js';
import { Pacer } from './pacer.js';
import { type Reply, type RequestSettings, request, type Wanted } from './request.js';

const MAX_BACKOFF_MS = 60_000;
const MAX_RETRY_AFTER_MS = 3_600_000;
const NOTABLE_WAIT_MS = 5000;

export type Notify = (message: string) => void;

export interface ClientSettings extends RequestSettings {
  /** The least time between the starts of two requests. */
  readonly intervalMs: number;
  /** How many calls of `get` may be under way at once. The caller keeps to it. */
  readonly concurrency: number;
  readonly retries: number;
  /** The wait before the first retry. It doubles with each further one. */
  readonly backoffMs: number;
  /** What messages call the server, where a URL would show too much. Without it they give the URL. */
  readonly name?: string;
  /** The sentence that ends the error when a server asks for too long a pause. */
  readonly afterPause: string;
  /** Reads how long a server's own headers ask to wait before the next request. It is given every answer, failed ones too. */
  intervalOf?(headers: Headers): number;
}

/** Makes requests at a server's pace, and retries those whose failure may be temporary. */
export class Client {
  /** The number of requests that were retries of a failed one. */
  retried = 0;
  readonly pacer: Pacer;
  readonly #settings: ClientSettings;
  readonly #notify: Notify;
  readonly #stop = new AbortController();

  constructor(settings: ClientSettings, notify: Notify) {
    this.#settings = settings;
    this.#notify = notify;
    this.pacer = new Pacer(settings.intervalMs, this.#stop.signal);
    setMaxListeners(settings.concurrency + 1, this.#stop.signal);
  }

  /** Makes every `get` that waits, and every later one, reject. */
  stop(): void {
    this.#stop.abort();
  }

  /** It rejects once the settings' signal is aborted. */
  get(url: string, wanted: Wanted): Promise<Reply> {
    return this.#untilAborted(() => this.#getWithRetries(url, wanted));
  }

  /**
   * Saves an answer of any status in a file. It makes one attempt, since only the body tells whether another could
   * help: the caller reads it, and holds the `pacer` before it asks again. It rejects once the signal is aborted.
   */
  download(url: string, target: Target): Promise<Download> {
    return this.#untilAborted(async () => {
      await this.pacer.turn();
      const reply = await download(url, target, this.#settings);
      if (reply.kind === 'failed') this.#settings.signal?.throwIfAborted();
      return reply;
    });
  }

  async #untilAborted<Result>(work: () => Promise<Result>): Promise<Result> {
    const { signal } = this.#settings;
    const stop = (): void => this.stop();
    signal?.throwIfAborted();
    signal?.addEventListener('abort', stop);
    try {
      return await work();
    } finally {
      signal?.removeEventListener('abort', stop);
    }
  }

  async #getWithRetries(url: string, wanted: Wanted): Promise<Reply> {
    let failures = 0;
    for (let isRetry = false; ; isRetry = true) {
      await this.pacer.turn();
      if (isRetry) this.retried++;
      const reply = await request(url, wanted, this.#settings);
      if (reply.kind === 'failed') this.#settings.signal?.throwIfAborted();
      const wasHeld = this.pacer.isHeld;
      if (reply.waitMs !== undefined) this.#obey(url, reply.waitMs);
      const intervalMs = reply.headers && this.#settings.intervalOf?.(reply.headers);
      if (intervalMs) this.#obey(url, intervalMs);
      if (reply.kind !== 'failed' || !reply.mayPass || failures >= this.#settings.retries) return reply;

      const backoff = Math.min(MAX_BACKOFF_MS, this.#settings.backoffMs * 2 ** failures);
      const isThrottled = reply.status === 429 || reply.waitMs !== undefined;
      // A server that throttles refuses every request in flight. Only the first of them uses up a retry, and it is
      // first in line after the pause.
      if (!isThrottled || !wasHeld) failures++;
      if (isThrottled) this.pacer.hold(backoff);
      else await sleep(backoff * (1 + Math.random() / 4), undefined, { signal: this.#stop.signal });
    }
  }

  #obey(url: string, waitMs: number): void {
    const asked = `${this.#settings.name ?? url}: the server asks for a pause of ${Math.ceil(waitMs / 1000)} s`;
    if (waitMs > MAX_RETRY_AFTER_MS) throw new CarrelError(`${asked}. ${this.#settings.afterPause}`);
    if (waitMs >= NOTABLE_WAIT_MS && !this.pacer.isHeld) this.#notify(`${asked}. Waiting.`);
    this.pacer.hold(waitMs);
  }
}
