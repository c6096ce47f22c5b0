// Pieces of SQL that DuckDB and Athena spell alike.
import type { Period } from '../base/calendar.js';

/** Quotes a text as an SQL literal. Only quotes need escaping, as neither engine gives a backslash a meaning there. */
export function literal(text: string): string {
  return `'${text.replaceAll("'", "''")}'`;
}

export function inPeriod({ from, to }: Period, column = 'day'): string {
  const bounds = [from && `${column} >= DATE ${literal(from)}`, to && `${column} <= DATE ${literal(to)}`];
  return bounds.filter(Boolean).join(' AND ') || 'true';
}

export function isOneOf(column: string, values: readonly string[]): string {
  return values.length === 0 ? 'false' : `${column} IN (${values.map(literal).join(', ')})`;
}
