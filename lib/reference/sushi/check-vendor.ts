import { BadFileError } from '../../base/errors.js';
import { addMonths } from '../../base/month-runs.js';
import { isEmptyReport } from './empty-report.js';
import { NO_REPORT, type Plan } from './fetch-vendor.js';
import { listedReports } from './listed-reports.js';
import { datesOf } from './report-fetch.js';
import type { FetchedVendor } from './results.js';
import { DEFAULT_REPORTS } from './vendor.js';
import { isFault, type VendorServer } from './vendor-server.js';

/**
 * Tries a vendor's credentials on one month of a report, and keeps nothing. A server's status is public, and some show
 * anyone their list of reports, so neither would prove anything.
 */
export async function checkVendor(server: VendorServer, { to }: Pick<Plan, 'to'>): Promise<FetchedVendor> {
  const { database, reports = DEFAULT_REPORTS } = server.vendor;
  const failed = (problem: string): FetchedVendor => ({ database, state: 'failed', problem, reports: [] });
  const listed = await listedReports(server);
  if (isFault(listed)) return failed(listed.reason);
  for (const report of reports) {
    // The last month may not be due yet.
    const [month = to] = [listed.get(report)?.last ?? addMonths(to, -1), to].sort();
    const answer = await server.ask({
      report,
      parameters: datesOf(server.vendor, [month]),
      final: ['queued'],
      async take(path, { exceptions, hasItems }) {
        if (hasItems || exceptions.length > 0 || (await isEmptyReport(path))) return {};
        throw new BadFileError('It is no report.');
      },
    });
    if (!isFault(answer) || answer.fault === 'queued') return { database, state: 'done', reports: [] };
    if (answer.fault === 'dates') return failed(`${answer.reason} Try an earlier --to, or set dates: month.`);
    if (answer.fault !== 'unsupported') return failed(answer.reason);
  }
  return failed(NO_REPORT);
}
