import { Calendar } from '../../base/calendar.js';
import type { ReferenceStore } from '../../lake/reference-store.js';
import { allRows, type QueryEngine } from '../../query/engine.js';
import { checkedDomain, type SpelledPatrons, spelledPatrons } from '../../reference/patrons/domains.js';
import { readPatrons } from '../../reference/patrons/patrons.js';
import { type StoredPatron, storeSnapshot } from '../../reference/patrons/store-snapshot.js';
import { withhold } from '../../reference/patrons/withhold.js';
import { counted, grouped } from '../../text/counts.js';
import type { Backend } from '../backend.js';
import { matchRows } from '../optional-rows.js';
import type { Warn } from '../options.js';
import type { LoadOptions } from './options.js';

/** A stored patron file, and the days that it describes. An open end is null. */
export type PatronSnapshot = Readonly<Record<'as_of' | 'first_day' | 'last_day', string | null>>;

export interface LoadedPatrons {
  readonly kind: 'patrons';
  readonly patrons: number;
  /** How many of them have more than one value of an attribute, and count in each of those groups. */
  readonly inSeveralGroups: number;
  /** How many of the file's addresses matched a user whom the logs name without the domain. */
  readonly matchedWithoutDomain: number;
  readonly attributes: readonly string[];
  /** How many of the patrons the lake has seen, and how many signed-in visitors it has. Null if the query failed. */
  readonly inLake: { readonly matched: number; readonly signedIn: number } | null;
  readonly snapshots: readonly PatronSnapshot[];
}

async function signedInVisitors(engine: QueryEngine, warn: Warn): Promise<Set<string> | undefined> {
  const sql = "SELECT DISTINCT visitor FROM requests WHERE visitor_kind = 'user'";
  const rows = await matchRows<{ visitor: string }>(engine, sql, warn);
  return rows && new Set(rows.map(({ visitor }) => visitor));
}

function matchWithLake(
  signedIn: ReadonlySet<string>,
  stored: readonly StoredPatron[],
  warn: Warn,
): LoadedPatrons['inLake'] {
  const matched = stored.filter(({ visitor, alias }) => signedIn.has(visitor) || signedIn.has(alias ?? '')).length;
  if (matched === 0 && signedIn.size > 0) {
    warn(
      "No user matches. Check that the column holds the log's user names, with any leading zeros. To read another, add " +
        '--column user=HEADER. If the log has ann@example.edu where the file has ann, add --user-domain example.edu.',
    );
  }
  return { matched, signedIn: signedIn.size };
}

function domainWarnings({ matchedWithoutDomain, awaited, ambiguous }: SpelledPatrons): string[] {
  const warnings: string[] = [];
  if (awaited > 0 && matchedWithoutDomain === 0)
    warnings.push(
      `${counted(awaited, 'user')} with an @domain will also match a log that has the name without the domain.`,
    );
  if (ambiguous > 0) {
    warnings.push(
      `For ${grouped(ambiguous)} of the file's addresses, another user has the same name before the @. ` +
        'Those match only a log that has the domain too.',
    );
  }
  return warnings;
}

export async function loadPatrons(backend: Backend, path: string, options: LoadOptions): Promise<LoadedPatrons> {
  const { warn } = backend.surroundings;
  const userDomain = options.userDomain === undefined ? undefined : checkedDomain(options.userDomain);
  const file = await readPatrons(path, { ...options, userDomain });
  const { key, calendar, signedIn } = await backend.read(async (lake) => ({
    key: await lake.key(),
    calendar: new Calendar(lake.config.timezone),
    signedIn: await signedInVisitors(lake.engine, warn),
  }));
  const spelled = spelledPatrons(file, (name) => signedIn?.has(key.pseudonym('user', name)) ?? false);
  let withheld: readonly string[] = [];
  const stored = await backend.changeReferences((store, unguarded) => {
    // Values are judged last, just before the write, since leaving out an erased user can leave another alone in a group.
    const references: ReferenceStore = (table, change) =>
      unguarded(table, async (present, workspace, rowsOf) => {
        const { query, warnings } = await withhold(
          await change(present, workspace, rowsOf),
          file.users.keys(),
          key,
          workspace,
        );
        withheld = warnings;
        return query;
      });
    return storeSnapshot(file.attributes, spelled.patrons, options.asOf, { store, references, key, calendar });
  });
  for (const warning of [...file.warnings, ...withheld, ...domainWarnings(spelled)]) warn(warning);
  const erased = file.users.size - stored.length;
  if (erased > 0)
    warn(`Left out: ${counted(erased, 'erased user')}. A file with an --as-of after the erasure would add them.`);
  return backend.read(async ({ engine }) => ({
    kind: 'patrons',
    patrons: stored.length,
    inSeveralGroups: stored.filter(({ values }) => values.some((each) => each.length > 1)).length,
    matchedWithoutDomain: spelled.matchedWithoutDomain,
    attributes: file.attributes,
    inLake: signedIn ? matchWithLake(signedIn, stored, warn) : null,
    snapshots: await allRows(engine, 'SELECT DISTINCT as_of, first_day, last_day FROM patrons ORDER BY 3 NULLS LAST'),
  }));
}
