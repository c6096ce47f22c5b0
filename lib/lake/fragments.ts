import { inBatches } from '../base/in-batches.js';
import type { Column } from '../duckdb/column.js';
import type { Store } from '../store/store.js';
import { layout } from './layout.js';
import { committedChunks, type FragmentSpan, type Ledger, readLedger } from './ledger.js';
import { column, requestsColumn } from './tables.js';

/**
 * A fragment holds the scanned lines of one chunk on one day. A row without an `outcome` is a line that will be kept
 * or be a duplicate. A row with one counts dropped lines.
 */
export const fragmentColumns: readonly Column[] = [
  ...['feed', 'ts', 'visitor', 'host'].map(requestsColumn),
  column('outcome', 'VARCHAR', 'asset, bot or excluded.'),
  column('lines', 'BIGINT', 'Lines with that outcome.'),
  column('posts', 'BIGINT', 'Those of them that were POST requests.'),
  ...['visitor_kind', 'groups', 'on_campus', 'method', 'status', 'bytes'].map(requestsColumn),
  column('success', 'BOOLEAN', 'A GET or POST answered 200, 206 or 304, and not a login link.'),
  ...['via_login', 'url', 'referrer_host', 'action', 'item_id', 'search_text'].map(requestsColumn),
];

export const fragmentsPrefix = (day: string): string => `${layout.fragments}day=${day}/`;

export function fragmentKey(day: string, lineage: string, chunk: string): string {
  return `${fragmentsPrefix(day)}${lineage}.${chunk}.parquet`;
}

export interface Fragment extends FragmentSpan {
  readonly chunk: string;
  readonly key: string;
}

interface Listing {
  readonly keys: readonly string[];
  readonly ledgers: readonly (readonly [lineage: string, ledger: Ledger | undefined])[];
}

/** Lists the days' fragments and reads their logs' ledgers. The fragments' names are the only index from a day to its logs. */
async function listDays(lake: Store, days: readonly string[]): Promise<Listing> {
  const listed = await Promise.all(days.map((day) => lake.list(fragmentsPrefix(day))));
  const keys = listed.flat().map(({ key }) => key);
  const lineages = new Set(keys.flatMap((key) => /([0-9a-f]+)\.[0-9a-f]+\.parquet$/.exec(key)?.[1] ?? []));
  const ledgers = await inBatches(
    [...lineages],
    async (lineage) => [lineage, await readLedger(lake, lineage)] as const,
  );
  return { keys, ledgers };
}

/**
 * The fragments of committed logs on `days`, in key order. Two versions that part ways after a shared
 * beginning may both hold its fragments, which then come twice: that is an overlap like any other.
 */
export async function committedFragments(lake: Store, days: readonly string[]): Promise<Fragment[]> {
  const { ledgers } = await listDays(lake, days);
  const fragments = ledgers.flatMap(([lineage, ledger]) =>
    committedChunks(ledger).flatMap(({ id, result }) =>
      result.fragments
        .filter(({ day }) => days.includes(day))
        .map((span) => ({ ...span, chunk: id, key: fragmentKey(span.day, lineage, id) })),
    ),
  );
  return fragments.sort((a, b) => (a.key < b.key ? -1 : 1));
}

/** Deletes the day's fragments that no log holds: those of a failed file, or of a reading that was replaced. */
export async function removeStrayFragments(lake: Store, day: string): Promise<void> {
  // Fragments are listed before the ledgers are read, so that a new fragment is never judged by an older ledger.
  const { keys, ledgers } = await listDays(lake, [day]);
  const held = new Set<string>();
  for (const [lineage, ledger] of ledgers) {
    for (const { committed = [], pending } of ledger?.versions ?? []) {
      for (const { id } of [...committed, ...(pending?.chunks ?? [])]) held.add(fragmentKey(day, lineage, id));
    }
  }
  const strays = keys.filter((key) => !held.has(key));
  if (strays.length > 0) await lake.remove(strays);
}
