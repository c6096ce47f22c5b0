import { addDays } from '../base/calendar.js';
import { allRows, type QueryEngine } from '../query/engine.js';
import { keyOf, namedQuery, unnested } from '../query/sql.js';
import { viewSql } from '../views/sql.js';
import { inPeriod, isOneOf } from '../views/sql-text.js';
import type { Scope } from './scope.js';
import type { Visits } from './visits.js';

export interface ItemRow extends Visits {
  readonly item_id: string;
  readonly database_name: string | null;
  readonly title: string | null;
}

const SHOWN = 15;
/** How many ids are looked at first. */
const CANDIDATES = 200;

/** Ranks the items of the rows `from`. Where several tie for the last places, their ids decide. */
function ranked(engine: QueryEngine, scope: Scope, from: string): Promise<ItemRow[]> {
  return allRows<ItemRow>(
    engine,
    `SELECT top.item_id, database_name, min(title) AS title, sessions, visitors FROM (
       SELECT item_id, database_name, count(DISTINCT ${keyOf(engine, 'session_id')}) AS sessions,
         count(DISTINCT ${keyOf(engine, 'visitor')}) AS visitors
       FROM ${from} WHERE item_id IS NOT NULL
       GROUP BY 1, 2 HAVING ${scope.enoughVisitors} ORDER BY 3 DESC, 1, 2 NULLS LAST LIMIT ${SHOWN}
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
  const listed = `FROM (${unnested(engine, '1 AS one', 'items', 'id', sessions)}) AS ids GROUP BY id`;
  const first = await allRows<{ id: string; listings: number }>(
    engine,
    `SELECT id, count(*) AS listings ${listed} ORDER BY 2 DESC, 1 LIMIT ${candidates}`,
  );
  const ids = first.map(({ id }) => id);
  const rows = await ranked(
    engine,
    scope,
    `(SELECT * FROM ${scope.requests} AS own WHERE ${isOneOf('item_id', ids)}) AS r`,
  );
  const last = first[candidates - 1];
  // An id that was left out is listed less often than the last candidate, or as often and ranks after it.
  const beatsTheRest = ({ item_id, sessions }: ItemRow, least: number): boolean =>
    sessions > least || (sessions === least && first[ids.indexOf(item_id)]?.listings === least);
  if (!last || (rows.length === SHOWN && rows.every((row) => beatsTheRest(row, last.listings)))) return rows;
  const contenders = `SELECT id ${listed} HAVING count(*) >= ${rows[SHOWN - 1]?.sessions ?? 1}`;
  return ranked(engine, scope, `${scope.requests} AS r JOIN (${contenders}) AS c ON id = item_id`);
}

/** Adds the titles that `item_usage` takes from `works`. It reads only these items' requests, and none if `works` is empty. */
async function withWorks(engine: QueryEngine, scope: Scope, rows: ItemRow[]): Promise<ItemRow[]> {
  const ids = rows.filter(({ title }) => title === null).map(({ item_id }) => item_id);
  if (ids.length === 0 || (await allRows(engine, 'SELECT id FROM works WHERE found LIMIT 1')).length === 0) return rows;
  const titles = await allRows<Omit<ItemRow, keyof Visits>>(
    engine,
    `WITH ${namedQuery(engine, 'requests', `SELECT * FROM ${scope.requests} AS own WHERE ${isOneOf('item_id', ids)}`)}
     SELECT item_id, database_name, min(title) AS title FROM (${viewSql('item_usage', scope.settings)}\n) AS titled GROUP BY 1, 2`,
  );
  return rows.map((row) => ({
    ...row,
    ...titles.find(({ item_id, database_name }) => item_id === row.item_id && database_name === row.database_name),
  }));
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
    scope.isAllUse && !byInterest ? mostVisited(engine, scope, candidates) : ranked(engine, scope, `${from} AS r`);
  return withWorks(engine, scope, await rows);
}
