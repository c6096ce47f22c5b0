import { allRows, type QueryEngine } from '../query/engine.js';
import { TITLE_REF } from '../views/metrics.js';
import { viewSql } from '../views/sql.js';
import type { Scope } from './scope.js';

export interface TitleRow {
  readonly title: string;
  readonly issn: string | null;
  readonly isbn: string | null;
  readonly database_name: string;
  readonly uses: number;
  readonly denials: number;
}

/** How a database's uses are spread over its titles. */
export interface Concentration {
  readonly database_name: string;
  readonly uses: number;
  readonly titled: number;
  /** The titles that had a use. */
  readonly titles: number;
  /** The fewest titles that make up `CORE_SHARE` of all its uses. Null if too few of them have a title. */
  readonly core: number | null;
}

export interface TopTitles {
  readonly used: readonly TitleRow[];
  readonly denied: readonly TitleRow[];
  readonly concentration: readonly Concentration[];
}

export const CORE_SHARE = 0.8;
const SHOWN = 20;

interface Counted extends Omit<TitleRow, 'title'> {
  readonly title: string | null;
  /** Whether enough visitors used the title, and were denied it, for the figure to be shown. */
  readonly shows_uses: boolean;
  readonly shows_denials: boolean;
}

/** `rows` are one database's, the most used first. */
function concentrationOf(database_name: string, rows: readonly Counted[]): Concentration {
  const uses = rows.reduce((sum, row) => sum + row.uses, 0);
  let [titled, titles] = [0, 0];
  let core: number | null = null;
  for (const row of rows.filter((each) => each.title !== null && each.uses > 0)) {
    titled += row.uses;
    titles++;
    if (titled / uses >= CORE_SHARE) core ??= titles;
  }
  return { database_name, uses, titled, titles, core };
}

/** Ranks the subject's titles on the days that are rebuilt. Returns `undefined` if the lake knows no title. */
export async function topTitles(engine: QueryEngine, scope: Scope): Promise<TopTitles | undefined> {
  if ((await allRows(engine, 'SELECT 1 AS one FROM title_keys LIMIT 1')).length === 0) return undefined;
  const enough = (mark: string): string =>
    scope.subject.group ? `count(DISTINCT CASE WHEN ${mark} THEN visitor END) >= ${scope.settings.minGroup}` : 'true';
  const rows = await allRows<Counted>(
    engine,
    `SELECT k.title, k.issn, k.isbn, database_name, uses, denials, shows_uses, shows_denials FROM (
       SELECT r.database_name, ${TITLE_REF} AS title_ref,
         count(CASE WHEN is_use THEN 1 END) AS uses, count(CASE WHEN is_denial THEN 1 END) AS denials,
         ${enough('is_use')} AS shows_uses, ${enough('is_denial')} AS shows_denials
       FROM (SELECT * FROM requests WHERE (is_use OR is_denial) AND database_name IS NOT NULL AND ${scope.ofRequests}) AS r
       ${viewSql('title-joins', scope.settings)}
       GROUP BY 1, 2
     ) AS counted LEFT JOIN title_keys AS k ON k.match_key = counted.title_ref
     ORDER BY uses DESC, k.title, database_name, counted.title_ref`,
  );
  const titled = rows.filter((row): row is Counted & TitleRow => row.title !== null);
  const byDatabase = new Map<string, Counted[]>();
  for (const row of rows) byDatabase.get(row.database_name)?.push(row) ?? byDatabase.set(row.database_name, [row]);
  return {
    used: titled.filter((row) => row.uses > 0 && row.shows_uses).slice(0, SHOWN),
    denied: titled
      .filter((row) => row.denials > 0 && row.shows_denials)
      .sort((a, b) => b.denials - a.denials)
      .slice(0, SHOWN),
    concentration: [...byDatabase]
      .filter(([, own]) => own.some((row) => row.shows_uses))
      .map(([name, own]) => concentrationOf(name, own))
      .filter(({ titled }) => titled > 0)
      .sort((a, b) => b.uses - a.uses),
  };
}
