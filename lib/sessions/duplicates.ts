import { SECOND } from '../base/calendar.js';
import type { DuplicateRule } from '../config/config.js';

export const NONE = -1;

// A person's window holds a few requests, and looking through those is quicker than a map.
const FEW = 32;

/** Finds duplicates among one visitor's requests, given in time order. A request is known by a 64-bit hash. */
export class DuplicateFinder {
  private readonly window: number;
  private readonly keepFirst: boolean;
  private readonly lows: number[] = [];
  private readonly highs: number[] = [];
  /** The first request that is still within the window. */
  private oldest = 0;
  /** Once the window has been crowded: the latest request with each hash. */
  private latest: Map<number, number> | undefined;

  constructor(rule: DuplicateRule) {
    this.window = rule.seconds * SECOND;
    this.keepFirst = rule.keep === 'first';
  }

  /** The request that the last of `times` shows to be a duplicate: itself, the one before it in its chain, or `NONE`. */
  next(low: number, high: number, times: readonly number[]): number {
    const index = this.lows.push(low) - 1;
    this.highs.push(high);
    for (; (times[index] ?? 0) - (times[this.oldest] ?? 0) > this.window; this.oldest++) {
      if (this.latest?.get(this.keyOf(this.oldest)) === this.oldest) this.latest.delete(this.keyOf(this.oldest));
    }
    const previous = this.latest || index - this.oldest > FEW ? this.lookUp(index) : this.lookBack(index);
    return previous === NONE || !this.keepFirst ? previous : index;
  }

  private lookBack(index: number): number {
    const { lows, highs } = this;
    for (let other = index - 1; other >= this.oldest; other--) {
      if (lows[other] === lows[index] && highs[other] === highs[index]) return other;
    }
    return NONE;
  }

  private lookUp(index: number): number {
    if (!this.latest) {
      this.latest = new Map();
      for (let other = this.oldest; other < index; other++) this.latest.set(this.keyOf(other), other);
    }
    const previous = this.latest.get(this.keyOf(index)) ?? NONE;
    this.latest.set(this.keyOf(index), index);
    return previous;
  }

  /** As much of the hash as a number holds. */
  private keyOf(index: number): number {
    return (this.highs[index] ?? 0) * 2 ** 21 + ((this.lows[index] ?? 0) >>> 11);
  }
}
