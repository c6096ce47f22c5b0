import { CarrelError } from '../base/errors.js';
import { inBatches } from '../base/in-batches.js';
import type { Column } from '../duckdb/column.js';
import type { Store } from '../store/store.js';
import { ledgerRemedy } from './damage/remedies.js';
import { readDay } from './days.js';
import { layout } from './layout.js';
import { committedChunks, type FragmentSpan, type Ledger, readAllLedgers, readLedger } from './ledger.js';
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
  column(
    'success',
    'BOOLEAN',
    "A GET or POST answered 200, 206 or 304, or with one of a collection's statuses, and not a login link.",
  ),
  ...['via_login', 'url', 'referrer_host', 'action', 'item_id', 'search_text'].map(requestsColumn),
];

export const fragmentsPrefix = (day: string): string => `${layout.fragments}day=${day}/`;

export function fragmentKey(day: string, lineage: string, chunk: string): string {
  return `${fragmentsPrefix(day)}${lineage}.${chunk}.parquet`;
}

export function partsOfFragmentKey(key: string): { day: string; lineage: string; chunk: string } | undefined {
  const [, day, lineage, chunk] = /day=([\d-]+)\/((?:audit-)?[0-9a-f]+)\.([0-9a-f]+)\.parquet$/.exec(key) ?? [];
  return day && lineage && chunk ? { day, lineage, chunk } : undefined;
}

export interface Fragment extends FragmentSpan {
  readonly feed: string;
  readonly chunk: string;
  readonly key: string;
}

/** The stored fragments of some days, and the ledgers of their logs. */
export interface Listing {
  readonly days: readonly string[];
  readonly keys: readonly string[];
  readonly ledgers: readonly (readonly [lineage: string, ledger: Ledger | undefined])[];
}

/** Lists the days' fragments and reads their logs' ledgers. The fragments' names are the only index from a day to its logs. */
export async function listDays(lake: Store, days: readonly string[]): Promise<Listing> {
  const listed = await Promise.all(days.map((day) => lake.list(fragmentsPrefix(day))));
  const keys = listed.flat().map(({ key }) => key);
  const lineages = new Set(keys.flatMap((key) => partsOfFragmentKey(key)?.lineage ?? []));
  const ledgers = await inBatches(
    [...lineages],
    async (lineage) => [lineage, await readLedger(lake, lineage)] as const,
  );
  return { days, keys, ledgers };
}

/**
 * A listing overlooks a log that has lost all its fragments of those days. This adds every ledger to it if a day was
 * built from a fragment that is not listed, or if the caller knows that a day's record is lost. It throws if a day was
 * built from a log whose ledger is lost.
 */
export async function withOverlookedLogs(lake: Store, listing: Listing, isRecordLost: boolean): Promise<Listing> {
  const records = await Promise.all(listing.days.map((day) => readDay(lake, day)));
  const built = records.flatMap((record) => record?.chunks.map((chunk) => `${record.day} ${chunk}`) ?? []);
  const parts = listing.keys.flatMap((key) => partsOfFragmentKey(key) ?? []);
  const lineages = new Map(parts.map(({ day, chunk, lineage }) => [`${day} ${chunk}`, lineage]));
  const builtLineages = new Set(built.map((fragment) => lineages.get(fragment)));
  const [lost] = listing.ledgers.find(([lineage, ledger]) => !ledger && builtLineages.has(lineage)) ?? [];
  if (lost) throw new CarrelError(`The ledger ${layout.logs}${lost}.json is missing. ${ledgerRemedy(lost)}`);
  if (!isRecordLost && built.every((fragment) => lineages.has(fragment))) return listing;
  return { ...listing, ledgers: [...(await readAllLedgers(lake))] };
}

/**
 * The fragments of committed logs on the listing's days, in key order. Two versions that part ways after a shared
 * beginning may both hold its fragments, which then come twice: that is an overlap like any other.
 */
export function committedFragments({ days, ledgers }: Listing): Fragment[] {
  const fragments = ledgers.flatMap(([lineage, ledger]) =>
    committedChunks(ledger).flatMap(({ id, result }) =>
      result.fragments
        .filter(({ day }) => days.includes(day))
        .map((span) => ({ ...span, feed: ledger?.feed ?? '', chunk: id, key: fragmentKey(span.day, lineage, id) })),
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
    // Without its ledger, what a day was built from is no stray: the ledger is lost, and may yet be restored.
    const built = ledger ? [] : ((await readDay(lake, day))?.chunks ?? []);
    for (const chunk of built) held.add(fragmentKey(day, lineage, chunk));
    for (const { committed = [], pending } of ledger?.versions ?? []) {
      for (const { id } of [...committed, ...(pending?.chunks ?? [])]) held.add(fragmentKey(day, lineage, id));
    }
  }
  const strays = keys.filter((key) => !held.has(key));
  if (strays.length > 0) await lake.remove(strays);
}
