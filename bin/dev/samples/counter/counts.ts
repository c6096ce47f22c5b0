import { addMonths } from '../../../../lib/base/month-runs.js';
import type { Random } from '../random.js';

/** Each month's use beside October's, from July on. */
const SEASONS = [0.35, 0.45, 0.85, 1, 1.1, 0.7, 0.6, 0.9, 1, 1.15, 0.8, 0.4];

export const FISCAL_YEAR: readonly string[] = SEASONS.map((_, at) => addMonths('2025-07', at));

/** How many of each metric come with one unique item request. */
const RATIOS = {
  Total_Item_Investigations: 2.3,
  Unique_Item_Investigations: 1.4,
  Unique_Title_Investigations: 0.8,
  Total_Item_Requests: 1.45,
  Unique_Item_Requests: 1,
  Unique_Title_Requests: 0.6,
  Searches_Regular: 1.2,
  Searches_Platform: 0.9,
  No_License: 0.1,
};

export type Metric = keyof typeof RATIOS;

export interface Demand {
  /** The unique item requests of an ordinary October. */
  readonly usual: number;
  /** Multiplies the months that were out of the ordinary. */
  readonly factors?: Readonly<Record<string, number>>;
}

/** By metric, the counts of each of `months`, which start in July. */
export function countsOf(
  random: Random,
  { usual, factors }: Demand,
  metrics: readonly Metric[],
  months: readonly string[] = FISCAL_YEAR,
): Record<string, number[]> {
  const uses = months.map((month, at) =>
    Math.round(usual * (SEASONS[at] as number) * (factors?.[month] ?? 1) * (0.9 + 0.2 * random.next())),
  );
  return Object.fromEntries(metrics.map((metric) => [metric, uses.map((count) => Math.round(count * RATIOS[metric]))]));
}
