import type { Period } from '../base/calendar.js';
import { UsageError } from '../base/errors.js';
import { allRows } from '../query/engine.js';
import { knownNames } from '../reference/names.js';
import { inPeriod } from '../views/sql-text.js';
import type { Reader } from './reader.js';

/** The database that `--database` names, as the lake spells it. */
export async function chosenDatabase(wanted: string, period: Period, { engine, config }: Reader): Promise<string> {
  const sql = `SELECT DISTINCT database_name FROM requests WHERE database_name IS NOT NULL AND ${inPeriod(period)}`;
  const inLake = (await allRows<{ database_name: string }>(engine, sql)).map((row) => row.database_name);
  const { databases } = knownNames((await config()).catalog, { databases: inLake, products: [] });
  const name = databases.find(wanted);
  if (name !== undefined) return name;
  throw new UsageError(`--database: no database is named "${wanted}". Did you mean "${databases.nearest(wanted)}"?`);
}
