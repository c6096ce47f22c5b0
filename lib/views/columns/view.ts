import type { Column } from '../../duckdb/column.js';
import { column } from '../../lake/tables.js';

/**
 * A view's name, description and columns. Glue needs the columns declared, and a test checks them against what the SQL
 * returns.
 */
export interface View {
  readonly name: string;
  readonly description: string;
  readonly columns: readonly Column[];
}

export const month: Column = column('month', 'VARCHAR', 'As 2016-10.');
export const feed: Column = column('feed', 'VARCHAR', 'The feed.');
export const requests: Column = column('requests', 'BIGINT', 'Kept requests, served or not.');
export const visitors: Column = column('visitors', 'BIGINT', 'Visitors with a served request.');
export const sessions: Column = column('sessions', 'BIGINT', 'Sessions with a served request.');
export const database: Column = column('database_name', 'VARCHAR', 'The database.');
export const day: Column = column('day', 'DATE', "A day in the lake's time zone.");
export const year: Column = column('year', 'INTEGER', 'The fiscal year, named by the year in which it ends.');
export const searches: Column = column('searches', 'BIGINT', 'Served searches.');
export const viewsAndDownloads: readonly Column[] = [
  column('views', 'BIGINT', 'Served full-text views.'),
  column('downloads', 'BIGINT', 'Served downloads.'),
];
export const actions: readonly Column[] = [
  searches,
  column('landings', 'BIGINT', 'Served landing pages.'),
  ...viewsAndDownloads,
];

export const UNTIL_REBUILT = 'NULL if the row covers a day that needs carrel rebuild.';
export const queries: Column = column(
  'queries',
  'BIGINT',
  `Searches without further pages, re-sorts, empty forms and a session's repeats. ${UNTIL_REBUILT}`,
);
/** The metrics that `build` marks. */
export const markedCounts: readonly Column[] = [
  column('uses', 'BIGINT', `Items viewed or downloaded, each once per session. ${UNTIL_REBUILT}`),
  queries,
  column('denials', 'BIGINT', `Items refused, each once per session. ${UNTIL_REBUILT}`),
];
