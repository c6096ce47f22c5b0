import { Calendar } from '../../base/calendar.js';
import type { ReferenceStore } from '../../lake/reference-store.js';
import { allRows, type QueryEngine } from '../../query/engine.js';
import { readPatrons } from '../../reference/patrons/patrons.js';
import { storeSnapshot } from '../../reference/patrons/store-snapshot.js';
import { withhold } from '../../reference/patrons/withhold.js';
import { counted } from '../../text/counts.js';
import type { Backend } from '../backend.js';
import { matchRows } from '../optional-rows.js';
import type { Warn } from '../options.js';

/** A stored patron file, and the days that it describes. An open end is null. */
export type PatronSnapshot = Readonly<Record<'as_of' | 'first_day' | 'last_day', string | null>>;

export interface LoadedPatrons {
  readonly kind: 'patrons';
  readonly patrons: number;
  readonly attributes: readonly string[];
  /** How many of the patrons the lake has seen, and how many signed-in visitors it has. Null if the query failed. */
  readonly inLake: { readonly matched: number; readonly signedIn: number } | null;
  readonly snapshots: readonly PatronSnapshot[];
}

async function matchWithLake(
  engine: QueryEngine,
  visitors: readonly string[],
  warn: Warn,
): Promise<LoadedPatrons['inLake']> {
  const sql = "SELECT DISTINCT visitor FROM requests WHERE visitor_kind = 'user'";
  const rows = await matchRows<{ visitor: string }>(engine, sql, warn);
  if (!rows) return null;
  const signedIn = new Set(rows.map(({ visitor }) => visitor));
  const matched = visitors.filter((visitor) => signedIn.has(visitor)).length;
  if (matched === 0 && signedIn.size > 0) {
    warn("No user matches. Check that the column holds the log's user names, with any leading zeros and any @domain.");
  }
  return { matched, signedIn: signedIn.size };
}

export async function loadPatrons(backend: Backend, path: string, asOf: string | undefined): Promise<LoadedPatrons> {
  const { warn } = backend.surroundings;
  const file = await readPatrons(path);
  const { key, calendar } = await backend.read(async (lake) => ({
    key: await lake.key(),
    calendar: new Calendar(lake.config.timezone),
  }));
  let withheld: readonly string[] = [];
  const visitors = await backend.changeReferences((store, unguarded) => {
    // Values are judged last, just before the write, since leaving out an erased user can leave another alone in a group.
    const references: ReferenceStore = (table, change) =>
      unguarded(table, async (present, workspace) => {
        const { query, warnings } = await withhold(await change(present, workspace), file.users.keys(), key, workspace);
        withheld = warnings;
        return query;
      });
    return storeSnapshot(file, asOf, { store, references, key, calendar });
  });
  for (const warning of [...file.warnings, ...withheld]) warn(warning);
  const erased = file.users.size - visitors.length;
  if (erased > 0)
    warn(`Left out: ${counted(erased, 'erased user')}. A file with an --as-of after the erasure would add them.`);
  return backend.read(async ({ engine }) => ({
    kind: 'patrons',
    patrons: visitors.length,
    attributes: file.attributes,
    inLake: await matchWithLake(engine, visitors, warn),
    snapshots: await allRows(engine, 'SELECT DISTINCT as_of, first_day, last_day FROM patrons ORDER BY 3 NULLS LAST'),
  }));
}
