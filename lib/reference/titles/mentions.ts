import type { RowsOf } from '../../lake/reference-store.js';
import { titlesTable, worksTable } from '../../lake/title-tables.js';
import { vendorReportsTable } from '../../lake/vendor-tables.js';
import { IS_VENDOR_BOOK, VENDOR_ISBN, VENDOR_TITLE_KEY } from '../../views/vendor-metrics.js';

// A mention is what one row of a table says of a journal or a book. These are its columns:
//   title, kind, subject and the four standard numbers
//   other_keys    the match keys that lead to it besides its numbers
//   own_code      its code within its list, and former_code, that of its former name
//   trust         0 for the source whose names are preferred, and higher for the others
//   until, since  the dates between which the source knows it by this name, and load_number, which breaks a tie

/**
 * A list's code for a row is no key if the platform's URLs use that code for another title. A row with neither a number
 * nor a key is known by its name within its database.
 */
const listed = (titles: string): string => `
  SELECT title, kind, subject, print_issn, online_issn, print_isbn, online_isbn,
    [
      'key:' || database_name || ' ' || title_key,
      CASE WHEN title_key IS NULL OR taken.url_key IS NULL THEN 'key:' || database_name || ' ' || listed_key END,
      CASE WHEN coalesce(print_isbn, online_isbn, CASE WHEN kind <> 'book' THEN coalesce(print_issn, online_issn) END,
        database_name || title_key, database_name || listed_key) IS NULL
        THEN 'name:' || coalesce(database_name, '') || ' ' || lower(title) END
    ] AS other_keys,
    coalesce(database_name, CAST(load_number AS VARCHAR)) || ' ' || title_id AS own_code,
    coalesce(database_name, CAST(load_number AS VARCHAR)) || ' ' || preceding_title_id AS former_code,
    0 AS trust, coalesce(last_issue, listed_on, DATE '9999-12-31') AS until, first_issue AS since, load_number
  FROM (${titles}) AS t
  LEFT JOIN (SELECT DISTINCT database_name AS url_database, title_key AS url_key FROM (${titles})) AS taken
    ON url_database = database_name AND url_key = listed_key`;

/** Vendors leave a journal's numbers out of some rows. Those join the journal of their name, if the platform has only one. */
const reported = (counts: string): string => `
  SELECT title, print_issn, online_issn, ${VENDOR_ISBN} AS online_isbn,
    CASE
      WHEN ${IS_VENDOR_BOOK} OR ${VENDOR_ISBN} IS NOT NULL THEN 'book'
      WHEN data_type = 'Journal' OR coalesce(print_issn, online_issn) IS NOT NULL THEN 'journal'
    END AS kind,
    [
      ${VENDOR_TITLE_KEY},
      CASE WHEN kind = 'journal' AND bool_or(coalesce(print_issn, online_issn) IS NULL) OVER namesakes
        AND count(DISTINCT print_issn) OVER namesakes <= 1 AND count(DISTINCT online_issn) OVER namesakes <= 1
        THEN 'name:' || database_name || ' ' || lower(title) END
    ] AS other_keys,
    1 AS trust, CAST(last_month || '-01' AS DATE) AS until
  FROM (
    SELECT database_name, title, data_type, print_issn, online_issn, print_isbn, online_isbn, max(month) AS last_month
    FROM (${counts}) WHERE starts_with(report, 'TR') AND title IS NOT NULL GROUP BY ALL
  )
  WINDOW namesakes AS (PARTITION BY database_name, lower(title))`;

const published = (works: string): string => `
  SELECT container_title AS title, kind, print_issn, online_issn, print_isbn, online_isbn,
    [
      'work:' || id,
      CASE WHEN coalesce(print_isbn, online_isbn, CASE WHEN kind <> 'book' THEN coalesce(print_issn, online_issn) END) IS NULL
        THEN 'container:' || kind || ' ' || lower(container_title) END
    ] AS other_keys,
    2 AS trust, make_date(least(greatest(coalesce(year, 1), 1), 9999), 1, 1) AS until
  FROM (${works}) WHERE container_title IS NOT NULL AND kind IS NOT NULL`;

/** A query of every mention of a title in the lake's reference tables. */
export async function mentionsQuery(rowsOf: RowsOf): Promise<string> {
  return [
    listed(await rowsOf(titlesTable)),
    reported(await rowsOf(vendorReportsTable)),
    published(await rowsOf(worksTable)),
  ].join(' UNION ALL BY NAME ');
}
