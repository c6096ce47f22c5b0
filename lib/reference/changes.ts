import { BadFileError } from '../base/errors.js';
import type { Workspace } from '../duckdb/duck.js';
import { itemsTable, subscriptionsTable } from '../lake/reference-tables.js';
import { type ItemRecord, itemRows } from './items/items.js';
import type { SubscriptionRow } from './subscriptions/subscriptions.js';

type Cells = readonly (string | number | boolean | null)[];

/** Hands rows to DuckDB as text, which the store casts. Returns what a query reads them from. */
export async function written(
  workspace: Workspace,
  names: readonly string[],
  rows: Iterable<Cells> | AsyncIterable<Cells>,
): Promise<string> {
  const writer = workspace.rows(Object.fromEntries(names.map((name) => [name, 'text' as const])));
  for await (const cells of rows) {
    for (const [index, name] of names.entries()) writer.row[name]?.set(cells[index]?.toString() ?? null);
    writer.endRow();
  }
  writer.close();
  return writer.sql;
}

export async function subscriptionsQuery(rows: readonly SubscriptionRow[], workspace: Workspace): Promise<string> {
  const names = subscriptionsTable.columns.map(({ name }) => name as keyof SubscriptionRow);
  return `FROM ${await written(
    workspace,
    names,
    rows.map((row) => names.map((name) => row[name])),
  )}`;
}

/** The rows of a file of items, and the numbers of its records that have no id. */
export async function itemsQuery(
  records: AsyncIterable<ItemRecord>,
  path: string,
  workspace: Workspace,
): Promise<{ query: string; withoutId: number[] }> {
  const withoutId: number[] = [];
  let count = 0;
  async function* rows(): AsyncGenerator<Cells> {
    for await (const record of records) {
      const own = itemRows(record);
      if (own.length === 0) withoutId.push(record.number);
      count += own.length;
      yield* own;
    }
  }
  const source = await written(
    workspace,
    itemsTable.columns.map(({ name }) => name),
    rows(),
  );
  if (count === 0) throw new BadFileError(`${path}: none of its rows has an item_id.`);
  // Two spellings of one collection would count as a crossing.
  const facets = ['collection', 'type', 'partner'];
  const spellings = facets.map(
    (name) => `${name}_spellings AS (
      SELECT lower(${name}) AS folded, first(${name} ORDER BY count DESC, ${name}) AS spelled
      FROM (SELECT ${name}, count(*) AS count FROM ${source} GROUP BY 1) GROUP BY 1)`,
  );
  const query = `WITH ${spellings} SELECT DISTINCT item_id, title, ${facets.map((name) => `${name}_spellings.spelled AS ${name}`)}
    FROM ${source} ${facets.map((name) => `LEFT JOIN ${name}_spellings ON ${name}_spellings.folded = lower(${name})`).join(' ')}`;
  return { query, withoutId };
}
