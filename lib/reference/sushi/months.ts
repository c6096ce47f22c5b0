import { HOUR } from '../../base/calendar.js';
import { addMonths } from '../../base/month-runs.js';
import { LIMITS } from '../counter/limits.js';

/** Many servers refuse a longer request, or take too long over it. */
const MOST_IN_REQUEST = 12;

/** Months that follow one another, each as `2024-01`. */
export type Run = readonly string[];

export const isMonth = (text: string): boolean => /^\d{4}-(?:0[1-9]|1[0-2])$/.test(text);

/** The last month that is over in every time zone. */
export const lastFinishedMonth = (now: number): string =>
  addMonths(new Date(now - 12 * HOUR).toISOString().slice(0, 7), -1);

/** The earliest month that a run asks for, which is long before release 5 began. */
export const earliestMonth = (now: number): string => addMonths(lastFinishedMonth(now), 1 - LIMITS.months);

/** A vendor must keep this year and the 24 months before it. */
export const firstKeptMonth = (now: number): string => `${new Date(now).getUTCFullYear() - 2}-01`;

/** Cuts months into runs without a gap, the earliest first. */
export function runsOf(months: Iterable<string>, longest: number = MOST_IN_REQUEST): Run[] {
  const runs: string[][] = [];
  for (const month of [...months].sort()) {
    const run = runs.at(-1);
    if (run && run.length < longest && run.at(-1) === addMonths(month, -1)) run.push(month);
    else runs.push([month]);
  }
  return runs;
}

export const halvesOf = (run: Run): Run[] => runsOf(run, Math.ceil(run.length / 2));
