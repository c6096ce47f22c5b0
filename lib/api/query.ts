import { UsageError } from '../base/errors.js';
import type { QueryResult } from '../base/values.js';
import { viewsNeededBy } from '../views/needed.js';
import type { Backend } from './backend.js';

export interface QueryOptions {
  /** Aborting it cancels the query, which then throws `QueryError`. */
  readonly signal?: AbortSignal;
}

export async function streamQuery<Result>(
  backend: Backend,
  sql: string,
  consume: (result: QueryResult) => Promise<Result>,
  { signal }: QueryOptions,
): Promise<Result> {
  if (sql.trim() === '') throw new UsageError('The query is empty. Try: carrel query "SELECT * FROM database_usage"');
  return backend.read(async ({ engine }) => consume(await engine.query(sql, signal)), viewsNeededBy(sql));
}
