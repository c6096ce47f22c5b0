import { addDays } from '../../base/calendar.js';
import { namesPiis } from '../../views/catalog-lists.js';
import { inPeriod, literal } from '../../views/sql-text.js';

const MISS_DAYS = 30;
const MAX_DOI_LENGTH = 256;

/** `?`, `=` and `@` are left out: after a DOI they mostly start a link's parameters, or belong to someone's address. */
const DOI = String.raw`^10\.[0-9]{4,9}/[!-<>A-~\p{L}\p{Pd}]+$`;
/** A PII starts with an S and an ISSN, or a B and an ISBN of either length. An old one has no S, and may end in any letter. */
const PII = '^(?:s?[0-9]{7}[0-9x][0-9]{7}[0-9a-z]|b(?:97[89])?[0-9]{9}[0-9x][0-9]{5}[0-9x])$';

const ID = 'lower(coalesce(doi, item_id))';

/** The two engines name their tests of a pattern differently, but extract alike. */
const fits = (text: string, pattern: string): string => `regexp_extract(${text}, ${literal(pattern)}) = ${text}`;

const isTitled = (key: string): string => `${key} IN (SELECT match_key FROM title_keys)`;

export interface WantedWork {
  readonly id: string;
  /** How many there are in all, whatever the limit. */
  readonly waiting: number;
}

/**
 * The query of the identifiers to look up: those without a title first, and then by the sessions that used them or
 * were denied them. It reads no mark that a day of an older Carrel lacks, but for `denied`.
 */
export function wantedWorksSql(from: string | undefined, today: string, limit: number): string {
  return `SELECT id, count(*) OVER () AS waiting FROM (
      SELECT ${ID} AS id, count(DISTINCT session_id) AS sessions,
        min(CASE WHEN ${isTitled("'isbn:' || isbn")} OR ${isTitled("'issn:' || issn")}
          OR ${isTitled("'key:' || database_name || ' ' || title_key")} THEN 1 ELSE 0 END) AS titled
      FROM requests
      WHERE ${inPeriod({ from })} AND (served AND action IN ('view', 'download') OR denied)
        AND (${fits('doi', DOI)} OR doi IS NULL AND ${namesPiis()} AND ${fits('lower(item_id)', PII)})
      GROUP BY 1
    ) AS wanted
    WHERE length(id) <= ${MAX_DOI_LENGTH} AND strpos(id, 'redacted') = 0
      AND id NOT IN (SELECT id FROM works WHERE found OR looked_up_on > DATE ${literal(addDays(today, -MISS_DAYS))})
    ORDER BY titled, sessions DESC, id LIMIT ${limit}`;
}

/** The query of the works that no request names any longer, as after an erasure. */
export const UNNEEDED_WORKS = `SELECT id FROM works WHERE id NOT IN (SELECT ${ID} FROM requests WHERE ${ID} IS NOT NULL)`;
