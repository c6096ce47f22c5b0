import { defaultViewSettings } from './settings.js';
import { viewSql } from './sql.js';
import { views } from './views.js';

// A query that asks the engine for its catalogue, or builds a name, may need any view.
const NEEDS_ALL = /\b(?:show|information_schema|pg_catalog|sqlite_\w+|duckdb_\w+|pragma\w*|query|query_table)\b/i;

/** The views that a query names, with those that they read. To make the others would take longer than most queries do. */
export function viewsNeededBy(sql: string): string[] {
  let text = sql.toLowerCase();
  const needed: string[] = [];
  // A view reads only those before it in the list.
  for (const { name } of views.toReversed()) {
    if (!NEEDS_ALL.test(sql) && !text.includes(name)) continue;
    needed.push(name);
    text += viewSql(name, defaultViewSettings);
  }
  return needed;
}
