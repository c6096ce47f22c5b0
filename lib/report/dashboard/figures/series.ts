import type { DashboardData, Monthly, SparseMonthly } from '../../../analysis/dashboard/data.js';
import { sum } from '../../../base/numbers.js';
import type { Period } from './scope.js';

export const within = <Value>(series: readonly Value[], { start, months }: Period): Value[] =>
  series.slice(start, start + months.length);

/** The sum of the counts that are known, or null if none is. */
export function knownSum(counts: Monthly): number | null {
  const known = counts.filter((count) => count !== null);
  return known.length > 0 ? sum(known) : null;
}

/** Adds several series month by month. A month that one of them lacks is unknown. */
export function added(all: readonly Monthly[], length: number): Monthly {
  return Array.from({ length }, (_, place) => {
    const counts = all.map((series) => series[place] ?? null);
    return counts.includes(null) ? null : knownSum(counts);
  });
}

export function sparseSum(pairs: SparseMonthly, { start, months }: Period): number {
  let total = 0;
  for (let at = 0; at < pairs.length; at += 2) {
    const place = (pairs[at] ?? 0) - start;
    if (place >= 0 && place < months.length) total += pairs[at + 1] ?? 0;
  }
  return total;
}

/** Adds sparse series into a full one, in which only the months that `isKnown` marks can be zero. */
export function filled(all: readonly SparseMonthly[], isKnown: readonly boolean[]): Monthly {
  const counts = isKnown.map((known): number | null => (known ? 0 : null));
  for (const pairs of all) {
    for (let at = 0; at < pairs.length; at += 2) {
      const place = pairs[at] ?? 0;
      counts[place] = (counts[place] ?? 0) + (pairs[at + 1] ?? 0);
    }
  }
  return counts;
}

/** How many of `days` fall in each of the data's months. */
export function daysByMonth({ months }: Pick<DashboardData, 'months'>, days: readonly string[]): number[] {
  const counts = new Map<string, number>();
  for (const day of days) counts.set(day.slice(0, 7), (counts.get(day.slice(0, 7)) ?? 0) + 1);
  return months.map((month) => counts.get(month) ?? 0);
}
