import { sum } from '../base/numbers.js';
import { allRows, type QueryEngine } from '../query/engine.js';
import { viewSql } from '../views/sql.js';
import { isOneOf, literal } from '../views/sql-text.js';
import { WELL_LOGGED } from './enough.js';
import type { Scope, Subject } from './scope.js';
import { daysIn } from './trend.js';

/** A row of `usage_comparison`. */
export interface ComparedMonth {
  readonly month: string;
  readonly database_name: string;
  readonly uses: number | null;
  readonly vendor_uses: number | null;
  readonly proxy_share: number | null;
  readonly flag: string | null;
  readonly logged_days: number;
  readonly caveat: string | null;
}

export interface ComparedDatabase {
  readonly name: string;
  /** The months that the figures are of. If no month has both counts, they are the vendor's, and `uses` is null. */
  readonly months: readonly ComparedMonth[];
  readonly uses: number | null;
  readonly vendorUses: number;
  readonly share: number | null;
  /** The days of those months, and how many of them have logs. */
  readonly days: number;
  readonly loggedDays: number;
}

export interface Comparison {
  /** Those that have a vendor's count in the period, the most used first. */
  readonly databases: readonly ComparedDatabase[];
  /** The others that were used through the proxy, the most used first. */
  readonly unreported: readonly string[];
  readonly flagged: readonly ComparedMonth[];
}

const usesOf = (months: readonly ComparedMonth[]): number => sum(months.map(({ uses }) => uses ?? 0));

function compared(name: string, all: readonly ComparedMonth[]): ComparedDatabase | undefined {
  const reported = all.filter(({ vendor_uses }) => vendor_uses !== null);
  const shared = reported.filter(({ uses }) => uses !== null);
  const wellLogged = shared.filter(({ month, logged_days }) => logged_days >= WELL_LOGGED * daysIn(month));
  const months = [wellLogged, shared, reported].find(({ length }) => length > 0);
  if (!months) return undefined;
  const uses = shared.length > 0 ? usesOf(months) : null;
  const vendorUses = sum(months.map(({ vendor_uses }) => vendor_uses ?? 0));
  return {
    name,
    months,
    uses,
    vendorUses,
    share: uses === null || vendorUses === 0 ? null : uses / vendorUses,
    days: sum(months.map(({ month }) => daysIn(month))),
    loggedDays: sum(months.map(({ logged_days }) => logged_days)),
  };
}

function conditionOf({ from, to, database, members }: Subject): string {
  const conditions = [
    from !== undefined && `month >= ${literal(from.slice(0, 7))}`,
    to !== undefined && `month <= ${literal(to.slice(0, 7))}`,
    database !== undefined && isOneOf('database_name', members?.databases ?? [database]),
  ];
  return conditions.filter(Boolean).join(' AND ') || 'true';
}

/**
 * Sets the proxy's count beside the vendor's, for all readers and the whole of each month that the subject's period
 * touches. Returns `undefined` if no vendor's report is loaded.
 */
export async function comparisonOf(engine: QueryEngine, { subject, settings }: Scope): Promise<Comparison | undefined> {
  if ((await allRows(engine, 'SELECT 1 AS one FROM vendor_months LIMIT 1')).length === 0) return undefined;
  const rows = await allRows<ComparedMonth>(
    engine,
    `SELECT * FROM (${viewSql('usage_comparison', settings)}\n) AS compared
     WHERE ${conditionOf(subject)} ORDER BY database_name, month`,
  );
  const byName = new Map<string, ComparedMonth[]>();
  for (const row of rows) byName.get(row.database_name)?.push(row) ?? byName.set(row.database_name, [row]);
  const all = [...byName].map(([name, months]) => ({ name, uses: usesOf(months), database: compared(name, months) }));
  return {
    databases: all.flatMap(({ database }) => database ?? []).sort((a, b) => b.vendorUses - a.vendorUses),
    unreported: all
      .filter(({ database, uses }) => !database && uses > 0)
      .sort((a, b) => b.uses - a.uses)
      .map(({ name }) => name),
    flagged: rows.filter(({ flag }) => flag !== null),
  };
}
