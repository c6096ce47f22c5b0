import type { DashboardData, Title, Unbundling } from '../../../analysis/dashboard/data.js';
import { isTooUnpriced } from '../../../analysis/enough.js';
import { sum } from '../../../base/numbers.js';
import type { Changes, State } from '../state.js';
import { isInScope } from './renewals.js';
import type { Scope } from './scope.js';
import { titleKey } from './titles.js';

type Loans = DashboardData['loans'];

/** A reader's own terms, and their ticks where those overrule the advice. */
export interface Plan extends Loans {
  readonly kept: ReadonlySet<string>;
  readonly dropped: ReadonlySet<string>;
}

export interface PlannedTitle {
  readonly title: Title;
  readonly uses: number | null;
  readonly projectedUses: number | null;
  readonly price: number | null;
  readonly heldIn: string | null;
  readonly loanCost: number | null;
  /** Whether the plan's terms alone would keep it. */
  readonly isAdvised: boolean;
  readonly isKept: boolean;
  /** Whether too much of its use may be missing to say what its loans would cost. */
  readonly isDoubtful: boolean;
  /** What it adds to the total. Null if it would be borrowed, and Carrel cannot tell how often. */
  readonly cost: number | null;
}

export interface Estimate {
  readonly titles: readonly PlannedTitle[];
  readonly kept: number;
  readonly prices: number;
  readonly loans: number;
  /** The titles whose cost is unknown. With any, `total` is a lower bound. */
  readonly undecided: number;
  readonly total: number;
  /** What the package costs for a year. Null if it cannot be set against the total. */
  readonly yearlyCost: number | null;
  readonly saving: number | null;
}

export const MOST_LOAN_COST = 10_000;

/** Reads a number as it is typed, with a decimal point or comma. */
export function typedNumber(text: string | undefined, most: number): number | undefined {
  const value = /^\s*(?:\d+[.,]?\d{0,2}|[.,]\d{1,2})\s*$/.test(text ?? '')
    ? Number(text?.replace(',', '.'))
    : Number.NaN;
  return value <= most ? value : undefined;
}

export function planOf({ cost, share, keep, drop }: State['choices'], loans: Loans): Plan {
  const percent = typedNumber(share, 100);
  return {
    cost: typedNumber(cost, MOST_LOAN_COST) ?? loans.cost,
    share: percent === undefined ? loans.share : percent / 100,
    kept: new Set(keep?.split('_')),
    dropped: new Set(drop?.split('_')),
  };
}

/** The choices that record a tick. One that agrees with the advice is forgotten, so that links stay short. */
export function ticked(plan: Plan, { title, isAdvised }: PlannedTitle, isKept: boolean): Changes {
  const key = titleKey(title);
  const list = (keys: ReadonlySet<string>, has: boolean): string =>
    [...[...keys].filter((each) => each !== key), ...(has ? [key] : [])].join('_');
  return { keep: list(plan.kept, isKept && !isAdvised), drop: list(plan.dropped, !isKept && isAdvised) };
}

/** Works out what the view `unbundling` does, under a reader's plan. */
export function estimateOf(row: Unbundling, all: readonly Title[], plan: Plan): Estimate {
  const titles = row.titles.flatMap(([place, uses, projectedUses, price, advice, heldIn]): PlannedTitle[] => {
    const title = all[place];
    if (!title) return [];
    const loanCost = projectedUses === null ? null : projectedUses * plan.share * plan.cost;
    const isAdvised = heldIn === null && price !== null && loanCost !== null && price <= loanCost;
    const key = titleKey(title);
    const isKept = price !== null && (plan.kept.has(key) || (isAdvised && !plan.dropped.has(key)));
    const otherwise = heldIn !== null ? 0 : advice === null ? null : loanCost;
    return [
      {
        title,
        uses,
        projectedUses,
        price,
        heldIn,
        loanCost,
        isAdvised,
        isKept,
        isDoubtful: advice === null,
        cost: isKept ? price : otherwise,
      },
    ];
  });
  const costOf = (isKept: boolean): number =>
    sum(titles.filter((each) => each.isKept === isKept).map(({ cost }) => cost ?? 0));
  const [prices, loans] = [costOf(true), costOf(false)];
  const undecided = titles.filter(({ cost }) => cost === null).length;
  // The view's saving is against the cost scaled to a year, and is unknown where currencies differ.
  const yearlyCost = row.saving === null || row.cost_unbundled === null ? null : row.saving + row.cost_unbundled;
  return {
    titles,
    kept: titles.filter(({ isKept }) => isKept).length,
    prices,
    loans,
    undecided,
    total: prices + loans,
    yearlyCost,
    saving: yearlyCost === null || undecided > 0 || isTooUnpriced(row) ? null : yearlyCost - prices - loans,
  };
}

export const packageName = ({ subscription, year }: Unbundling): string => `${subscription}, fiscal year ${year}`;

/** The packages of the subscriptions that the filters leave. */
export function packagesIn(data: DashboardData, scope: Scope): Unbundling[] {
  const paid = data.subscriptions.filter((row) => isInScope(data, scope, row));
  return data.unbundling.filter(({ subscription, year }) =>
    paid.some((row) => row.database_name === subscription && row.year === year),
  );
}
