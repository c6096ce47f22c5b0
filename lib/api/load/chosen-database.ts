import { UsageError } from '../../base/errors.js';
import { knownNames } from '../../reference/names.js';
import type { QueryableLake } from '../backend.js';
import { matchRows } from '../optional-rows.js';
import type { Warn } from '../options.js';

/** The database or product that `--database` means. */
export async function chosenDatabase(
  typed: string,
  { engine, config }: QueryableLake,
  warn: Warn,
): Promise<{ readonly name: string; readonly kind: 'database' | 'product' }> {
  type Used = Record<'database_name' | 'sub_database', string | null>;
  const used = (await matchRows<Used>(engine, 'SELECT DISTINCT database_name, sub_database FROM requests', warn)) ?? [];
  const match = knownNames(config.catalog, {
    databases: used.flatMap((row) => row.database_name ?? []),
    products: used.flatMap((row) => row.sub_database ?? []),
  }).lookUp(typed);
  if (match.name === undefined) throw new UsageError(`--database: ${match.problem}`);
  if (!match.isExact) warn(`--database "${typed}" was read as "${match.name}".`);
  return match;
}
