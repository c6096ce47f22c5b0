import { subscriptionsTable } from '../../lake/reference-tables.js';
import { subscriptionsQuery } from '../../reference/changes.js';
import { knownNames } from '../../reference/names.js';
import { readSubscriptions, type SubscriptionFile } from '../../reference/subscriptions/subscriptions.js';
import type { Backend } from '../backend.js';
import { matchRows } from '../optional-rows.js';
import type { LoadOptions } from './options.js';

export interface LoadedSubscriptions {
  readonly kind: 'subscriptions';
  /** Each year of a database or a package is one. */
  readonly subscriptions: number;
  readonly rows: number;
  /** The rows whose database the lake has seen. Null if the query failed. */
  readonly matched: number | null;
}

/** A file's rows, and the names of the databases and products that the lake has seen. */
type Compared = SubscriptionFile & { readonly inLake: ReadonlySet<string> | undefined };

const PACKAGES = 'SELECT DISTINCT package FROM titles WHERE package IS NOT NULL';

function readAgainstLake(backend: Backend, path: string, options: LoadOptions): Promise<Compared> {
  const { warn } = backend.surroundings;
  return backend.read(async ({ engine, config, settings }) => {
    type Used = Record<'database_name' | 'sub_database', string | null>;
    const used = await matchRows<Used>(engine, 'SELECT DISTINCT database_name, sub_database FROM requests', warn);
    const databases = (used ?? []).flatMap((row) => row.database_name ?? []);
    const products = (used ?? []).flatMap((row) => row.sub_database ?? []);
    const names = knownNames(config.catalog, { databases, products });
    const listed = await matchRows<{ package: string }>(engine, PACKAGES, warn);
    const packages = (listed ?? []).map((row) => row.package);
    const exchange = { currency: config.currency, rates: config.rates };
    const file = await readSubscriptions(
      path,
      names,
      settings().fiscalYearStart,
      { ...options, ...exchange },
      packages,
    );
    return { ...file, inLake: used && new Set([...databases, ...products, ...packages]) };
  });
}

export async function loadSubscriptions(
  backend: Backend,
  path: string,
  options: LoadOptions,
): Promise<LoadedSubscriptions> {
  // The file is read within the change, since that is when a local lake takes up an edited config, with its rates.
  const { rows, warnings, inLake } = await backend.changeReferences(async (_, references) => {
    const file = await readAgainstLake(backend, path, options);
    await references(subscriptionsTable, (_, workspace) => subscriptionsQuery(file.rows, workspace));
    return file;
  });
  for (const warning of warnings) backend.surroundings.warn(warning);
  return {
    kind: 'subscriptions',
    subscriptions: new Set(rows.map(({ subscription, year }) => `${year} ${subscription}`)).size,
    rows: rows.length,
    matched: inLake ? rows.filter((row) => inLake.has(row.database_name) || inLake.has(row.subscription)).length : null,
  };
}
