import type { DashboardData, Database } from '../../../analysis/dashboard/data.js';
import type { Trend } from '../../../analysis/trend.js';
import { type Amount, numberOf, totalOf, usesOn, type VisitAmounts, visitsIn } from './amount.js';
import type { Period, Scope } from './scope.js';
import { filled } from './series.js';
import { hasLogsIn, type Logs, monthCounts, trendIn } from './usage.js';
import { type VendorFigures, vendorFigures } from './vendor.js';

export interface DatabaseRow extends VisitAmounts {
  readonly database: Database;
  readonly uses: Amount;
  readonly queries: Amount;
  readonly denials: Amount;
  readonly trend: Trend | undefined;
  readonly vendor: VendorFigures;
}

export function databaseRow(data: DashboardData, database: Database, period: Period, logs: Logs): DatabaseRow {
  const bulk = filled([database.bulkUses], []);
  return {
    database,
    uses: usesOn(database, totalOf(database.uses, period, logs.byMonth)),
    queries: totalOf(database.queries, period, logs.byMonth),
    denials: totalOf(database.denials, period, logs.byMonth),
    ...visitsIn(database.visits, period.key, hasLogsIn(logs, period), data.minGroup),
    trend: trendIn(monthCounts(data, logs, database.uses, bulk), period),
    vendor: vendorFigures(database, period),
  };
}

/** The most used first. */
export const databaseRows = (data: DashboardData, { databases, period }: Scope, logs: Logs): DatabaseRow[] =>
  [...databases.values()]
    .map((database) => databaseRow(data, database, period, logs))
    .sort((a, b) => (numberOf(b.uses) ?? -1) - (numberOf(a.uses) ?? -1));
