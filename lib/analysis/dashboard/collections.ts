import { allRows } from '../../query/engine.js';
import { keyOf, unnested } from '../../query/sql.js';
import { USES_ON_ANY_DAY } from '../../views/metrics.js';
import { viewSql } from '../../views/sql.js';
import { isOneOf } from '../../views/sql-text.js';
import type { Asking } from './asking.js';
import type { Collections, Resource } from './data.js';
import { listsBy, packed, unpacked } from './packed.js';
import { ALL, sparse } from './periods.js';
import { collectionVisitsOf } from './visits.js';

/** An item is kept if it is among this many most used in some month, or twice as many in all time. */
const TOP_ITEMS = 25;

async function topItemsOf({ engine, settings, periods }: Asking): Promise<Collections['topItems']> {
  const rows = await allRows<{ name: string; months: string }>(
    engine,
    `SELECT coalesce(title, top.item_id) AS name, months FROM (
       SELECT item_id, total, ${packed('place', 'uses')} AS months FROM (
         SELECT *, dense_rank() OVER (ORDER BY total DESC, item_id) AS overall,
           row_number() OVER (PARTITION BY place ORDER BY uses DESC, item_id) AS in_month
         FROM (
           SELECT *, sum(uses) OVER (PARTITION BY item_id) AS total FROM (
             SELECT item_id, ${periods.place} AS place, ${USES_ON_ANY_DAY} AS uses FROM requests
             WHERE served AND item_id IS NOT NULL AND database_name IS NULL AND ${isOneOf('feed', settings.collectionFeeds)}
             GROUP BY 1, 2
           ) AS counted WHERE uses > 0
         ) AS summed
       ) AS ranked GROUP BY 1, 2 HAVING min(in_month) <= ${TOP_ITEMS} OR min(overall) <= ${2 * TOP_ITEMS}
     ) AS top LEFT JOIN (SELECT item_id, min(title) AS title FROM items GROUP BY 1) AS i ON i.item_id = top.item_id
     ORDER BY total DESC, top.item_id`,
  );
  return rows.map(({ name, months }) => ({ name, uses: sparse(unpacked<[number, number]>(months, 2)) }));
}

/** Adds up the feeds of `session_crossings`. `uses` tells which months have logs. */
async function crossingsOf(
  { engine, settings, periods }: Asking,
  { uses }: Resource,
): Promise<Collections['crossings']> {
  const columns = `${periods.place} AS month, 0 AS feed, ${keyOf(engine, 'session_id')} AS session_id`;
  const view = viewSql('session_crossings', settings, {
    'session-items': unnested(engine, columns, 'items', 'id', '(SELECT * FROM sessions WHERE served > 1) AS s'),
  });
  const rows = await allRows<{ month: number; dimension: string; sessions: number; crossed: number }>(
    engine,
    `SELECT month, dimension, sessions, crossed FROM (${view}) AS v ORDER BY dimension`,
  );
  return [...listsBy(rows, (row) => row.dimension)].map(([dimension, months]) => {
    const monthly = (count: 'sessions' | 'crossed'): (number | null)[] =>
      uses.map((known, place) => months.find(({ month }) => month === place)?.[count] ?? (known === null ? null : 0));
    return { dimension, sessions: monthly('sessions'), crossed: monthly('crossed') };
  });
}

export async function collectionsOf(asking: Asking, own: Resource): Promise<Collections> {
  const hasItems = asking.has('items');
  const visited = hasItems ? [...(await collectionVisitsOf(asking))] : [];
  return {
    ...own,
    collections: visited
      .map(([name, visits]) => ({ name: name ?? '', visits }))
      .sort((a, b) => (b.visits[ALL]?.sessions ?? 0) - (a.visits[ALL]?.sessions ?? 0)),
    topItems: await topItemsOf(asking),
    crossings: hasItems ? await crossingsOf(asking, own) : [],
  };
}
