import type { Store } from '../store/store.js';
import { layout } from './layout.js';
import { readLedger } from './ledger.js';

/** Where the counts of a reading's chunks wait until all are there. */
export const resultsPrefix = (lineage: string, reading: string): string => `${layout.results}${lineage}/${reading}/`;

/** Deletes the results of the lineage's readings that were committed, given up or replaced. */
export async function removeStrayResults(lake: Store, lineage: string): Promise<void> {
  // Results are listed before the ledger is read, so that a new reading is never judged by an older ledger.
  const results = await lake.list(`${layout.results}${lineage}/`);
  if (results.length === 0) return;
  const versions = (await readLedger(lake, lineage))?.versions ?? [];
  const awaited = versions.flatMap(({ pending }) => (pending ? resultsPrefix(lineage, pending.id) : []));
  const strays = results.map(({ key }) => key).filter((key) => !awaited.some((prefix) => key.startsWith(prefix)));
  if (strays.length > 0) await lake.remove(strays);
}
