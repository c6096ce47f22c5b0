import { allRows } from '../../query/engine.js';
import { TITLE_REF } from '../../views/metrics.js';
import { viewSql } from '../../views/sql.js';
import type { Asking, Places } from './asking.js';
import type { Counts, Title } from './data.js';
import { listsBy, packed, unpacked } from './packed.js';
import { sparse } from './periods.js';

/** Lists of e-books run to millions of titles, so those that nobody asked for are kept only up to this many titles in all. */
export const MOST_TITLES = 50_000;

interface Usage {
  readonly title_ref: string;
  readonly database_name: string;
  readonly months: string;
}

interface Named extends Pick<Title, 'kind'> {
  readonly title_ref: string;
  readonly title: string | null;
  readonly issn: string | null;
  readonly isbn: string | null;
  readonly numbers: string | null;
}

export interface Titles {
  readonly titles: readonly Title[];
  /** Each title's place in `titles`, by its `title_ref`. */
  readonly places: Places;
  /** How many titles without a use, a denial or a price were left out. */
  readonly leftOut: number;
}

/** Counts as `title_usage` does, from the requests that bear its marks. */
function usageOf({ engine, settings, periods }: Asking): Promise<Usage[]> {
  return allRows(
    engine,
    `SELECT title_ref, database_name, ${packed('place', 'uses', 'denials')} AS months FROM (
       SELECT ${TITLE_REF} AS title_ref, r.database_name, ${periods.place} AS place,
         count(CASE WHEN is_use THEN 1 END) AS uses, count(CASE WHEN is_denial THEN 1 END) AS denials
       FROM (SELECT * FROM requests WHERE (is_use OR is_denial) AND database_name IS NOT NULL) AS r
       ${viewSql('title-joins', settings)}
       GROUP BY 1, 2, 3
     ) AS counted WHERE title_ref IS NOT NULL GROUP BY 1, 2`,
  );
}

/** Hands over every title, journals first, in pages. */
async function* namesOf({ engine }: Asking): AsyncGenerator<Named> {
  const { pages } = await engine.query(
    `SELECT title_ref, title, issn, isbn, kind, numbers FROM title_keys AS k JOIN (
       SELECT title_ref AS own_key,
         concat_ws(' ', array_agg(CASE WHEN substr(match_key, 1, 5) IN ('issn:', 'isbn:') THEN substr(match_key, 6) ELSE '' END)) AS numbers
       FROM title_keys GROUP BY 1
     ) AS n ON own_key = k.match_key ORDER BY kind DESC NULLS LAST, title NULLS LAST, title_ref`,
  );
  for await (const page of pages)
    for (const [title_ref, title, issn, isbn, kind, numbers] of page)
      yield { title_ref, title, issn, isbn, kind, numbers } as Named;
}

/** Lists the titles that were used or denied, those of `valued`, and as many others as there is room for. */
export async function titlesOf(
  asking: Asking,
  databases: readonly (Counts & { readonly name: string })[],
  valued: readonly string[],
  mostTitles: number = MOST_TITLES,
): Promise<Titles> {
  if (!asking.has('title keys')) return { titles: [], places: new Map(), leftOut: 0 };
  const databasePlaces = new Map(databases.map(({ name }, place) => [name, place]));
  const usageOfTitle = (rows: readonly Usage[]): Title['usage'] =>
    rows
      .map(({ database_name, months }) => {
        const database = databasePlaces.get(database_name) ?? -1;
        // A rebuild may give any title to a request without marks, so its database's titles are unknown in that month.
        const known = unpacked<[number, number, number]>(months, 3).filter(
          ([place]) => (databases[database]?.denials[place] ?? null) !== null,
        );
        const [uses, denials] = [
          sparse(known.map(([at, uses]) => [at, uses])),
          sparse(known.map(([at, , n]) => [at, n])),
        ];
        return [database, uses, denials] as const;
      })
      .filter(([, uses, denials]) => uses.length + denials.length > 0)
      .sort(([a], [b]) => a - b);

  const usage = listsBy(await usageOf(asking), (row) => row.title_ref);
  const needed = new Set([...usage.keys(), ...valued]);
  const [titles, places] = [[] as Title[], new Map<string, number>()];
  let [room, leftOut] = [mostTitles - needed.size, 0];
  for await (const { title_ref, title, issn, isbn, kind, numbers: all } of namesOf(asking)) {
    if (!needed.has(title_ref) && room-- <= 0) {
      leftOut++;
      continue;
    }
    const own = kind === 'book' ? [isbn, issn] : [issn, isbn];
    const numbers = [...new Set([...own, ...(all ?? '').split(' ').sort()])].flatMap((number) => number || []);
    places.set(title_ref, titles.length);
    titles.push({
      name: title ?? numbers[0] ?? '(no name)',
      numbers,
      kind,
      usage: usageOfTitle(usage.get(title_ref) ?? []),
    });
  }
  return { titles, places, leftOut };
}
