import type { Database, ReportData } from '../analysis/report-data.js';
import { sum } from '../base/numbers.js';

const WEEK = 7;
const MOST_POINTS = 26;
// The fewest uses for which a change is reported. Below this, chance alone makes a large change.
const FEWEST_USES = 20;

export interface Trend {
  /** The points of the trend's line: the uses in each of several equally long runs of logged days. */
  readonly points: readonly number[];
  /** The change in uses from the first half of the logged days to the last half: 0.1 is a tenth more. */
  readonly change: number | undefined;
}

/** How many logged days each half has. They are whole weeks, so that neither has more weekends. */
export const halfLength = ({ quality }: ReportData): number => Math.floor(quality.logged.length / (2 * WEEK)) * WEEK;

/**
 * Works out how a database's use changed. Returns `undefined` for less than two weeks of logs, and for a patron group,
 * whose quiet days are hidden.
 */
export function trendOf({ usesByDay }: Database, data: ReportData): Trend | undefined {
  const half = halfLength(data);
  if (half === 0 || data.subject.group) return undefined;
  const uses = data.quality.logged.map((day) => usesByDay.get(day) ?? 0);
  const step = WEEK * Math.ceil(uses.length / WEEK / MOST_POINTS);
  const [before, after] = [sum(uses.slice(0, half)), sum(uses.slice(-half))];
  const skipped = uses.length % step;
  return {
    points: Array.from({ length: Math.floor(uses.length / step) }, (_, at) =>
      sum(uses.slice(skipped + at * step, skipped + (at + 1) * step)),
    ),
    change: before >= FEWEST_USES ? after / before - 1 : undefined,
  };
}
