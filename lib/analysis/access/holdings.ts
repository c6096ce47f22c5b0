import type { Value } from '../../base/values.js';
import { storedDays } from '../../lake/days.js';
import { keptOutUntil, readErasures } from '../../lake/erasures.js';
import type { FormerPseudonyms } from '../../lake/former-pseudonyms.js';
import { tables } from '../../lake/tables.js';
import { allRows, type QueryEngine } from '../../query/engine.js';
import type { Store } from '../../store/store.js';
import { isOneOf } from '../../views/sql-text.js';
import { scannedHoldings } from './scanned-holdings.js';

/**
 * All that a lake holds on one person, as lists: `pseudonyms`, the person's rows of each table under the table's name,
 * `scanned_lines` and `audit_events` from the fragments, and `erased_until`.
 */
export type Holdings = Readonly<Record<string, readonly Value[]>>;

type Row = Record<string, Value>;

/** `listedFrom` is the first day that the engine sees, for a lake that is too large to be searched whole. */
export async function holdingsOf(
  pseudonyms: readonly string[],
  { own, shared }: FormerPseudonyms,
  engine: QueryEngine,
  lake: Store,
  listedFrom: string | undefined,
): Promise<Holdings> {
  const former = [...own, ...shared];
  const isOwn = isOneOf('visitor', [...pseudonyms, ...former]);
  const held: Record<string, Row[]> = {};
  for (const table of tables.filter(({ columns }) => columns.some((column) => column.name === 'visitor'))) {
    const time = table.columns.find(({ type }) => type === 'TIMESTAMP')?.name ?? 'feed';
    held[table.name] = await allRows(engine, `SELECT * FROM ${table.name} WHERE ${isOwn} ORDER BY day, ${time}`);
  }
  // A local lake is read whole. A stack's would all have to be fetched, so there the tables tell where to look.
  const days = [
    ...Object.values(held).flatMap((rows) => rows.map(({ day }) => String(day))),
    ...(await storedDays(lake)).filter((day) => listedFrom === undefined || day < listedFrom),
  ];
  held.patrons = await allRows(engine, `SELECT * FROM patrons WHERE ${isOwn} ORDER BY as_of NULLS FIRST, attribute`);
  const erasures = await readErasures(lake);
  Object.assign(held, await scannedHoldings([...pseudonyms, ...former], days, lake, erasures));
  const found = new Set(Object.values(held).flatMap((rows) => rows.map(({ visitor }) => visitor)));
  const erasedUntil = pseudonyms.flatMap((each) => erasures.visitors[each] ?? []);
  const formerlyUntil = new Set(former.flatMap((each) => keptOutUntil(each, erasures) ?? []));
  return {
    pseudonyms: [...pseudonyms, ...former.filter((each) => found.has(each))],
    ...held,
    erased_until: [...erasedUntil, ...[...formerlyUntil].filter((until) => !erasedUntil.includes(until))],
  };
}
