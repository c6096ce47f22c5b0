// Each metric's one definition in SQL, for the views and the report. `build` decides which request is a use, a query or
// a denial, and marks it. The marks are NULL on a day that an older Carrel built, until that day is rebuilt.

/**
 * The SQL that tells one item from another. It falls back on the URL, because a view or a download whose URL names no
 * item must still count as use.
 */
export const ITEM = 'coalesce(item_id, doi, url)';

/**
 * The condition on `requests` that keeps the days which are not rebuilt. It tests a number, by whose statistics both
 * engines skip the other days' files. Trino cannot do that with a mark that is true in some rows and false in others.
 */
export const IS_UNMARKED = 'peak_downloads IS NULL';

/** The condition that keeps what may be a use on a day without marks. One session's requests for an item are one use. */
export const IS_UNMARKED_USE = `${IS_UNMARKED} AND served AND action IN ('view', 'download')`;

/** An aggregate: whether every request of the group has its marks. */
export const ALL_MARKED = 'count(is_use) = count(*)';

/** An aggregate that counts a mark. It is NULL, and not short, if a request of the group has no marks. */
const countOf = (mark: string): string => `CASE WHEN ${ALL_MARKED} THEN count(CASE WHEN ${mark} THEN 1 END) END`;

export const USES: string = countOf('is_use');
export const QUERIES: string = countOf('is_query');
export const DENIALS: string = countOf('is_denial');

/** An aggregate that counts uses on any day. Where there are no marks, it has to compare the sessions' items. */
export const USES_ON_ANY_DAY = `count(CASE WHEN is_use THEN 1 END)
    + count(DISTINCT CASE WHEN ${IS_UNMARKED_USE} THEN session_id || coalesce(database_name, '') || ${ITEM} END)`;

/** The title of a request, after title-joins.sql. A book comes before the series that its ISSN names. */
export const TITLE_REF = 'coalesce(by_isbn.title_ref, by_issn.title_ref, by_key.title_ref, by_work.title_ref)';
