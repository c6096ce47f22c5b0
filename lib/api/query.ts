import { UsageError } from '../base/errors.js';
import type { QueryResult } from '../base/values.js';
import { missingLocalTables } from '../lake/damage/find-damage.js';
import { damageWarnings } from '../lake/damage/warnings.js';
import { isBucket } from '../store/store.js';
import { views } from '../views/views.js';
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
  return backend.read(
    async ({ store, engine, config }) => {
      const missing = isBucket(store) ? [] : await missingLocalTables(store, Boolean(config.interests));
      for (const warning of damageWarnings(missing)) backend.surroundings.warn(warning);
      return consume(await engine.query(sql, signal));
    },
    views.map(({ name }) => name),
  );
}
