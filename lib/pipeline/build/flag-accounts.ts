import type { Workspace } from '../../duckdb/duck.js';
import type { DayRecord } from '../../lake/days.js';
import { viewSettings } from '../../views/settings.js';
import { viewSql } from '../../views/sql.js';
import type { Services } from '../services.js';
import { overDay } from './over-day.js';

/**
 * Asks `account_alerts` about a day's new tables, given by their local `files`, and returns a mark for each of its rows.
 * A mark only tells a new row from one that an earlier build had. It differs from day to day.
 */
export async function flagAccounts(
  workspace: Workspace,
  day: string,
  files: ReadonlyMap<string, string>,
  { config, key }: Services,
): Promise<string[]> {
  const sql = `SELECT visitor FROM (${viewSql('account_alerts', viewSettings(config))})`;
  const result = await workspace.connection.runAndReadAll(overDay(sql, day, files));
  return result
    .getRows()
    .map(([visitor]) => key.id('flagged', `${day} ${visitor}`).slice(0, 12))
    .sort();
}

/** How many of the marks in `flagged` the day's earlier record lacks. */
export function newlyFlagged(flagged: readonly string[] | undefined, before: DayRecord | undefined): number {
  return (flagged ?? []).filter((mark) => !before?.flagged?.includes(mark)).length;
}
