import { addDays } from '../base/calendar.js';
import { allRows, type QueryEngine } from '../query/engine.js';
import { keyOf, unnested } from '../query/sql.js';
import { inPeriod } from '../views/sql-text.js';
import type { Scope } from './scope.js';
import type { Visits } from './visits.js';

export interface ItemRow extends Visits {
  readonly item_id: string;
  readonly database_name: string | null;
  readonly title: string | null;
}

const SHOWN = 15;
/** The ids that are looked at first are those up to this rank, with all that tie. */
const CANDIDATES = 200;

/** Ranks the items of the rows `from`. Each row also has the `ceiling` of the sessions of any item that `from` lacks. */
function ranked(engine: QueryEngine, scope: Scope, from: string, ceiling = '0') {
  return allRows<ItemRow & { readonly ceiling: number }>(
    engine,
    `SELECT top.item_id, database_name, min(title) AS title, sessions, visitors, max(most) AS "ceiling" FROM (
       SELECT item_id, database_name, count(DISTINCT ${keyOf(engine, 'session_id')}) AS sessions,
         count(DISTINCT ${keyOf(engine, 'visitor')}) AS visitors, max(${ceiling}) AS most
       FROM ${from} WHERE item_id IS NOT NULL
       GROUP BY 1, 2 HAVING ${scope.enoughVisitors} ORDER BY 3 DESC, 4 DESC, 1, 2 NULLS LAST LIMIT ${SHOWN}
     ) AS top LEFT JOIN items AS i ON i.item_id = top.item_id GROUP BY 1, 2, 4, 5 ORDER BY 4 DESC, 5 DESC, 1, 2 NULLS LAST`,
  );
}

/**
 * An item has no more sessions than there are rows of `sessions` that list its id, and those are cheap to count. So
 * sessions and visitors are told apart only for the ids that are listed most, and for more if another could still rank.
 */
async function mostVisited(engine: QueryEngine, scope: Scope, candidates: number): Promise<ItemRow[]> {
  const { from, to } = scope.subject;
  const sessions = `(SELECT items FROM sessions WHERE ${inPeriod({ from: from && addDays(from, -1), to })}) AS s`;
  const listings = `SELECT ${keyOf(engine, 'id')} AS listed, count(*) AS listings
    FROM (${unnested(engine, '1 AS one', 'items', 'id', sessions)}) AS ids GROUP BY 1`;
  const among = (ids: string): string =>
    `${scope.requests} AS r JOIN (${ids}) AS c ON listed = ${keyOf(engine, 'item_id')}`;
  const first = `SELECT listed, min(listings) OVER () - 1 AS fewer FROM (
      SELECT *, rank() OVER (ORDER BY listings DESC) AS place FROM (${listings}) AS counted
    ) AS placed WHERE place <= ${candidates}`;
  const rows = await ranked(engine, scope, among(first), 'fewer');
  const toRank = rows[SHOWN - 1]?.sessions ?? 1;
  const isSettled = rows[0] !== undefined && rows[0].ceiling < toRank;
  return isSettled ? rows : ranked(engine, scope, among(`${listings} HAVING count(*) >= ${toRank}`));
}

/**
 * Ranks items by the sessions that showed interest in them if `byInterest` is set, and otherwise by all the sessions
 * that were served them.
 */
export async function topItems(
  engine: QueryEngine,
  scope: Scope,
  byInterest: boolean,
  candidates: number = CANDIDATES,
): Promise<ItemRow[]> {
  const from = byInterest ? `(SELECT * FROM interests WHERE ${scope.condition})` : scope.requests;
  const rows =
    scope.isAllUse && !byInterest
      ? await mostVisited(engine, scope, candidates)
      : await ranked(engine, scope, `${from} AS r`);
  return rows.map(({ item_id, database_name, title, sessions, visitors }) => ({
    item_id,
    database_name,
    title,
    sessions,
    visitors,
  }));
}
