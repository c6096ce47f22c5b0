// A load replaces what the lake has of a database, report and month. This file settles which lines take that place.
import { nameKey } from '../names/words.js';
import { monthRanges } from './months.js';
import type { ReadReport } from './read-reports.js';

/** One part's month. */
export interface Share {
  readonly report: ReadReport;
  readonly part: ReadReport['parts'][number];
  readonly month: string;
}

/** What `vendor_months` says of a database, report and month. An empty list sets no limit. */
export interface ReportedMonth {
  readonly database: string;
  readonly report: string;
  readonly month: string;
  readonly release: string;
  readonly platforms: readonly string[];
  readonly metrics: readonly string[];
  readonly isPartial: boolean;
  readonly dataTypes: readonly string[];
  readonly accessTypes: readonly string[];
  readonly otherFilters: readonly string[];
}

export const slotOf = ({ database, report, month }: Pick<ReportedMonth, 'database' | 'report' | 'month'>): string =>
  JSON.stringify([database, report, month]);

const union = (lists: readonly (readonly string[])[]): string[] => [...new Set(lists.flat())].sort();
const widest = (limits: readonly (readonly string[])[]): string[] =>
  limits.some(({ length }) => length === 0) ? [] : union(limits);

/** The shares of one slot, which add up. */
export type Slot = readonly [Share, ...Share[]];

export function reportedMonth(shares: Slot): ReportedMonth {
  const [{ report, part, month }] = shares;
  const scopes = shares.map((share) => share.report.scope);
  return {
    database: part.database,
    report: report.report,
    month,
    release: report.release,
    platforms: union(shares.map((share) => [share.part.platform])).filter(Boolean),
    metrics: union(shares.map((share) => [...share.report.scope.metrics, ...share.part.metrics])),
    isPartial: shares.some((share) => share.report.partialMonths.includes(month)),
    dataTypes: widest(scopes.map(({ dataTypes }) => dataTypes)),
    accessTypes: widest(scopes.map(({ accessTypes }) => accessTypes)),
    otherFilters: union(scopes.map(({ otherFilters }) => otherFilters)),
  };
}

const isNarrower = (later: readonly string[], earlier: readonly string[]): boolean =>
  later.length > 0 && (earlier.length === 0 || earlier.some((value) => !later.includes(value)));

/** What is lost when `later` replaces `earlier`, beyond counts that were restated. */
function losses(earlier: ReportedMonth, later: ReportedMonth): string[] {
  const platforms = earlier.platforms.filter((name) => !later.platforms.map(nameKey).includes(nameKey(name)));
  const metrics = earlier.metrics.filter((metric) => !later.metrics.includes(metric));
  const isFiltered =
    isNarrower(later.dataTypes, earlier.dataTypes) ||
    isNarrower(later.accessTypes, earlier.accessTypes) ||
    later.otherFilters.some((filter) => !earlier.otherFilters.includes(filter));
  return [
    platforms.length > 0 &&
      later.platforms.length > 0 &&
      `was of the platform "${platforms.join('", "')}". To add platforms up, load their files in one command`,
    isFiltered && 'had wider filters. To have its counts back, load it again',
    metrics.length > 0 && `also had ${metrics.join(', ')}. To have its counts back, load it again`,
    later.isPartial && !earlier.isPartial && 'was complete, as this one is not. To have its counts back, load it again',
  ].filter((loss) => loss !== false);
}

/** Gathers what reports have replaced, to warn once of each loss for all its months. */
export class Replacements {
  private readonly months = new Map<ReadReport, Map<string, string[]>>();

  note(report: ReadReport, what: string, month: string): void {
    const ofReport = this.months.get(report) ?? new Map<string, string[]>();
    this.months.set(report, ofReport.set(what, [...(ofReport.get(what) ?? []), month]));
  }

  compare(earlier: ReportedMonth, later: Slot): void {
    for (const loss of losses(earlier, reportedMonth(later)))
      this.note(later[0].report, `a ${earlier.report} of ${earlier.database} that ${loss}`, earlier.month);
  }

  warningsOf(report: ReadReport): string[] {
    return [...(this.months.get(report) ?? [])].map(
      ([what, months]) => `${report.name}: For ${monthRanges([...new Set(months)])}, it replaced ${what}.`,
    );
  }
}

/** Within one load, a later report replaces an earlier one of its platform, and other platforms add up. */
export function slotsOf(reports: readonly ReadReport[], replacements: Replacements): Map<string, Slot> {
  const slots = new Map<string, Slot>();
  for (const report of reports) {
    for (const part of report.parts) {
      const isReplaced = ({ report: other, part: { platform } }: Share): boolean =>
        other !== report && (!platform || !part.platform || nameKey(platform) === nameKey(part.platform));
      for (const month of report.months) {
        const key = slotOf({ database: part.database, report: report.report, month });
        const earlier = slots.get(key) ?? [];
        for (const share of earlier.filter(isReplaced))
          replacements.note(report, `the ${report.report} in ${share.report.name}, which came before it`, month);
        slots.set(key, [{ report, part, month }, ...earlier.filter((share) => !isReplaced(share))]);
      }
    }
  }
  return slots;
}
