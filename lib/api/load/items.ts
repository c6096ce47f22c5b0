import { itemsTable } from '../../lake/reference-tables.js';
import { itemsQuery } from '../../reference/changes.js';
import { itemRecords } from '../../reference/items/items.js';
import { counted } from '../../text/counts.js';
import type { Backend } from '../backend.js';
import { matchRows } from '../optional-rows.js';
import type { LoadOptions } from './options.js';

export interface LoadedItems {
  readonly kind: 'items';
  /** How many items were loaded, and how many of them the lake has seen. Null if the query failed. */
  readonly counts: { readonly items: number; readonly matched: number } | null;
}

const MATCHES = `SELECT count(*) AS items, count(seen.item_id) AS matched FROM (SELECT DISTINCT item_id FROM items) AS loaded
  LEFT JOIN (SELECT DISTINCT item_id FROM requests) AS seen ON seen.item_id = loaded.item_id`;

export async function loadItems(backend: Backend, path: string, options: LoadOptions): Promise<LoadedItems> {
  const { warn } = backend.surroundings;
  let skipped: readonly number[] = [];
  const warnings = new Set<string>();
  await backend.changeReferences((_, references) =>
    references(itemsTable, async (_, workspace) => {
      const { query, withoutId } = await itemsQuery(itemRecords(path, options, warnings), path, workspace);
      skipped = withoutId;
      return query;
    }),
  );
  for (const warning of warnings) warn(warning);
  if (skipped.length > 0)
    warn(`Left out: ${counted(skipped.length, 'row')} without an item_id, from row ${skipped[0]}.`);
  const [counts = null] =
    (await backend.read(({ engine }) => matchRows<LoadedItems['counts']>(engine, MATCHES, warn))) ?? [];
  if (counts?.matched === 0)
    warn("No item matches. Compare the file's ids with: SELECT DISTINCT item_id FROM requests LIMIT 5");
  return { kind: 'items', counts };
}
