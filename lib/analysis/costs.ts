import { allRows, type QueryEngine } from '../query/engine.js';
import type { Subject } from './scope.js';

type Counts<Name extends string> = Readonly<Record<Name, number>>;

/** A row of `cost_per_use`. */
export interface CostRow
  extends Counts<'year' | 'cost' | 'uses' | 'uses_without_bulk' | 'coverage' | 'databases'>,
    Counts<'searches' | 'served' | 'logged_days'> {
  readonly database_name: string;
  readonly cost_per_use: number | null;
  readonly cost_per_use_without_bulk: number | null;
  readonly cost_per_vendor_use: number | null;
  readonly projected_cost_per_use: number | null;
  readonly cost_per_query: number | null;
  /** Null if an older Carrel built some of the period's days. */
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

type MemberRow = Counts<'year'> & Readonly<Record<'subscription' | 'database_name', string>>;

export interface Cost extends CostRow {
  /** The year's other subscriptions that have one of its databases, and so count the same uses. */
  readonly sharesWith?: readonly string[];
}

/**
 * What a page may say of a subscription. Only one that is `used` is ranked by its cost per use. One that is `visited`
 * served requests and no full text, as an index does.
 */
export type Verdict = 'used' | 'visited' | 'unused' | 'unmeasurable';

export function verdictOf({ measurable, served, uses, is_index }: CostRow): Verdict {
  if (!measurable) return 'unmeasurable';
  if (served === 0) return 'unused';
  return uses === 0 || is_index ? 'visited' : 'used';
}

/**
 * Lists the costs of the subscriptions that bear on the report's subject and whose period has logs. Returns `undefined`
 * if no subscriptions are loaded.
 */
export async function costsOf(engine: QueryEngine, subject: Subject): Promise<Cost[] | undefined> {
  const { from, to, database } = subject;
  const chosen = subject.members ? [...subject.members.databases, ...subject.members.products] : [database];
  const members = await allRows<MemberRow>(engine, 'SELECT subscription, year, database_name FROM subscriptions');
  if (members.length === 0) return undefined;
  const namesOf = ({ database_name, year }: CostRow): string[] =>
    members
      .filter((each) => each.subscription === database_name && each.year === year)
      .map((each) => each.database_name);
  const sharing = (cost: CostRow): string[] => {
    const names = namesOf(cost);
    const others = members.filter(
      (each) =>
        each.year === cost.year && each.subscription !== cost.database_name && names.includes(each.database_name),
    );
    return [...new Set(others.map((each) => each.subscription))].sort();
  };
  const rows = await allRows<CostRow>(
    engine,
    'SELECT * FROM cost_per_use ORDER BY year DESC, cost_per_use NULLS LAST, cost DESC, database_name',
  );
  return rows
    .filter(
      (cost) =>
        cost.last_day >= (from ?? '') &&
        cost.first_day <= (to ?? '9') &&
        (cost.logged_days > 0 || cost.uses > 0) &&
        (database === undefined || namesOf(cost).some((name) => chosen.includes(name))),
    )
    .map((row) => ({ ...row, sharesWith: sharing(row) }));
}
