import { writeFile } from 'node:fs/promises';
import { addDays } from '../base/calendar.js';
import { inBatches } from '../base/in-batches.js';
import type { Value } from '../base/values.js';
import { STACK_SINCE } from '../config/config.js';
import { type Duck, parquetFiles } from '../duckdb/duck.js';
import { withScratchDuck } from '../duckdb/scratch-duck.js';
import { valueOfDuck } from '../duckdb/values.js';
import { storedDays } from '../lake/days.js';
import { readErasures } from '../lake/erasures.js';
import { fragmentsPrefix } from '../lake/fragments.js';
import { pseudonymsOf } from '../lake/pseudonyms.js';
import { tables } from '../lake/tables.js';
import { allRows } from '../query/engine.js';
import type { Store } from '../store/store.js';
import { isOneOf } from '../views/sql-text.js';
import type { LakeOptions } from './options.js';
import { jsonOf } from './output.js';
import { type Reader, withReader } from './reader.js';
import { counted, print, warn } from './terminal.js';

export interface ExportUserOptions extends LakeOptions {
  readonly out?: string;
}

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

async function holdings(
  name: string,
  { engine, lake, key, config }: Reader,
): Promise<Record<string, readonly Value[]>> {
  const pseudonyms = pseudonymsOf(name, await key());
  const isOwn = isOneOf('visitor', pseudonyms);
  const held: Record<string, Row[]> = {};
  for (const table of tables.filter(({ columns }) => columns.some((column) => column.name === 'visitor'))) {
    const time = table.columns.find(({ type }) => type === 'TIMESTAMP')?.name ?? 'feed';
    held[table.name] = await allRows(engine, `SELECT * FROM ${table.name} WHERE ${isOwn} ORDER BY day, ${time}`);
  }
  // A local lake is read whole. A stack's would all have to be fetched, so there the tables tell where to look.
  const listedFrom = engine.dialect === 'athena' ? ((await config()).since ?? STACK_SINCE) : '9999';
  const days = [
    ...Object.values(held).flatMap((rows) => rows.map(({ day }) => String(day))),
    ...(await storedDays(lake)).filter((day) => day < listedFrom),
  ];
  const { visitors } = await readErasures(lake);
  return {
    pseudonyms,
    ...held,
    patrons: await allRows(engine, `SELECT * FROM patrons WHERE ${isOwn} ORDER BY as_of NULLS FIRST, attribute`),
    scanned_lines: await scannedLines(lake, days, isOwn),
    erased_until: pseudonyms.flatMap((each) => visitors[each] ?? []),
  };
}

/** Writes all that the lake holds on one person, as one JSON object of lists. */
export async function exportUserCommand(name: string, options: ExportUserOptions): Promise<number> {
  const held = await withReader(options, (reader) => holdings(name, reader));
  const lists = Object.entries(held).map(
    ([list, rows]) => `"${list}": [${rows.map((row) => `\n  ${jsonOf(row)}`).join(',')}${rows.length > 0 ? '\n' : ''}]`,
  );
  const text = `{\n${lists.join(',\n')}\n}\n`;
  if (held.scanned_lines?.length === 0)
    warn('The lake holds no request of this user. Check that the name is spelled as in the log.');
  if (options.out === undefined) await print(text);
  else {
    await writeFile(options.out, text, { mode: 0o600 });
    warn(
      `Wrote ${counted(held.requests?.length ?? 0, 'request')}, and all else that is held on the user, to ${options.out}.`,
    );
  }
  return 0;
}
