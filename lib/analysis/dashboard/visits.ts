import { allRows } from '../../query/engine.js';
import { keyOf, unnested } from '../../query/sql.js';
import { isOneOf } from '../../views/sql-text.js';
import type { Asking } from './asking.js';
import type { ByPeriod, Term, Visits } from './data.js';
import { listsBy } from './packed.js';

/** A database's name, or null for the library's own collections. */
type Name = string | null;

interface InPeriod {
  readonly name: Name;
  readonly place: number | null;
  readonly year: number | null;
}

interface VisitRow extends InPeriod {
  readonly visitors: number;
  readonly sessions: number;
}

const MOST_TERMS = 20;

/** The grouping sets that count by `columns` in each month, each fiscal year and all time. */
const inEachPeriod = (columns: string): string => `(${columns}, year, place), (${columns}, year), (${columns})`;

const isOfResource = ({ settings }: Asking): string =>
  `(database_name IS NOT NULL OR ${isOneOf('feed', settings.collectionFeeds)})`;

function byPeriod({ periods, settings }: Asking, rows: readonly VisitRow[]): ByPeriod<Visits> {
  return Object.fromEntries(
    rows.map(({ place, year, visitors, sessions }) => [
      periods.keyOf(place, year),
      { visitors: visitors < settings.minGroup ? null : visitors, sessions },
    ]),
  );
}

const byName = (asking: Asking, rows: readonly VisitRow[]): Map<Name, ByPeriod<Visits>> =>
  new Map([...listsBy(rows, ({ name }) => name)].map(([name, own]) => [name, byPeriod(asking, own)]));

/** A query with a row for each month of each session in `from`, and each value of `name`. */
const sessionMonths = ({ engine, periods }: Asking, name: string, from: string): string => `
  SELECT DISTINCT ${name} AS name, ${periods.year} AS year, ${periods.place} AS place,
    ${keyOf(engine, 'visitor')} AS who, ${keyOf(engine, 'session_id')} AS visit
  FROM ${from}`;

const COUNTS = 'year, place, count(DISTINCT who) AS visitors, count(DISTINCT visit) AS sessions';

export interface ResourceVisits {
  readonly toAnyDatabase: ByPeriod<Visits>;
  readonly toEach: ReadonlyMap<Name, ByPeriod<Visits>>;
}

/** Counts as `database_usage` does, and also over each fiscal year and all time. */
export async function visitsOf(asking: Asking): Promise<ResourceVisits> {
  const served = sessionMonths(asking, 'database_name', `requests WHERE served AND ${isOfResource(asking)}`);
  const rows = await allRows<VisitRow & { readonly is_database: boolean | null }>(
    asking.engine,
    `SELECT name, is_database, ${COUNTS} FROM (SELECT *, name IS NOT NULL AS is_database FROM (${served}) AS s) AS visits
     GROUP BY GROUPING SETS (${inEachPeriod('name')}, ${inEachPeriod('is_database')}) ORDER BY 1, 2, 3, 4`,
  );
  const { true: toAny = [], null: toEach = [] } = Object.fromEntries(listsBy(rows, (row) => String(row.is_database)));
  return { toAnyDatabase: byPeriod(asking, toAny), toEach: byName(asking, toEach) };
}

/** Counts as `collection_usage` does. */
export async function collectionVisitsOf(asking: Asking): Promise<Map<Name, ByPeriod<Visits>>> {
  const from = 'requests AS r JOIN items AS i ON i.item_id = r.item_id WHERE served AND collection IS NOT NULL';
  const rows = await allRows<VisitRow>(
    asking.engine,
    `SELECT name, ${COUNTS} FROM (${sessionMonths(asking, 'collection', from)}) AS visits
     GROUP BY GROUPING SETS (${inEachPeriod('name')}) ORDER BY 1, 2, 3`,
  );
  return byName(asking, rows);
}

/** Lists each resource's commonest terms in each period. As in the report, lone letters and digits are left out. */
export async function termsOf(asking: Asking): Promise<Map<Name, Record<string, Term[]>>> {
  const { engine, periods, settings } = asking;
  const queries = `(SELECT database_name AS name, ${periods.year} AS year, ${periods.place} AS place,
    ${keyOf(engine, 'visitor')} AS who, terms FROM requests WHERE served AND is_query AND ${isOfResource(asking)}) AS q`;
  // A term is one word, so a space can part it from its counts.
  const rows = await allRows<InPeriod & { readonly terms: string }>(
    engine,
    `SELECT name, year, place,
       concat_ws(' ', array_agg(term || ' ' || CAST(queries AS varchar) || ' ' || CAST(visitors AS varchar) ORDER BY standing)) AS terms
     FROM (
       SELECT *, row_number() OVER (PARTITION BY name, year, place ORDER BY queries DESC, term) AS standing FROM (
         SELECT name, term, year, place, sum(queries) AS queries, count(*) AS visitors FROM (
           SELECT name, term, who, year, place, count(*) AS queries
           FROM (${unnested(engine, 'name, year, place, who', 'terms', 'term', queries)}) AS words
           WHERE length(term) > 1 OR term > 'z'
           GROUP BY GROUPING SETS (${inEachPeriod('name, term, who')})
         ) AS by_visitor GROUP BY 1, 2, 3, 4 HAVING count(*) >= ${settings.minGroup}
       ) AS counted
     ) AS ranked WHERE standing <= ${MOST_TERMS} GROUP BY 1, 2, 3 ORDER BY 1, 2, 3`,
  );
  const terms = new Map<Name, Record<string, Term[]>>();
  for (const { name, place, year, terms: text } of rows) {
    const own = terms.get(name) ?? {};
    own[periods.keyOf(place, year)] = [...text.matchAll(/(\S+) (\d+) (\d+)/g)].map(
      ([, term = '', queries, visitors]) => [term, Number(queries), Number(visitors)],
    );
    terms.set(name, own);
  }
  return terms;
}
