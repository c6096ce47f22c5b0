import type { DashboardData, Subscription } from '../../../analysis/dashboard/data.js';
import { allIn, type Review, type Reviewed, reviewsOf } from '../../../analysis/review.js';
import { sum } from '../../../base/numbers.js';
import { type Amount, atLeast, UNKNOWN } from './amount.js';
import type { Scope } from './scope.js';

export type Renewal = Reviewed<Subscription>;

const NO_FUND = '(no fund)';
export const fundOf = ({ fund }: Subscription): string => fund ?? NO_FUND;

/** A subscription that several funds pay for lists them, as in `Arts; Law`. */
export const payersOf = (row: Subscription): string[] => fundOf(row).split('; ');

export function proxiedUses({ measurable, uses, logged_days }: Subscription): Amount {
  if (!measurable) return atLeast(uses);
  return logged_days === 0 && uses === 0 ? UNKNOWN : uses;
}

/** A fiscal year takes its own subscriptions, and a range of months those that it overlaps. */
export function isInScope(data: DashboardData, { period, subject, databases }: Scope, row: Subscription): boolean {
  const { year, months } = period;
  if (subject !== null && !row.members.some((place) => databases.has(place))) return false;
  if (year !== null) return row.year === year;
  const isPaid = (month: string): boolean => month >= row.first_day.slice(0, 7) && month <= row.last_day.slice(0, 7);
  return months.length === data.months.length || months.some(isPaid);
}

const reviews = new WeakMap<DashboardData, Review<Subscription>[]>();

/** Each is ranked among all of its year's subscriptions, so that a filter cannot make one look dear or cheap. */
export function renewalsOf(data: DashboardData, scope: Scope): Renewal[] {
  const all = reviews.get(data) ?? reviewsOf(data.subscriptions);
  reviews.set(data, all);
  // A year that has no logs yet says nothing, so it must not stand before those that do.
  const hasLogs = (review: Review): boolean => allIn(review).some(({ row }) => row.logged_days > 0);
  return [...all]
    .sort((a, b) => Number(hasLogs(b)) - Number(hasLogs(a)))
    .flatMap(allIn)
    .filter(({ row }) => isInScope(data, scope, row));
}

export const needsReview = ({ standing }: Renewal): boolean => ['unused', 'unread', 'dear', 'bulk'].includes(standing);

/** One that is not on the list to review may only be one that Carrel cannot judge. */
export const isUnjudged = ({ standing }: Renewal): boolean => standing === 'unmeasurable' || standing === 'unprojected';

export interface Fund {
  readonly name: string;
  readonly year: number;
  readonly currency: string | null;
  readonly subscriptions: number;
  readonly cost: number;
  readonly toReview: number;
  readonly costToReview: number;
  readonly unjudged: number;
}

/** Totals costs, and never across years or currencies. Uses are not totalled, since subscriptions may share them. */
export function fundsOf(renewals: readonly Renewal[], nameOf: (row: Subscription) => string = fundOf): Fund[] {
  const funds = new Map<string, [Renewal, ...Renewal[]]>();
  for (const each of renewals) {
    const key = JSON.stringify([nameOf(each.row), each.row.year, each.row.currency]);
    funds.get(key)?.push(each) ?? funds.set(key, [each]);
  }
  const costOf = (some: readonly Renewal[]): number => sum(some.map(({ row }) => row.cost));
  return [...funds.values()]
    .map((own) => {
      const [{ row }] = own;
      const toReview = own.filter(needsReview);
      const totals = { subscriptions: own.length, cost: costOf(own), costToReview: costOf(toReview) };
      return {
        name: nameOf(row),
        year: row.year,
        currency: row.currency,
        toReview: toReview.length,
        unjudged: own.filter(isUnjudged).length,
        ...totals,
      };
    })
    .sort((a, b) => b.year - a.year || b.cost - a.cost);
}
