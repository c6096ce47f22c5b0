// Finds what a report or an investigation is about, from the names that somebody typed.
import type { Period } from '../base/calendar.js';
import { UsageError } from '../base/errors.js';
import type { Config } from '../config/config.js';
import { allRows, type QueryEngine } from '../query/engine.js';
import { knownNames, Names } from '../reference/names.js';
import { inPeriod } from '../views/sql-text.js';
import type { PatronGroup } from './scope.js';

/** The database that `--database` names, as the lake spells it. */
export async function chosenDatabase(
  wanted: string,
  period: Period,
  engine: QueryEngine,
  config: Config,
): Promise<string> {
  const sql = `SELECT DISTINCT database_name FROM requests WHERE database_name IS NOT NULL AND ${inPeriod(period)}`;
  const inLake = (await allRows<{ database_name: string }>(engine, sql)).map((row) => row.database_name);
  const { databases } = knownNames(config.catalog, { databases: inLake, products: [] });
  const name = databases.find(wanted);
  if (name !== undefined) return name;
  throw new UsageError(`--database: no database is named "${wanted}". Did you mean "${databases.nearest(wanted)}"?`);
}

/** The group that `--group` names, as the patron file spells it. */
export async function chosenGroup(typed: string, engine: QueryEngine): Promise<PatronGroup> {
  const [, name, wanted] = /^([^=]+)=(.+)$/s.exec(typed) ?? [];
  if (!name || !wanted) throw new UsageError('--group: give an attribute and a value, such as faculty=Law.');
  const groups = await allRows<PatronGroup>(
    engine,
    'SELECT DISTINCT attribute, value FROM patrons WHERE value IS NOT NULL ORDER BY 1, 2',
  );
  if (groups.length === 0) throw new UsageError('--group: no patrons are loaded. Run carrel load patrons FILE first.');
  const attributes = [...new Set(groups.map((group) => group.attribute))];
  const attribute = new Names(attributes).find(name);
  if (attribute === undefined)
    throw new UsageError(`--group: there is no attribute "${name}". The patrons have: ${attributes.join(', ')}.`);
  const spelled = groups.filter((group) => group.attribute === attribute).map((group) => group.value);
  const values = new Names(['(unmatched)', ...spelled]);
  const value = spelled.find((each) => each.toLowerCase() === wanted.trim().toLowerCase()) ?? values.find(wanted);
  if (value === undefined)
    throw new UsageError(
      `--group: no patron has the ${attribute} "${wanted}". Did you mean "${values.nearest(wanted)}"?`,
    );
  return { attribute, value };
}
