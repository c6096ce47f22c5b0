import { subscriptionsTable } from '../../lake/reference-tables.js';
import { subscriptionsQuery } from '../../reference/changes.js';
import { knownNames } from '../../reference/names.js';
import { readSubscriptions } from '../../reference/subscriptions/subscriptions.js';
import type { Backend } from '../backend.js';
import { matchRows } from '../optional-rows.js';

export interface LoadedSubscriptions {
  readonly kind: 'subscriptions';
  /** Each year of a database or a package is one. */
  readonly subscriptions: number;
  readonly rows: number;
  /** The rows whose database the lake has seen. Null if the query failed. */
  readonly matched: number | null;
}

export async function loadSubscriptions(backend: Backend, path: string): Promise<LoadedSubscriptions> {
  const { warn } = backend.surroundings;
  const { rows, warnings, inLake } = await backend.read(async ({ engine, config, settings }) => {
    type Used = Record<'database_name' | 'sub_database', string | null>;
    const used = await matchRows<Used>(engine, 'SELECT DISTINCT database_name, sub_database FROM requests', warn);
    const databases = (used ?? []).flatMap((row) => row.database_name ?? []);
    const products = (used ?? []).flatMap((row) => row.sub_database ?? []);
    const names = knownNames(config.catalog, { databases, products });
    const file = await readSubscriptions(path, names, settings().fiscalYearStart);
    return { ...file, inLake: used && new Set([...databases, ...products]) };
  });
  await backend.changeReferences((_, references) =>
    references(subscriptionsTable, (_, workspace) => subscriptionsQuery(rows, workspace)),
  );
  for (const warning of warnings) warn(warning);
  return {
    kind: 'subscriptions',
    subscriptions: new Set(rows.map(({ subscription, year }) => `${year} ${subscription}`)).size,
    rows: rows.length,
    matched: inLake ? rows.filter(({ database_name }) => inLake.has(database_name)).length : null,
  };
}
