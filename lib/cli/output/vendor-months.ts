import type { VendorCoverage } from '../../api/vendor-coverage.js';
import { monthRanges } from '../../reference/counter/months.js';
import { counted } from '../../text/counts.js';
import { printable } from '../../text/printable.js';

function reportText({ database, report, months, missing, partial }: VendorCoverage): string {
  const remark = (odd: readonly string[], what: string): string =>
    odd.length > 0 ? `    ${counted(odd.length, 'month')} ${what}: ${monthRanges(odd)}\n` : '';
  return `  ${printable(database)}, ${printable(report)}: ${monthRanges(months)}\n${remark(missing, 'missing')}${remark(partial, 'partial')}`;
}

/** The part of `status` that shows each vendor's months. It is empty if no report is loaded. */
export function vendorsText(vendors: readonly VendorCoverage[]): string {
  return vendors.length > 0 ? `\nVendors' reports:\n${vendors.map(reportText).join('')}` : '';
}
