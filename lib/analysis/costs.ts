import { sum } from '../base/numbers.js';
import type { CostRow, Queries } from './report-queries.js';
import type { Subject } from './scope.js';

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
export async function costsOf(queries: Queries, subject: Subject): Promise<Cost[] | undefined> {
  const { from, to, database } = subject;
  const chosen = subject.members ? [...subject.members.databases, ...subject.members.products] : [database];
  const members = await queries.members();
  if (members.length === 0) return undefined;
  const namesOf = ({ database_name, year }: CostRow): string[] =>
    members
      .filter((each) => each.subscription === database_name && each.year === year)
      .map((each) => each.database_name);
  const costs = (await queries.costs()).filter(
    (cost) =>
      cost.last_day >= (from ?? '') &&
      cost.first_day <= (to ?? '9') &&
      (cost.coverage > 0 || cost.uses > 0) &&
      (database === undefined || namesOf(cost).some((name) => chosen.includes(name))),
  );
  const traffic = await queries.traffic([...new Set(costs.filter(({ uses }) => uses === 0).flatMap(namesOf))]);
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
