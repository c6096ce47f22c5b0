// Changes to the `patrons` table. Each takes a query of its rows and gives one of its new rows.
import { isOneOf, literal } from '../../views/sql-text.js';

/**
 * Works out the days that each snapshot describes: those up to the next snapshot. The earliest also describes all days
 * before it.
 */
function withSpans(rows: string): string {
  return `WITH kept AS (SELECT visitor, alias, attribute, value, CAST(as_of AS DATE) AS as_of FROM (${rows})),
    spans AS (
      SELECT as_of, CASE WHEN row_number() OVER dated > 1 THEN as_of END AS first_day, lead(as_of) OVER dated - 1 AS last_day
      FROM (SELECT DISTINCT as_of FROM kept) WINDOW dated AS (ORDER BY as_of NULLS FIRST)
    )
    SELECT kept.*, first_day, last_day FROM kept JOIN spans ON kept.as_of IS NOT DISTINCT FROM spans.as_of`;
}

/**
 * Adds a snapshot, in place of any that has the same date. `added` is a query of `visitor`, `attribute`, `value` and
 * perhaps `alias`.
 */
export function withSnapshot(present: string, added: string, asOf: string | null): string {
  const date = `CAST(${asOf === null ? 'NULL' : literal(asOf)} AS DATE)`;
  return withSpans(`SELECT visitor, alias, attribute, value, as_of FROM (${present}) WHERE as_of IS DISTINCT FROM ${date}
    UNION ALL BY NAME SELECT *, ${date} AS as_of FROM ${added}`);
}

/** The condition that a row of `patrons` is about one of these visitors, under either of its names. */
export function isAbout(visitors: readonly string[]): string {
  return `(${isOneOf('visitor', visitors)} OR (alias IS NOT NULL AND ${isOneOf('alias', visitors)}))`;
}

/**
 * Removes some visitors' rows. The snapshots keep their first and last days, so that no other comes to describe the
 * days of one that is left empty.
 */
export function withoutVisitors(present: string, visitors: readonly string[]): string {
  return `FROM (${present}) WHERE NOT ${isAbout(visitors)}`;
}

/** Removes the snapshots that describe only days before `day`. */
export function withoutDaysBefore(present: string, day: string): string {
  return withSpans(`FROM (${present}) WHERE last_day IS NULL OR last_day >= DATE ${literal(day)}`);
}
