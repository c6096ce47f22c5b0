import { readFileSync } from 'node:fs';
import { packagePath } from '../base/package-path.js';
import type { ViewSettings } from './settings.js';
import { isOneOf } from './sql-text.js';

const sqlFile = (name: string): string => readFileSync(packagePath('lib', 'views', `${name}.sql`), 'utf8').trim();

/**
 * The SQL that tells one item from another. It falls back on the URL, because a view or a download whose URL names no
 * item must still count as use.
 */
export const ITEM = 'coalesce(item_id, doi, url)';

function placeholders({
  minGroup,
  fiscalYearStart,
  bulkDownloads,
  collectionFeeds,
}: ViewSettings): Record<string, string> {
  // A fiscal year is named by the calendar year in which it ends.
  const lead = fiscalYearStart === 1 ? 0 : 1;
  const startIn = (year: string): string =>
    `CAST(CAST(${year} AS varchar) || '-${String(fiscalYearStart).padStart(2, '0')}-01' AS DATE)`;
  return {
    minGroup: String(minGroup),
    bulkDownloads: String(bulkDownloads),
    item: ITEM,
    isProxyFeed: `NOT (${isOneOf('feed', collectionFeeds)})`,
    fiscalYearOfDay: `CAST(year(day) + CASE WHEN month(day) >= ${fiscalYearStart} THEN ${lead} ELSE 0 END AS INTEGER)`,
    firstDayOfYear: startIn(`year - ${lead}`),
    lastDayOfYear: `CAST(${startIn(`year + ${1 - lead}`)} - INTERVAL '1' DAY AS DATE)`,
  };
}

/** A view's query: one text for DuckDB and Athena. `{{name}}` stands for a setting, or else for the file of that name. */
export function viewSql(name: string, settings: ViewSettings): string {
  const values = placeholders(settings);
  return sqlFile(name).replace(/\{\{([\w-]+)\}\}/g, (_, key: string) => values[key] ?? sqlFile(key));
}
