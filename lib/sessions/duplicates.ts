import { SECOND } from '../base/calendar.js';
import type { DuplicateRule } from '../config/config.js';

export const NONE = -1;

/** Once more requests than this are remembered, those that have left the window are forgotten. */
const FIRST_LIMIT = 1024;

/** Finds duplicates among one visitor's requests, given in time order. A request is known by its hash. */
export class DuplicateFinder {
  private readonly window: number;
  /** The index of the latest request with each hash. */
  private latest = new Map<bigint, number>();
  private limit = FIRST_LIMIT;

  constructor(rule: DuplicateRule) {
    this.window = rule.seconds * SECOND;
  }

  /**
   * Takes the next request, whose time is the last of `times`. Returns the index of the earlier request that it
   * repeats, or `NONE`.
   */
  next(hash: bigint, times: readonly number[]): number {
    const index = times.length - 1;
    const earliest = (times[index] ?? 0) - this.window;
    const previous = this.latest.get(hash);
    this.latest.set(hash, index);
    if (this.latest.size > this.limit) this.forgetBefore(earliest, times);
    return previous === undefined || (times[previous] ?? 0) < earliest ? NONE : previous;
  }

  private forgetBefore(earliest: number, times: readonly number[]): void {
    this.latest = new Map([...this.latest].filter(([, index]) => (times[index] ?? 0) >= earliest));
    this.limit = Math.max(FIRST_LIMIT, this.latest.size * 2);
  }
}
