// Pieces of SQL that DuckDB and Athena spell differently.
import { literal } from '../views/sql-text.js';
import type { QueryEngine } from './engine.js';

/** The SQL that replaces every match of `pattern`. DuckDB needs the flag `g` for that, and Athena takes no flags. */
export function replaceAll({ dialect }: QueryEngine, text: string, pattern: string, by: string): string {
  return `regexp_replace(${text}, ${literal(pattern)}, ${literal(by)}${dialect === 'duckdb' ? ", 'g'" : ''})`;
}

/** The SQL that joins a list's members into one text. */
export function joined({ dialect }: QueryEngine, list: string, separator: string): string {
  return `${dialect === 'duckdb' ? 'array_to_string' : 'array_join'}(${list}, ${literal(separator)})`;
}

/**
 * The SQL for one value that stands for some texts in `count(DISTINCT …)`. DuckDB gets their 64-bit hash, which it
 * counts in half the time.
 */
export function keyOf({ dialect }: QueryEngine, ...texts: string[]): string {
  return dialect === 'duckdb' ? `hash(${texts.join(', ')})` : texts.join(" || ' ' || ");
}

/**
 * A query that repeats `columns` of the rows `from` for each member of `list`, which it calls `name`. DuckDB takes the
 * standard form too, but runs it slowly.
 */
export function unnested({ dialect }: QueryEngine, columns: string, list: string, name: string, from: string): string {
  return dialect === 'duckdb'
    ? `SELECT ${columns}, unnest(${list}) AS ${name} FROM ${from}`
    : `SELECT ${columns}, ${name} FROM ${from} CROSS JOIN UNNEST(${list}) AS members (${name})`;
}

/**
 * One definition in a WITH clause, which the engine expands wherever it is read, as Athena always does. Unless it is
 * told so, DuckDB may first copy all the rows of a definition that is read twice.
 */
export function namedQuery({ dialect }: QueryEngine, name: string, query: string): string {
  return `${name} AS ${dialect === 'duckdb' ? 'NOT MATERIALIZED ' : ''}(${query})`;
}

/** The SQL for the number of a list's members. */
export function lengthOf({ dialect }: QueryEngine, list: string): string {
  return `${dialect === 'duckdb' ? 'len' : 'cardinality'}(${list})`;
}
