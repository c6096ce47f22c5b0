import { monthRanges, monthsBetween } from '../counter/months.js';
import type { HeldMonths } from './held-months.js';
import { type ListedReports, listedReports } from './listed-reports.js';
import { earliestMonth, firstKeptMonth } from './months.js';
import { ReportFetch, type StoreAnswer } from './report-fetch.js';
import type { FetchedVendor } from './results.js';
import { DEFAULT_REPORTS } from './vendor.js';
import { isFault, type VendorServer } from './vendor-server.js';

export interface Plan {
  /** Without it, a report starts with the first month that its vendor lists, or must keep. */
  readonly from: string | undefined;
  readonly to: string;
  readonly now: number;
  readonly held: HeldMonths;
}

export const NO_REPORT = 'The server offers none of the reports. Check url, release and reports.';

/** Fetches and stores what is missing of one vendor's reports. `isStop` tells the error that ends a run early. */
export async function fetchVendor(
  server: VendorServer,
  { from, to, now, held }: Plan,
  store: StoreAnswer,
  onAsking: (label: string) => void,
  isStop: (error: unknown) => boolean,
): Promise<FetchedVendor> {
  const { database, reports: named } = server.vendor;
  const reports = named ?? DEFAULT_REPORTS;
  let listed: ListedReports = new Map();
  function wanted(report: string): string[] {
    const [, first = to] = [earliestMonth(now), from ?? listed.get(report)?.first ?? firstKeptMonth(now)].sort();
    // If only --to is given and lies before the usual start, its own month is still meant.
    const months = monthsBetween(first < to ? first : to, to);
    return months.filter((month) => !held.of(database, report).has(month));
  }
  const fetches = new Map<string, ReportFetch>();
  function fetchOf(report: string): ReportFetch {
    const fetch = fetches.get(report) ?? new ReportFetch(server, report, wanted(report), held.of(database, report));
    fetches.set(report, fetch);
    return fetch;
  }
  const ended = (state: FetchedVendor['state'], problem?: string): FetchedVendor => ({
    database,
    state,
    ...(problem && { problem }),
    reports: reports.map((report) => fetchOf(report).result),
  });

  try {
    if (from === undefined || reports.some((report) => wanted(report).length > 0)) {
      const answer = await listedReports(server);
      if (isFault(answer)) return ended('failed', answer.reason);
      listed = answer;
    }
    for (const report of reports) {
      const fetch = fetchOf(report);
      // A list may be incomplete, so a report that the file names is asked for all the same.
      if (!named && listed.size > 0 && !listed.has(report)) {
        fetch.note('The vendor does not list this report.');
        fetch.state = 'skipped';
        continue;
      }
      const { first = '', last = to } = listed.get(report) ?? {};
      const months = wanted(report);
      const [early, late] = [months.filter((month) => month < first), months.filter((month) => month > last)];
      if (early.length > 0) fetch.note(`The vendor lists no month before ${first}.`, early);
      if (late.length > 0) fetch.note('The vendor does not list it as ready. Run it again later.', late);
      const available = months.filter((month) => month >= first && month <= last);
      const fault = await fetch.run(available, store, (run) => onAsking(`${database}: ${report}, ${monthRanges(run)}`));
      if (fault) return ended('failed', fault.reason);
    }
  } catch (error) {
    if (isStop(error)) return ended('stopped');
    throw error;
  }
  const states = reports.map((report) => fetchOf(report).state);
  if (states.every((state) => state === 'skipped')) return ended('failed', NO_REPORT);
  return ended(states.includes('failed') ? 'failed' : 'done');
}
