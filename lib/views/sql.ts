import { readFileSync } from 'node:fs';
import { packagePath } from '../base/package-path.js';
import { catalogList } from './catalog-lists.js';
import * as metrics from './metrics.js';
import { OWN_CATALOG, type ViewSettings } from './settings.js';
import { isOneOf } from './sql-text.js';
import { vendorPlaceholders } from './vendor-metrics.js';

/** A view's own text lies beside this file. The parts that views share have a hyphen in their names. */
function sqlFile(name: string): string {
  const folder = name.includes('-') ? 'parts' : '.';
  return readFileSync(packagePath('lib', 'views', folder, `${name}.sql`), 'utf8').trim();
}

function placeholders({
  minGroup,
  fiscalYearStart,
  bulkDownloads,
  accounts,
  loans,
  collectionFeeds,
}: ViewSettings): Record<string, string> {
  // A fiscal year is named by the calendar year in which it ends.
  const lead = fiscalYearStart === 1 ? 0 : 1;
  const startIn = (year: string): string =>
    `CAST(CAST(${year} AS varchar) || '-${String(fiscalYearStart).padStart(2, '0')}-01' AS DATE)`;
  // Nothing is greater than NULL.
  const most = (limit: number | false): string => (limit === false ? 'CAST(NULL AS BIGINT)' : String(limit));
  return {
    ...vendorPlaceholders,
    minGroup: String(minGroup),
    bulkDownloads: String(bulkDownloads),
    mostDownloads: most(accounts.downloads),
    mostPace: most(accounts.pace),
    mostNetworks: most(accounts.networks),
    mostFailedLogins: most(accounts.failedLogins),
    mostBotLines: most(accounts.botLines),
    loanShare: loans.share.toExponential(),
    loanCost: loans.cost.toExponential(),
    item: metrics.ITEM,
    titleRef: metrics.TITLE_REF,
    isUnmarked: metrics.IS_UNMARKED,
    activityCondition: metrics.IS_UNMARKED,
    isUnmarkedUse: metrics.IS_UNMARKED_USE,
    allMarked: metrics.ALL_MARKED,
    uses: metrics.USES,
    queries: metrics.QUERIES,
    denials: metrics.DENIALS,
    usesOnAnyDay: metrics.USES_ON_ANY_DAY,
    isProxyFeed: `NOT (${isOneOf('feed', collectionFeeds)})`,
    fiscalYearOfDay: `CAST(year(day) + CASE WHEN month(day) >= ${fiscalYearStart} THEN ${lead} ELSE 0 END AS INTEGER)`,
    firstDayOfYear: startIn(`year - ${lead}`),
    lastDayOfYear: `CAST(${startIn(`year + ${1 - lead}`)} - INTERVAL '1' DAY AS DATE)`,
  };
}

/**
 * A view's query: one text for DuckDB and Athena. `{{name}}` stands for a setting, a metric or a list from
 * the catalogue, or else for the part of that name.
 */
export function viewSql(name: string, settings: ViewSettings, parts: Readonly<Record<string, string>> = {}): string {
  const values = { ...placeholders(settings), ...parts };
  const filled = (file: string): string =>
    sqlFile(file).replace(
      /\{\{([\w-]+)\}\}/g,
      (_, key: string) => values[key] ?? catalogList(key, settings[OWN_CATALOG]) ?? filled(key),
    );
  return filled(name);
}
