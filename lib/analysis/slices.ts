import { addDays, type Period } from '../base/calendar.js';
import { type DayRecord, sumOutcomes } from '../lake/days.js';

/** The sessions of this many requests take some tens of MB to tell apart. */
const REQUESTS_IN_A_SLICE = 7_000_000;

/**
 * Cuts a period into runs of whole days. A count that adds up over days is asked of one run at a time, so its memory
 * does not grow with the period. `records` are the lake's days, in order.
 */
export function slicesOf(
  { from, to }: Period,
  records: readonly DayRecord[],
  mostRequests: number = REQUESTS_IN_A_SLICE,
): Period[] {
  const slices: Period[] = [];
  let [start, requests] = [from, 0];
  for (const record of records.filter(({ day }) => day >= (from ?? day) && day <= (to ?? day))) {
    if (requests >= mostRequests) {
      slices.push({ from: start, to: addDays(record.day, -1) });
      [start, requests] = [record.day, 0];
    }
    requests += sumOutcomes([record]).kept;
  }
  return [...slices, { from: start, to }];
}

/** Adds up the `counts` of the rows that have the same `keys`, in the order in which the keys first occur. */
export function addedUp<Count extends string, Row extends Record<Count, number>>(
  rows: readonly Row[],
  keys: readonly (keyof Row)[],
  counts: readonly Count[],
): Row[] {
  const sums = new Map<string, Row>();
  for (const row of rows) {
    const key = JSON.stringify(keys.map((name) => row[name]));
    const sum = sums.get(key);
    sums.set(key, sum ? { ...sum, ...Object.fromEntries(counts.map((name) => [name, sum[name] + row[name]])) } : row);
  }
  return [...sums.values()];
}
