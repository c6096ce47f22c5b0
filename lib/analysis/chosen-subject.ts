// Finds what a report or an investigation is about, from the names that somebody typed.
import type { Period } from '../base/calendar.js';
import { UsageError } from '../base/errors.js';
import type { Config } from '../config/config.js';
import { allRows, type QueryEngine } from '../query/engine.js';
import { type KnownNames, knownNames, Names } from '../reference/names.js';
import { inPeriod } from '../views/sql-text.js';
import type { Members, PatronGroup } from './scope.js';

export interface ChosenDatabase {
  /** The name of the database, product or package, as the lake spells it. */
  readonly database: string;
  readonly members: Members;
}

interface Lake {
  readonly engine: QueryEngine;
  readonly config: Config;
}

async function namesIn({ engine, config }: Lake, period: Period): Promise<KnownNames> {
  const used = await allRows<Record<'database_name' | 'sub_database', string | null>>(
    engine,
    `SELECT DISTINCT database_name, sub_database FROM requests WHERE ${inPeriod(period)}`,
  );
  return knownNames(config.catalog, {
    databases: used.flatMap((row) => row.database_name ?? []),
    products: used.flatMap((row) => row.sub_database ?? []),
  });
}

/** All that the databases, products and loaded packages of `--database` stand for together. */
export async function chosenDatabase(
  wanted: string | readonly string[],
  period: Period,
  lake: Lake,
  warn: (message: string) => void,
): Promise<ChosenDatabase> {
  const names = await namesIn(lake, period);
  const all: ChosenDatabase[] = [];
  for (const each of [wanted].flat()) all.push(await chosenOne(each, names, lake.engine, warn));
  const union = (kind: keyof Members): string[] => [...new Set(all.flatMap(({ members }) => members[kind]))];
  return {
    database: new Intl.ListFormat('en-GB').format(new Set(all.map(({ database }) => database))),
    members: { databases: union('databases'), products: union('products') },
  };
}

async function chosenOne(
  wanted: string,
  names: KnownNames,
  engine: QueryEngine,
  warn: (message: string) => void,
): Promise<ChosenDatabase> {
  const match = names.lookUp(wanted);
  const isExact = match.name !== undefined && match.isExact;
  let chosen = isExact ? undefined : await chosenPackage(wanted, engine, names, warn);
  if (!chosen) {
    if (match.name === undefined) throw new UsageError(`--database: ${match.problem}`);
    const { name, kind } = match;
    if (!isExact) warn(`"${wanted}" was taken as ${name}.`);
    const members = kind === 'database' ? { databases: [name], products: [] } : { databases: [], products: [name] };
    chosen = { database: name, members };
  }
  for (const product of chosen.members.products)
    warn(`${product} is an aggregator's product. Only URLs that name it count, so much of its use may be missing.`);
  return chosen;
}

/** A package of the subscriptions, with its members of all years. */
async function chosenPackage(
  wanted: string,
  engine: QueryEngine,
  { databases, products }: KnownNames,
  warn: (message: string) => void,
): Promise<ChosenDatabase | undefined> {
  const rows = await allRows<Record<'subscription' | 'database_name', string>>(
    engine,
    'SELECT DISTINCT subscription, database_name FROM subscriptions WHERE subscription <> database_name ORDER BY 1, 2',
  );
  const database = new Names(rows.map((row) => row.subscription)).find(wanted);
  if (database === undefined) return undefined;
  const all = rows.filter((row) => row.subscription === database).map((row) => row.database_name);
  warn(`The subscription ${database} was taken as all use of: ${all.join('; ')}.`);
  const isProduct = (name: string): boolean => !databases.find(name) && products.find(name) !== undefined;
  return { database, members: { databases: all.filter((name) => !isProduct(name)), products: all.filter(isProduct) } };
}

/** The groups that `--group` names, as the patron file spells them. */
export async function chosenGroups(typed: readonly string[], engine: QueryEngine): Promise<PatronGroup[]> {
  const groups = await allRows<PatronGroup>(
    engine,
    'SELECT DISTINCT attribute, value FROM patrons WHERE value IS NOT NULL ORDER BY 1, 2',
  );
  return typed.map((each) => chosenGroup(each, groups));
}

function chosenGroup(typed: string, groups: readonly PatronGroup[]): PatronGroup {
  const [, name, wanted] = /^([^=]+)=(.+)$/s.exec(typed) ?? [];
  if (!name || !wanted) throw new UsageError('--group: give an attribute and a value, such as faculty=Law.');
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
