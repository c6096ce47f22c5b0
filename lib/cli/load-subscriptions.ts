import { subscriptionsTable } from '../lake/reference-tables.js';
import { subscriptionsQuery } from '../reference/changes.js';
import { knownNames } from '../reference/names.js';
import { readSubscriptions } from '../reference/subscriptions/subscriptions.js';
import { matchRows } from './optional-rows.js';
import type { LakeOptions } from './options.js';
import { withReader } from './reader.js';
import { changeReferences } from './references.js';
import { counted, grouped, print, warn } from './terminal.js';

export async function loadSubscriptions(path: string, options: LakeOptions): Promise<void> {
  const { rows, warnings, inLake } = await withReader(options, async ({ engine, config, settings }) => {
    type Used = Record<'database_name' | 'sub_database', string | null>;
    const used = await matchRows<Used>(engine, 'SELECT DISTINCT database_name, sub_database FROM requests');
    const databases = (used ?? []).flatMap((row) => row.database_name ?? []);
    const products = (used ?? []).flatMap((row) => row.sub_database ?? []);
    const names = knownNames((await config()).catalog, { databases, products });
    const file = await readSubscriptions(path, names, settings().fiscalYearStart);
    return { ...file, inLake: used && new Set([...databases, ...products]) };
  });
  await changeReferences(options, (change) =>
    change(subscriptionsTable, (_, workspace) => subscriptionsQuery(rows, workspace)),
  );
  for (const warning of warnings) warn(warning);
  const subscriptions = new Set(rows.map(({ subscription, year }) => `${year} ${subscription}`));
  await print(`Loaded ${counted(subscriptions.size, 'subscription')} from ${counted(rows.length, 'row')}.\n`);
  if (!inLake) return;
  const matched = rows.filter(({ database_name }) => inLake.has(database_name));
  await print(`${grouped(matched.length)} of ${counted(rows.length, 'row')} matched a database in the lake.\n`);
}
