import { setTimeout as sleep } from 'node:timers/promises';

const LONGEST_TIMER = 2 ** 31 - 1;

/** Gives all workers their turns to start a request, in the order of asking and an interval apart. */
export class Pacer {
  #intervalMs: number;
  #lastStart = Number.NEGATIVE_INFINITY;
  #heldUntil = 0;
  #line: Promise<void> = Promise.resolve();
  readonly #signal: AbortSignal;

  constructor(intervalMs: number, signal: AbortSignal) {
    this.#intervalMs = intervalMs;
    this.#signal = signal;
  }

  get isHeld(): boolean {
    return performance.now() < this.#heldUntil;
  }

  /** Waits until the caller may start a request. It rejects once the signal is aborted. */
  turn(): Promise<void> {
    this.#line = this.#line.then(async () => {
      // The wait is checked again after each sleep, because a hold can begin meanwhile, and a timer can fire early.
      while (this.#wait() > 0) await sleep(Math.min(this.#wait(), LONGEST_TIMER), undefined, { signal: this.#signal });
      this.#signal.throwIfAborted();
      this.#lastStart = performance.now();
    });
    return this.#line;
  }

  /** Keeps every request from starting for the next `ms` milliseconds. */
  hold(ms: number): void {
    this.#heldUntil = Math.max(this.#heldUntil, performance.now() + ms);
  }

  /** Makes the interval at least `ms`, and counts it from now. */
  slowTo(ms: number): void {
    this.#intervalMs = Math.max(this.#intervalMs, ms);
    this.#lastStart = performance.now();
  }

  #wait(): number {
    return Math.max(this.#lastStart + this.#intervalMs, this.#heldUntil) - performance.now();
  }
}
