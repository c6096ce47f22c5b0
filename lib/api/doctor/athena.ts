import { seeRunbook } from '../../aws/deployment/runbook.js';
import { QueryError } from '../../base/errors.js';
import { readDay, storedDays, sumOutcomes } from '../../lake/days.js';
import { referenceTables } from '../../lake/reference-tables.js';
import { requestsTable, tables } from '../../lake/tables.js';
import { allRows, type QueryEngine } from '../../query/engine.js';
import { type View, views } from '../../views/views.js';
import type { DeployedStack } from '../stack/deployed-stack.js';
import { type Check, type Finding, fail, ok } from './check.js';

interface Sample {
  readonly day: string;
  readonly hasRequests: boolean;
}

/** The last listed day that has requests, if any has. */
async function findSample({ lake, since }: DeployedStack): Promise<Sample> {
  for (const day of (await storedDays(lake)).filter((each) => each >= since).reverse()) {
    if (sumOutcomes([await readDay(lake, day)]).kept > 0) return { day, hasRequests: true };
  }
  return { day: since, hasRequests: false };
}

/** Selects the declared columns by name, so that a definition from an older Carrel fails. */
async function read(engine: QueryEngine, { name, columns }: View, clause: string): Promise<number | Finding> {
  const sql = `SELECT ${columns.map((column) => `"${column.name}"`).join(', ')} FROM ${name} ${clause}`;
  try {
    return (await allRows(engine, sql)).length;
  } catch (error) {
    if (!(error instanceof QueryError)) throw error;
    return fail(`${error.message.replace(/\.?\s*$/, '.')} Deploy this version of Carrel. ${seeRunbook('drift')}`);
  }
}

async function checkTable(engine: QueryEngine, table: View, { day, hasRequests }: Sample): Promise<Finding> {
  const rows = await read(engine, table, `WHERE day = DATE '${day}' LIMIT 1`);
  if (typeof rows !== 'number') return rows;
  // A wrong location or projection gives no error, only no rows.
  if (rows === 0 && hasRequests && table === requestsTable) {
    return fail(`Athena finds no row on ${day}, although the lake has some. ${seeRunbook('drift')}`);
  }
  return ok(`Athena reads ${day}.`);
}

async function checkReference(engine: QueryEngine, table: View): Promise<Finding> {
  const rows = await read(engine, table, 'LIMIT 1');
  return typeof rows === 'number' ? ok(rows > 0 ? 'Athena reads it.' : 'Athena reads it. Nothing is loaded.') : rows;
}

async function checkView(engine: QueryEngine, view: View, { day }: Sample): Promise<Finding> {
  const month = day.slice(0, 7);
  const narrowings = [
    { column: 'day', value: `DATE '${day}'`, shown: day },
    { column: 'month', value: `'${month}'`, shown: month },
  ];
  const by = narrowings.find(({ column }) => view.columns.some(({ name }) => name === column));
  const rows = await read(engine, view, by ? `WHERE ${by.column} = ${by.value} LIMIT 1` : 'LIMIT 0');
  if (typeof rows !== 'number') return rows;
  return ok(by ? `Athena reads ${by.shown}.` : 'Athena accepts it. It was not run, as it reads more than a month.');
}

/** A query on each table and view, which reads one day or one month. */
export function athenaChecks(stack: DeployedStack, engine: QueryEngine): Check[] {
  let finding: Promise<Sample> | undefined;
  const sample = (): Promise<Sample> => {
    finding ??= findSample(stack);
    return finding;
  };
  return [
    ...tables.map((table) => ({
      name: `table ${table.name}`,
      run: async () => checkTable(engine, table, await sample()),
    })),
    ...referenceTables.map((table) => ({ name: `table ${table.name}`, run: () => checkReference(engine, table) })),
    ...views.map((view) => ({ name: `view ${view.name}`, run: async () => checkView(engine, view, await sample()) })),
  ];
}
