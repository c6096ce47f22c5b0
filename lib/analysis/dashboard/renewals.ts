import { allRows } from '../../query/engine.js';
import { viewSql } from '../../views/sql.js';
import type { ComparedMonth } from '../comparison.js';
import type { Cost } from '../costs.js';
import type { Member } from '../subscription-members.js';
import type { Asking, Places } from './asking.js';
import type { Database, Subscription, Unbundling, ValuedTitle } from './data.js';
import { listsBy } from './packed.js';

const paidKey = (subscription: string, year: number): string => `${year} ${subscription}`;

/** The rows of `usage_comparison` that have a vendor's count, by database. */
export async function comparedOf({ engine, settings }: Asking): Promise<Map<string, Database['compared']>> {
  const rows = await allRows<ComparedMonth>(
    engine,
    `SELECT * FROM (${viewSql('usage_comparison', settings)}\n) AS compared WHERE vendor_uses IS NOT NULL ORDER BY month`,
  );
  const lists = listsBy(rows, (row) => row.database_name);
  return new Map([...lists].map(([name, months]) => [name, months.map(({ database_name: _, ...month }) => month)]));
}

/** Finds the places of the databases that have a name, or that host a product of that name. */
export function hostFinder(databases: readonly Database[]): (name: string) => number[] {
  const hosts = listsBy(
    databases.flatMap(({ name, products }, place) =>
      [name, ...products.flatMap((product) => product.name ?? [])].map((each) => ({ name: each.toLowerCase(), place })),
    ),
    ({ name }) => name,
  );
  return (name) => hosts.get(name.toLowerCase())?.map(({ place }) => place) ?? [];
}

export function subscriptionsOf(
  costs: readonly Cost[],
  members: readonly Member[],
  hostsOf: (name: string) => number[],
): Subscription[] {
  const paidFor = listsBy(members, ({ subscription, year }) => paidKey(subscription, year));
  return costs.map((cost) => {
    const places = paidFor.get(paidKey(cost.database_name, cost.year))?.flatMap((each) => hostsOf(each.database_name));
    return { ...cost, members: [...new Set(places)].sort((a, b) => a - b) };
  });
}

/** A row of `title_value`. */
export interface ValueRow {
  readonly subscription: string;
  readonly year: number;
  readonly title_ref: string;
  readonly uses: number | null;
  readonly projected_uses: number | null;
  readonly price: number | null;
  readonly advice: ValuedTitle[4];
  readonly held_in: string | null;
}

export interface Valued {
  readonly totals: readonly Omit<Unbundling, 'titles'>[];
  readonly titles: readonly ValueRow[];
}

/** The subscriptions that have a priced title, and their titles that have a price or are held elsewhere. */
export async function valuedOf({ engine, settings }: Asking): Promise<Valued> {
  const totals = await allRows<Valued['totals'][number]>(
    engine,
    `SELECT subscription, year, cost, cost_unbundled, saving, uses, unpriced_uses, source, is_scaled, currency, caveat
     FROM (${viewSql('unbundling', settings)}\n) AS u WHERE priced_titles > 0 ORDER BY year DESC, cost DESC, subscription`,
  );
  if (totals.length === 0) return { totals, titles: [] };
  const titles = await allRows<ValueRow>(
    engine,
    `SELECT subscription, year, title_ref, uses, projected_uses, price, advice, held_in FROM (
       SELECT *, count(price) OVER (PARTITION BY subscription, year) AS priced FROM (${viewSql('title-values', settings)}\n) AS v
     ) AS valued WHERE priced > 0 AND (price IS NOT NULL OR held_in IS NOT NULL)`,
  );
  return { totals, titles };
}

export function unbundlingWith({ totals, titles }: Valued, titlePlaces: Places): Unbundling[] {
  const lists = listsBy(titles, ({ subscription, year }) => paidKey(subscription, year));
  return totals.map((row) => ({
    ...row,
    titles: (lists.get(paidKey(row.subscription, row.year)) ?? [])
      .map(({ title_ref, uses, projected_uses, price, advice, held_in }): ValuedTitle => {
        return [titlePlaces.get(title_ref) ?? -1, uses, projected_uses, price, advice, held_in];
      })
      .sort((a, b) => (b[1] ?? 0) - (a[1] ?? 0) || a[0] - b[0]),
  }));
}
