import { views } from './views.js';

// A query that asks the engine for its catalogue, or builds a name, may need any view.
const NEEDS_ALL = /\b(?:show|information_schema|pg_catalog|sqlite_\w+|duckdb_\w+|pragma\w*|query|query_table)\b/i;

/** The views that a query mentions. No view reads another, so those are all that it can read. */
export function viewsNamedIn(sql: string): string[] {
  return views.map(({ name }) => name).filter((name) => sql.toLowerCase().includes(name));
}

/** The views to make for a user's query. To make the others would take longer than most queries do. */
export function viewsNeededBy(sql: string): string[] {
  return NEEDS_ALL.test(sql) ? views.map(({ name }) => name) : viewsNamedIn(sql);
}
