import type { Period } from '../base/calendar.js';
import { allRows, type QueryEngine } from '../query/engine.js';
import { defaultViewSettings } from '../views/settings.js';
import { viewSql } from '../views/sql.js';
import { inPeriod } from '../views/sql-text.js';

/** How many of a database's uses have a title. Days that are not rebuilt add to neither count. */
export interface TitleShare {
  readonly database_name: string;
  readonly uses: number;
  readonly titled: number;
  readonly needs_rebuild: boolean;
}

/** What the URLs of some uses say of their title, which no list or work in the lake has. */
export interface UntitledKey {
  readonly database_name: string;
  /** `doi` is for a DOI's prefix, which names only the publisher. */
  readonly field: 'isbn' | 'issn' | 'title_key' | 'doi';
  readonly value: string;
  readonly uses: number;
}

const titled = (period: Period): string =>
  `FROM (${viewSql('titled-requests', defaultViewSettings)}\n) AS titled WHERE ${inPeriod(period)}`;

/** Lists the databases that have uses or need a rebuild, the most used first. */
export function titleShares(engine: QueryEngine, period: Period = {}): Promise<TitleShare[]> {
  return allRows<TitleShare>(
    engine,
    `SELECT * FROM (
       SELECT database_name, count(CASE WHEN is_use THEN 1 END) AS uses, count(CASE WHEN is_use THEN title_ref END) AS titled,
         bool_or(is_use IS NULL) AS needs_rebuild
       ${titled(period)} GROUP BY 1
     ) AS shares WHERE uses > 0 OR needs_rebuild ORDER BY 2 DESC, 1`,
  );
}

/** The `top` keys with the most uses that have no title. */
export function untitledKeys(engine: QueryEngine, period: Period, top: number): Promise<UntitledKey[]> {
  return allRows<UntitledKey>(
    engine,
    `SELECT database_name,
       CASE WHEN isbn IS NOT NULL THEN 'isbn' WHEN issn IS NOT NULL THEN 'issn' WHEN title_key IS NOT NULL THEN 'title_key' ELSE 'doi' END AS field,
       coalesce(isbn, issn, title_key, split_part(doi, '/', 1)) AS value, count(*) AS uses
     ${titled(period)} AND is_use AND title_ref IS NULL AND coalesce(isbn, issn, title_key, doi) IS NOT NULL
     GROUP BY 1, 2, 3 ORDER BY 4 DESC, 1, 3 LIMIT ${top}`,
  );
}
