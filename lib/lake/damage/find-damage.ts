import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { DAY } from '../../base/calendar.js';
import { inBatches } from '../../base/in-batches.js';
import { isBucket, type Store } from '../../store/store.js';
import { publishedTables, readDay, recordedDays } from '../days.js';
import { isErased } from '../erasures.js';
import { fragmentKey, partsOfFragmentKey } from '../fragments.js';
import { layout, localDataKey } from '../layout.js';
import { wasLoaded } from '../reference-store.js';
import { referenceTables } from '../reference-tables.js';
import { type Records, readRecords } from '../status.js';
import { interestsTable, optionalTables, requestsTable, tables } from '../tables.js';
import { type Inventory, takeInventory } from './inventory.js';
import type { Fault } from './parquet-file.js';

/** A file that the lake should have, and does not have whole. */
export interface Damage {
  readonly part: 'table' | 'record' | 'reference table' | 'fragment' | 'ledger';
  readonly fault: Fault;
  /** The table's name, the name of a fragment's log, or a ledger's lineage. */
  readonly name?: string;
  readonly day?: string;
}

async function damagedTables({ days, erasures }: Records, inventory: Inventory): Promise<Damage[]> {
  // A day without a fingerprint is being replaced, and an erased one is being taken down.
  const settled = days.filter(({ day, fingerprint }) => fingerprint && !isErased(day, erasures));
  const files = settled.flatMap((record) => publishedTables(record).map((name) => ({ name, ...record })));
  const found = await inBatches(files, async ({ name, day, sizes }): Promise<Damage[]> => {
    const fault = await inventory.faultOfTable(name, day, sizes?.[name]);
    return fault ? [{ part: 'table', fault, name, day }] : [];
  });
  return found.flat();
}

async function damagedReferences(inventory: Inventory): Promise<Damage[]> {
  const found: Damage[] = [];
  for (const { name } of referenceTables) {
    const fault = (await inventory.wasLoaded(name)) && (await inventory.faultOfTable(name));
    if (fault) found.push({ part: 'reference table', fault, name });
  }
  return found;
}

/** Each fragment that a ledger counts, with the name of its log and the time of that log's last upload. */
function countedFragments({ ledgers, erasures }: Records): { key: string; day: string; name: string; at: number }[] {
  return [...ledgers].flatMap(([lineage, { versions }]) =>
    versions.flatMap(({ committed = [], names }) => {
      const [name = lineage] = Object.keys(names);
      const at = Math.max(...Object.values(names).map(Date.parse));
      return committed.flatMap(({ id, result }) =>
        result.fragments
          .filter(({ day }) => !isErased(day, erasures))
          .map(({ day }) => ({ key: fragmentKey(day, lineage, id), day, name, at })),
      );
    }),
  );
}

function damagedFragments(records: Records, inventory: Inventory): Damage[] {
  return countedFragments(records).flatMap(({ key, day, name }) => {
    const fault = inventory.faultOfFragment(key);
    return fault ? [{ part: 'fragment', fault, name, day }] : [];
  });
}

/** A day that has lines and no record has lost it, unless its first build may be yet to come. */
async function lostRecords(lake: Store, records: Records, inventory: Inventory): Promise<Damage[]> {
  const recorded = new Set(records.days.map(({ day }) => day));
  const unrecorded = countedFragments(records).filter(({ day }) => !recorded.has(day));
  const isRunning = !isBucket(lake) && (await lake.read(layout.unfinished)) !== undefined;
  const waiting = new Set(
    unrecorded.filter(({ at }) => (isBucket(lake) ? Date.now() - at < DAY : isRunning)).map(({ day }) => day),
  );
  const lost: Damage[] = [];
  for (const day of new Set(unrecorded.map((fragment) => fragment.day))) {
    // A build writes the record before any table.
    if (!waiting.has(day) || (await inventory.faultOfTable(requestsTable.name, day)) !== 'missing') {
      lost.push({ part: 'record', fault: 'missing', day });
    }
  }
  return lost;
}

/** A ledger is never deleted, so one is lost if a day was built from its fragments and it is not there. */
function lostLedgers({ days, ledgers }: Records, { fragmentKeys }: Inventory): Damage[] {
  const built = new Set(days.flatMap(({ chunks }) => chunks));
  return fragmentKeys
    .flatMap((key) => partsOfFragmentKey(key) ?? [])
    .filter(({ lineage, chunk }) => built.has(chunk) && !ledgers.has(lineage))
    .map(({ lineage, day }) => ({ part: 'ledger', fault: 'missing', name: lineage, day }));
}

async function compare(lake: Store, records: Records): Promise<Damage[]> {
  const inventory = await takeInventory(lake);
  return [
    ...(await damagedTables(records, inventory)),
    ...(await lostRecords(lake, records, inventory)),
    ...(await damagedReferences(inventory)),
    ...damagedFragments(records, inventory),
    ...lostLedgers(records, inventory),
  ];
}

/** Compares the lake's files with its `records`. It reads no rows. */
export async function findDamage(lake: Store, records: Records): Promise<Damage[]> {
  const suspects = new Set((await compare(lake, records)).map((damage) => JSON.stringify(damage)));
  if (suspects.size === 0) return [];
  // A file that was replaced after the records were read looks damaged, so only what a second look also finds counts.
  return (await compare(lake, await readRecords(lake))).filter((damage) => suspects.has(JSON.stringify(damage)));
}

/** The table files that a local lake lacks. It is quick enough for every query: it reads a record only if a file is absent. */
export async function missingLocalTables(lake: Store, hasInterests: boolean): Promise<Damage[]> {
  const isAbsent = (table: string, day?: string): boolean => !existsSync(join(lake.root, localDataKey(table, day)));
  const usual = tables.filter((table) => !optionalTables.includes(table) || (table === interestsTable && hasInterests));
  const found: Damage[] = [];
  for (const day of await recordedDays(lake)) {
    const record = usual.some(({ name }) => isAbsent(name, day)) ? await readDay(lake, day) : undefined;
    for (const name of record?.fingerprint ? publishedTables(record) : []) {
      if (isAbsent(name, day)) found.push({ part: 'table', fault: 'missing', name, day });
    }
  }
  for (const { name } of referenceTables) {
    if (isAbsent(name) && (await wasLoaded(lake, name)))
      found.push({ part: 'reference table', fault: 'missing', name });
  }
  return found;
}
