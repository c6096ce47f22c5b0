import { addDays, weekdayOf } from '../base/calendar.js';
import { type DayRecord, datedOutcomes } from './days.js';

/** A day with far fewer lines than is usual for such a day, which suggests that part of its log is missing. */
export interface LowDay {
  readonly day: string;
  readonly lines: number;
  readonly usual: number;
}

/** Which days a feed's logs cover. */
export interface Coverage {
  readonly feed: string;
  readonly first: string;
  readonly last: string;
  /** How many days have a line. */
  readonly days: number;
  /** The days between the first and the last that have none. */
  readonly missing: readonly string[];
  readonly low: readonly LowDay[];
}

const WINDOW_DAYS = 28;
const FEWEST_PEERS = 3;
const LOW_SHARE = 0.2;
// Where a usual day has fewer lines than this, chance alone can make one look low.
const LEAST_USUAL_LINES = 20;

const isWeekend = (day: string): boolean => weekdayOf(day) > 5;

/** The median of the nearby days that are most like it: the same weekday, else the same part of the week, else any. */
function usualLines(day: string, lines: ReadonlyMap<string, number>): number {
  const near = Array.from({ length: 2 * WINDOW_DAYS + 1 }, (_, index) => addDays(day, index - WINDOW_DAYS)).filter(
    (other) => other !== day && lines.has(other),
  );
  const peers = [
    near.filter((other) => weekdayOf(other) === weekdayOf(day)),
    near.filter((other) => isWeekend(other) === isWeekend(day)),
    near,
  ].find(({ length }) => length >= FEWEST_PEERS);
  const counts = (peers ?? []).map((other) => lines.get(other) ?? 0).sort((a, b) => a - b);
  return counts[counts.length >> 1] ?? 0;
}

function coverageOfFeed(feed: string, lines: ReadonlyMap<string, number>, today: string): Coverage {
  const days = [...lines.keys()].sort();
  const [first = '', last = ''] = [days[0], days.at(-1)];
  const missing: string[] = [];
  for (let day = first; day < last; day = addDays(day, 1)) if (!lines.has(day)) missing.push(day);
  const low = days
    .filter((day) => day < today)
    .map((day) => ({ day, lines: lines.get(day) ?? 0, usual: usualLines(day, lines) }))
    .filter((each) => each.usual >= LEAST_USUAL_LINES && each.lines < each.usual * LOW_SHARE);
  return { feed, first, last, days: days.length, missing, low };
}

/** The coverage of each feed that has lines. `today` is not over, so it never counts as low. */
export function coverageOf(records: readonly DayRecord[], today: string): Coverage[] {
  const feeds = new Map<string, Map<string, number>>();
  for (const { day, feeds: counts } of records) {
    for (const [feed, outcomes] of Object.entries(counts)) {
      const lines = datedOutcomes.reduce((sum, outcome) => sum + outcomes[outcome], 0);
      feeds.set(feed, (feeds.get(feed) ?? new Map()).set(day, lines));
    }
  }
  return [...feeds].sort(([a], [b]) => (a < b ? -1 : 1)).map(([feed, lines]) => coverageOfFeed(feed, lines, today));
}

/** Words sorted days as runs of consecutive ones: `2024-03-01 to 2024-03-04`, `2024-03-09`. */
export function dayRuns(days: readonly string[]): string[] {
  const runs: { first: string; last: string }[] = [];
  for (const day of days) {
    const run = runs.at(-1);
    if (run && addDays(run.last, 1) === day) run.last = day;
    else runs.push({ first: day, last: day });
  }
  return runs.map(({ first, last }) => (first === last ? first : `${first} to ${last}`));
}
