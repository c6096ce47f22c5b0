import type { VendorCoverage } from '../../api/vendor-coverage.js';
import { monthRuns } from '../../base/month-runs.js';
import { counted } from '../../text/counts.js';
import { printable } from '../../text/printable.js';

const runsText = (months: readonly string[]): string =>
  monthRuns(months)
    .map(({ first, last }) => (first === last ? first : `${first} to ${last}`))
    .join(', ');

function reportText({ database, report, months, missing, partial }: VendorCoverage): string {
  const remark = (odd: readonly string[], what: string): string =>
    odd.length > 0 ? `    ${counted(odd.length, 'month')} ${what}: ${runsText(odd)}\n` : '';
  return `  ${printable(database)}, ${printable(report)}: ${runsText(months)}\n${remark(missing, 'missing')}${remark(partial, 'partial')}`;
}

/** The part of `status` that shows each vendor's months. It is empty if no report is loaded. */
export function vendorsText(vendors: readonly VendorCoverage[]): string {
  return vendors.length > 0 ? `\nVendors' reports:\n${vendors.map(reportText).join('')}` : '';
}
