// Pieces of SQL that DuckDB and Athena spell differently.
import { literal } from '../views/sql-text.js';
import type { QueryEngine } from './engine.js';

/** DuckDB replaces only the first match unless it is told otherwise, and Athena cannot be told. */
export function replaceAll({ dialect }: QueryEngine, text: string, pattern: string, by: string): string {
  return `regexp_replace(${text}, ${literal(pattern)}, ${literal(by)}${dialect === 'duckdb' ? ", 'g'" : ''})`;
}

/** A list's members as one text. */
export function joined({ dialect }: QueryEngine, list: string, separator: string): string {
  return `${dialect === 'duckdb' ? 'array_to_string' : 'array_join'}(${list}, ${literal(separator)})`;
}

/** One value that stands for some texts in `count(DISTINCT …)`. DuckDB counts their 64-bit hash in half the time. */
export function keyOf({ dialect }: QueryEngine, ...texts: string[]): string {
  return dialect === 'duckdb' ? `hash(${texts.join(', ')})` : texts.join(" || ' ' || ");
}

/** `columns` of the rows `from`, once for each member of `list`, as `name`. DuckDB takes the standard form, but slowly. */
export function unnested({ dialect }: QueryEngine, columns: string, list: string, name: string, from: string): string {
  return dialect === 'duckdb'
    ? `SELECT ${columns}, unnest(${list}) AS ${name} FROM ${from}`
    : `SELECT ${columns}, ${name} FROM ${from} CROSS JOIN UNNEST(${list}) AS members (${name})`;
}
