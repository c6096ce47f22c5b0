import { MINUTE, type Period } from '../base/calendar.js';
import type { Catalog } from '../catalog/catalog.js';
import { allRows, type QueryEngine } from '../query/engine.js';
import { ITEM } from '../views/metrics.js';
import { inPeriod, literal } from '../views/sql-text.js';
import { isOfMembers, type Members } from './scope.js';

/**
 * The database and the time that a vendor complains of. `from` and `to` are both included, and `days` are the days on
 * which they fall and those between.
 */
export interface Complaint {
  readonly database: string;
  /** Left out, the complaint is about all databases. */
  readonly members?: Members;
  readonly from: number;
  readonly to: number;
  readonly days: Period;
  readonly item?: string;
}

export interface Suspect {
  readonly visitor: string;
  readonly visitor_kind: string;
  readonly downloads: number;
  readonly items: number;
  readonly views: number;
  /** The times of the visitor's first and last download, or of their views if they downloaded nothing. */
  readonly first: string;
  readonly last: string;
  /** Downloads a minute between `first` and `last`, which are taken to be at least a minute apart. */
  readonly per_minute: number;
  readonly busiest_minute: number;
}

const timestamp = (time: number): string =>
  `TIMESTAMP '${new Date(time).toISOString().slice(0, -1).replace('T', ' ')}'`;

/**
 * Lists the visitors who were served full text, those with the most downloads first. If the complaint names an `item`,
 * it lists those who were served that item.
 */
export async function suspects(engine: QueryEngine, { members, from, to, days, item }: Complaint): Promise<Suspect[]> {
  const isOfDatabase = members ? isOfMembers(members) : "database_name IS NOT NULL OR visitor_kind <> 'address'";
  const namesItem = item && `(item_id = ${literal(item)} OR doi = ${literal(item.toLowerCase())})`;
  // A download counts on one of its legs, and only another may bear the DOI that the vendor quotes.
  const byLeg = `SELECT session_id FROM requests WHERE ${inPeriod(days)} AND ts BETWEEN ${timestamp(from)} AND ${timestamp(to)}
    AND action = 'download' AND NOT denied AND status IN (200, 206, 304) AND (${isOfDatabase}) AND ${namesItem}`;
  const isItem = namesItem ? `(${namesItem} OR session_id IN (${byLeg}))` : 'true';
  const rows = await allRows<Omit<Suspect, 'per_minute'>>(
    engine,
    `SELECT visitor, visitor_kind, count(download) AS downloads, count(DISTINCT CASE WHEN download IS NOT NULL THEN item END) AS items,
       count(*) - count(download) AS views, coalesce(min(download), min(ts)) AS "first", coalesce(max(download), max(ts)) AS "last",
       max(in_minute) AS busiest_minute
     FROM (
       SELECT *, count(download) OVER (PARTITION BY visitor, date_trunc('minute', ts)) AS in_minute
       FROM (
         SELECT visitor, visitor_kind, ts, CASE WHEN action = 'download' THEN ts END AS download, ${ITEM} AS item, ${isItem} AS is_item
         FROM requests
         WHERE ${inPeriod(days)} AND ts BETWEEN ${timestamp(from)} AND ${timestamp(to)}
           AND served AND action IN ('view', 'download') AND (${isOfDatabase})
       ) AS used
     ) AS paced GROUP BY 1, 2 HAVING bool_or(is_item) ORDER BY 3 DESC, 5 DESC, 1`,
  );
  return rows.map((row) => {
    const minutes = Math.max(1, (Date.parse(row.last) - Date.parse(row.first)) / MINUTE);
    return { ...row, per_minute: Math.round((100 * row.downloads) / minutes) / 100 };
  });
}

/**
 * Counts each signed-in visitor's lines to the database that were dropped as a bot's. Such lines are stored with a day,
 * but no time and no product.
 */
export async function signedInBots(
  engine: QueryEngine,
  catalog: Catalog,
  { members, days }: Complaint,
): Promise<Map<string, number>> {
  const rows = await allRows<{ visitor: string; host: string; lines: number }>(
    engine,
    `SELECT visitor, host, sum(lines) AS lines FROM tallies
     WHERE ${inPeriod(days)} AND outcome = 'bot' AND visitor IS NOT NULL AND host IS NOT NULL GROUP BY 1, 2 ORDER BY 3 DESC, 1`,
  );
  const bots = new Map<string, number>();
  for (const { visitor, host, lines } of rows) {
    if (!members || members.databases.includes(catalog.databaseOn(host) ?? ''))
      bots.set(visitor, (bots.get(visitor) ?? 0) + lines);
  }
  return bots;
}

/** Each visitor's reasons in `account_alerts`. Over several days, each day's reasons follow its date. */
export async function alertReasons(engine: QueryEngine, days: Period): Promise<Map<string, string>> {
  const rows = await allRows<{ day: string; visitor: string; reasons: string }>(
    engine,
    `SELECT day, visitor, reasons FROM account_alerts WHERE ${inPeriod(days)} ORDER BY 1, 2`,
  );
  const byVisitor = new Map<string, string>();
  for (const { day, visitor, reasons } of rows) {
    const text = days.from === days.to ? reasons : `${day}: ${reasons}`;
    byVisitor.set(visitor, byVisitor.has(visitor) ? `${byVisitor.get(visitor)}. ${text}` : text);
  }
  return byVisitor;
}
