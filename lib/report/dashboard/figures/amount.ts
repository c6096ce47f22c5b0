import type { ByPeriod, Database, Monthly, Visits } from '../../../analysis/dashboard/data.js';
import { grouped } from '../../../text/counts.js';
import type { Period } from './scope.js';
import { knownSum, within } from './series.js';

/** A count, a lower bound, or the words that stand for a count that cannot be given. */
export type Amount = number | { readonly atLeast: number } | { readonly missing: string };

export const UNKNOWN: Amount = { missing: 'unknown' };

export function numberOf(amount: Amount): number | null {
  if (typeof amount === 'number') return amount;
  return 'atLeast' in amount ? amount.atLeast : null;
}

export function amountText(amount: Amount): string {
  if (typeof amount === 'number') return grouped(amount);
  return 'atLeast' in amount ? `at least ${grouped(amount.atLeast)}` : amount.missing;
}

/** "At least none" says nothing, so it is unknown. */
export const atLeast = (count: number | null): Amount => (count ? { atLeast: count } : UNKNOWN);

/** A period's total. It is a lower bound if a month that has logs lacks its count, as one that awaits a rebuild does. */
export function totalOf(series: Monthly, period: Period, loggedDays: readonly number[]): Amount {
  const [counts, logged] = [within(series, period), within(loggedDays, period)];
  const total = knownSum(counts);
  return counts.some((count, place) => count === null && logged[place]) ? atLeast(total) : (total ?? UNKNOWN);
}

/** Without rules for what a database sells, Carrel finds only some of its uses. */
export const usesOn = ({ hasRules, isIndex }: Pick<Database, 'hasRules' | 'isIndex'>, uses: Amount): Amount =>
  hasRules || isIndex ? uses : atLeast(numberOf(uses));

export interface VisitAmounts {
  readonly visitors: Amount;
  readonly sessions: Amount;
}

export const NOT_COUNTED: VisitAmounts = { visitors: { missing: 'not counted' }, sessions: { missing: 'not counted' } };

/** Visitors are never summed, so a period that was not counted as a whole has none to show. */
export function visitsIn(
  visits: ByPeriod<Visits>,
  key: string | null,
  hasLogs: boolean,
  minGroup: number,
): VisitAmounts {
  if (key === null) return NOT_COUNTED;
  const found = visits[key];
  if (found) return { visitors: found.visitors ?? { missing: `fewer than ${minGroup}` }, sessions: found.sessions };
  return hasLogs ? { visitors: 0, sessions: 0 } : { visitors: UNKNOWN, sessions: UNKNOWN };
}
