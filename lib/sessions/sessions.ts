import { HOUR, MINUTE, SECOND } from '../base/calendar.js';
import { type Feed, MAX_DUPLICATE_SECONDS, MAX_SESSION_MINUTES, type SessionRule } from '../config/config.js';

/** A run of requests is cut at a midnight that it crosses if either of its ends is further from it than this. */
export const MIDNIGHT_REACH = 6 * HOUR;

type Rules = Pick<Feed, 'duplicates' | 'sessions'>;

/** How far beyond a midnight a request can change a day's duplicates or sessions. */
export function marginOf({ duplicates, sessions }: Rules): number {
  return MIDNIGHT_REACH + sessions.minutes * MINUTE + duplicates.seconds * SECOND;
}

/** A visitor with no request this close beyond a midnight has no duplicate and no session across it. */
export function nearnessOf({ duplicates, sessions }: Rules): number {
  return Math.max(sessions.minutes * MINUTE, duplicates.seconds * SECOND);
}

export const WIDEST_MARGIN = MIDNIGHT_REACH + MAX_SESSION_MINUTES * MINUTE + MAX_DUPLICATE_SECONDS * SECOND;

/** For each of one visitor's kept requests, in time order, the time at which its session starts. */
export function sessionStarts(times: readonly number[], rule: SessionRule, midnights: readonly number[]): number[] {
  const pause = rule.minutes * MINUTE;
  const starts = times.slice();
  for (let first = 0, last = 0; first < times.length; first = ++last) {
    while (last + 1 < times.length && (times[last + 1] ?? 0) - (times[last] ?? 0) < pause) last++;
    const from = times[first] ?? 0;
    const to = times[last] ?? 0;
    let start = from;
    for (let index = first; index <= last; index++) {
      const time = times[index] ?? 0;
      if (rule.mode === 'window' && time - start >= pause) start = time;
      for (const midnight of midnights) {
        if (start < midnight && time >= midnight && Math.max(midnight - from, to - midnight) > MIDNIGHT_REACH)
          start = time;
      }
      starts[index] = start;
    }
  }
  return starts;
}
