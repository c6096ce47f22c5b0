import { addDays } from '../base/calendar.js';
import { inBatches } from '../base/in-batches.js';
import type { Value } from '../base/values.js';
import { type Duck, parquetFiles } from '../duckdb/duck.js';
import { withScratchDuck } from '../duckdb/scratch-duck.js';
import { valueOfDuck } from '../duckdb/values.js';
import { storedDays } from '../lake/days.js';
import { keptOutUntil, readErasures } from '../lake/erasures.js';
import type { FormerPseudonyms } from '../lake/former-pseudonyms.js';
import { fragmentsPrefix } from '../lake/fragments.js';
import { tables } from '../lake/tables.js';
import { allRows, type QueryEngine } from '../query/engine.js';
import type { Store } from '../store/store.js';
import { isOneOf } from '../views/sql-text.js';

/**
 * All that a lake holds on one person, as lists: `pseudonyms`, the person's rows of each table under the table's name,
 * `scanned_lines` from the fragments, and `erased_until`.
 */
export type Holdings = Readonly<Record<string, readonly Value[]>>;

type Row = Record<string, Value>;

function scannedOn(day: string, lake: Store, duck: Duck, isOwn: string): Promise<Row[]> {
  return duck.inWorkspace(async ({ folder, connection }) => {
    const copies = await inBatches(await lake.list(fragmentsPrefix(day)), ({ key }) => lake.download(key, folder));
    const paths = copies.filter((path) => path !== undefined);
    if (paths.length === 0) return [];
    const result = await connection.runAndReadAll(`FROM ${parquetFiles(paths)} WHERE ${isOwn} ORDER BY ts, url`);
    const names = result.columnNames();
    return result
      .getRows()
      .map((row) => Object.fromEntries(row.map((cell, index) => [names[index], valueOfDuck(cell)])));
  });
}

/** The fragments also hold duplicates. A chain of those can reach past midnight, so each find leads to its neighbours. */
function scannedLines(lake: Store, days: readonly string[], isOwn: string): Promise<Row[]> {
  return withScratchDuck(400, async (duck) => {
    const waiting = new Set(days);
    const found: [day: string, rows: Row[]][] = [];
    for (const day of waiting) {
      const rows = await scannedOn(day, lake, duck, isOwn);
      if (rows.length > 0) waiting.add(addDays(day, -1)).add(addDays(day, 1));
      found.push([day, rows]);
    }
    return found.sort(([a], [b]) => (a < b ? -1 : 1)).flatMap(([, rows]) => rows);
  });
}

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
  held.scanned_lines = await scannedLines(lake, days, isOwn);
  const found = new Set(Object.values(held).flatMap((rows) => rows.map(({ visitor }) => visitor)));
  const erasures = await readErasures(lake);
  const erasedUntil = pseudonyms.flatMap((each) => erasures.visitors[each] ?? []);
  const formerlyUntil = new Set(former.flatMap((each) => keptOutUntil(each, erasures) ?? []));
  return {
    pseudonyms: [...pseudonyms, ...former.filter((each) => found.has(each))],
    ...held,
    erased_until: [...erasedUntil, ...[...formerlyUntil].filter((until) => !erasedUntil.includes(until))],
  };
}
