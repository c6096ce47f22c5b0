import type { Database } from '../../../analysis/dashboard/data.js';
import { WELL_LOGGED } from '../../../analysis/enough.js';
import { daysIn } from '../../../analysis/trend.js';
import { sum } from '../../../base/numbers.js';
import type { Period } from './scope.js';

export interface VendorFigures {
  /** The period's months that the vendor has reported, and its count for them. */
  readonly reported: number;
  readonly uses: number | null;
  /** The proxy's share, in the `shared` months that are reported and well logged. */
  readonly share: number | null;
  readonly shared: readonly string[];
}

export const comparedIn = ({ compared }: Database, { months }: Period): Database['compared'] =>
  compared.filter(({ month }) => months.includes(month));

export function vendorFigures(database: Database, period: Period): VendorFigures {
  const reported = comparedIn(database, period).filter(({ vendor_uses }) => vendor_uses !== null);
  const shared = reported.filter((row) => row.uses !== null && row.logged_days >= WELL_LOGGED * daysIn(row.month));
  const total = (rows: typeof reported, name: 'uses' | 'vendor_uses'): number => sum(rows.map((row) => row[name] ?? 0));
  return {
    reported: reported.length,
    uses: reported.length > 0 ? total(reported, 'vendor_uses') : null,
    share: total(shared, 'vendor_uses') > 0 ? total(shared, 'uses') / total(shared, 'vendor_uses') : null,
    shared: shared.map(({ month }) => month),
  };
}
