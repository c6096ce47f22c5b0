import { QueryError } from '../base/errors.js';
import { allRows, type QueryEngine } from '../query/engine.js';
import type { Warn } from './options.js';

/** The rows of a query that a call can do without, so that a query limit does not stand in its way. */
export function rowsOrWarning<Row>(
  engine: QueryEngine,
  sql: string,
  warn: Warn,
  warning: string,
): Promise<Row[] | undefined> {
  return allRows<Row>(engine, sql).catch((error: unknown) => {
    if (!(error instanceof QueryError)) throw error;
    warn(`${warning}: ${error.message}`);
    return undefined;
  });
}

/** As `rowsOrWarning`, for a query that compares a loaded file with the lake. */
export function matchRows<Row>(engine: QueryEngine, sql: string, warn: Warn): Promise<Row[] | undefined> {
  return rowsOrWarning(engine, sql, warn, 'The file could not be compared with the lake');
}
