import { sum } from '../base/numbers.js';
import { allRows, type QueryEngine } from '../query/engine.js';
import { isOneOf } from '../views/sql-text.js';
import type { Subject } from './scope.js';

type Counts<Name extends string> = Readonly<Record<Name, number>>;

export interface CostRow extends Counts<'year' | 'cost' | 'uses' | 'uses_without_bulk' | 'coverage' | 'databases'> {
  readonly database_name: string;
  readonly cost_per_use: number | null;
  readonly cost_per_use_without_bulk: number | null;
  readonly cost_per_vendor_use: number | null;
  readonly first_day: string;
  readonly last_day: string;
  readonly currency: string | null;
  readonly recognised: boolean;
  readonly fund: string | null;
}

export type MemberRow = Counts<'year'> & Readonly<Record<'subscription' | 'database_name', string>>;

export interface TrafficRow extends Counts<'requests' | 'searches'> {
  readonly database_name: string;
  readonly sub_database: string | null;
  readonly day: string;
}

/** The served requests of some databases or products, for all readers and all days. */
async function trafficOf(engine: QueryEngine, names: readonly string[]): Promise<TrafficRow[]> {
  if (names.length === 0) return [];
  return allRows(
    engine,
    `SELECT database_name, sub_database, day, count(*) AS requests, count(CASE WHEN action = 'search' THEN 1 END) AS searches FROM requests
    WHERE served AND (${isOneOf('database_name', names)} OR ${isOneOf('sub_database', names)}) GROUP BY 1, 2, 3`,
  );
}

export interface Cost extends CostRow {
  /** The year's other subscriptions that have one of its databases, and so count the same uses. */
  readonly sharesWith?: readonly string[];
  /**
   * For a subscription without uses, the requests that were served in its period all the same. An index, for example,
   * serves only searches.
   */
  readonly traffic?: { readonly requests: number; readonly searches: number };
}

export const isUnused = ({ uses, traffic, recognised }: Cost): boolean => uses === 0 && !traffic && recognised;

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
  const costs = (
    await allRows<CostRow>(
      engine,
      'SELECT * FROM cost_per_use ORDER BY year DESC, cost_per_use NULLS LAST, cost DESC, database_name',
    )
  ).filter(
    (cost) =>
      cost.last_day >= (from ?? '') &&
      cost.first_day <= (to ?? '9') &&
      (cost.coverage > 0 || cost.uses > 0) &&
      (database === undefined || namesOf(cost).some((name) => chosen.includes(name))),
  );
  const traffic = await trafficOf(engine, [...new Set(costs.filter(({ uses }) => uses === 0).flatMap(namesOf))]);
  const sharing = (cost: CostRow): string[] => {
    const names = namesOf(cost);
    const others = members.filter(
      (each) =>
        each.year === cost.year && each.subscription !== cost.database_name && names.includes(each.database_name),
    );
    return [...new Set(others.map((each) => each.subscription))].sort();
  };
  return costs.map((row) => {
    const cost = { ...row, sharesWith: sharing(row) };
    const names: readonly (string | null)[] = cost.uses === 0 ? namesOf(cost) : [];
    const own = traffic.filter(
      ({ day, database_name, sub_database }) =>
        day >= cost.first_day &&
        day <= cost.last_day &&
        (names.includes(database_name) || names.includes(sub_database)),
    );
    if (own.length === 0) return cost;
    return {
      ...cost,
      traffic: { requests: sum(own.map((row) => row.requests)), searches: sum(own.map((row) => row.searches)) },
    };
  });
}
