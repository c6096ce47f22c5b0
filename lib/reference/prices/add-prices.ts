import type { Workspace } from '../../duckdb/duck.js';
import { written } from '../changes.js';
import type { PriceList } from './prices.js';

/** A query of the `present` prices, with the list's in place of those of the same ISSN and year. */
export async function addPrices(
  present: string,
  { prices, currency }: PriceList,
  workspace: Workspace,
): Promise<string> {
  const rows = prices.flatMap(({ issns, year, price }) => issns.map((issn) => [issn, year, price, currency]));
  return `WITH added AS (
      SELECT issn, CAST(year AS INTEGER) AS year, CAST(price AS DOUBLE) AS price, currency
      FROM ${await written(workspace, ['issn', 'year', 'price', 'currency'], rows)})
    FROM added UNION ALL BY NAME FROM (${present}) AS earlier ANTI JOIN added USING (issn, year)`;
}
