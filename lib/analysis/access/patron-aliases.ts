import { allRows, type QueryEngine } from '../../query/engine.js';
import { isAbout } from '../../reference/patrons/snapshots.js';

/** The other pseudonyms that `patrons` gives one of these visitors: those of the name with or without its domain. */
export async function aliasesOf(visitors: readonly string[], engine: QueryEngine): Promise<string[]> {
  const sql = `SELECT DISTINCT visitor, alias FROM patrons WHERE alias IS NOT NULL AND ${isAbout(visitors)}`;
  const rows = await allRows<Record<'visitor' | 'alias', string>>(engine, sql);
  return [...new Set(rows.flatMap(({ visitor, alias }) => [visitor, alias]))].filter(
    (each) => !visitors.includes(each),
  );
}
