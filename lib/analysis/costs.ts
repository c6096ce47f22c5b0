import { allRows, type QueryEngine } from '../query/engine.js';
import type { Scope } from './scope.js';
import { bearsOn, type Member, subscriptionMembers } from './subscription-members.js';

type Counts<Name extends string> = Readonly<Record<Name, number>>;

/** A row of `cost_per_use`. */
export interface CostRow
  extends Counts<'year' | 'cost' | 'uses' | 'uses_without_bulk' | 'coverage' | 'databases'>,
    Counts<'served' | 'logged_days'> {
  readonly database_name: string;
  readonly cost_per_use: number | null;
  readonly cost_per_use_without_bulk: number | null;
  readonly vendor_uses: number | null;
  readonly cost_per_vendor_use: number | null;
  /** The share of the period's months that the vendor's reports cover. Null if its count was typed, or is unknown. */
  readonly vendor_coverage: number | null;
  readonly projected_cost_per_vendor_use: number | null;
  readonly projected_cost_per_use: number | null;
  readonly cost_per_query: number | null;
  /** Null for a package of titles. */
  readonly searches: number | null;
  /** Null for that too, and if an older Carrel built some of the period's days. */
  readonly queries: number | null;
  readonly first_day: string;
  readonly last_day: string;
  readonly currency: string | null;
  readonly recognised: boolean;
  readonly measurable: boolean;
  readonly is_index: boolean;
  readonly caveat: string | null;
  readonly fund: string | null;
}

export interface Cost extends CostRow {
  /** The year's other subscriptions that have one of its databases, and so count the same uses. */
  readonly sharesWith?: readonly string[];
  /** The databases and products that it pays for, or that host its titles. */
  readonly paysFor?: readonly string[];
}

/**
 * Lists the costs of the subscriptions that bear on the report's subject and whose period has logs. Returns `undefined`
 * if no subscriptions are loaded.
 */
export async function costsOf(engine: QueryEngine, { subject, settings }: Scope): Promise<Cost[] | undefined> {
  const members = await subscriptionMembers(engine, settings);
  if (members.length === 0) return undefined;
  const membersOf = ({ database_name, year }: CostRow): Member[] =>
    members.filter((each) => each.subscription === database_name && each.year === year);
  const sharing = (cost: CostRow): string[] => {
    const names = membersOf(cost).map((each) => each.database_name);
    const isTitles = cost.searches === null;
    // Two packages of titles on one database each count their own.
    const others = members
      .filter((each) => each.year === cost.year && each.subscription !== cost.database_name)
      .filter((each) => names.includes(each.database_name) && !(isTitles && each.title_package !== null));
    return [...new Set(others.map((each) => each.subscription))].sort();
  };
  const rows = await allRows<CostRow>(
    engine,
    'SELECT * FROM cost_per_use ORDER BY year DESC, cost_per_use NULLS LAST, cost DESC, database_name',
  );
  return rows
    .filter((cost) => (cost.logged_days > 0 || cost.uses > 0) && membersOf(cost).some((each) => bearsOn(subject, each)))
    .map((row) => ({
      ...row,
      sharesWith: sharing(row),
      paysFor: [...new Set(membersOf(row).map((each) => each.database_name))].sort(),
    }));
}
