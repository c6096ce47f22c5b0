// Words what the logs can and cannot show of a report's period.
import type { LoggedDay } from '../analysis/logged-days.js';
import type { ReportData } from '../analysis/report-data.js';
import { dayRuns } from '../lake/coverage.js';
import { counted, grouped } from '../text/counts.js';
import { listed, spanName } from './words.js';

/** Writes days in order as `1 Mar to 3 Mar 2024 and 5 Mar 2024`. */
export const daysName = (days: readonly string[], mostRuns = 5): string =>
  listed(
    dayRuns(days).map((run) => spanName(run.slice(0, 10), run.slice(-10), 3)),
    mostRuns,
  );

/** The proxy's days, or the collections' in a report that has no proxy. */
export const mainLogs = ({ logs, subject }: ReportData): readonly LoggedDay[] =>
  logs.proxy.length > 0 || subject.database !== undefined ? logs.proxy : logs.own;

/** Says how many days have logs, and how many of those `cost_per_use` takes as covered, unless all are well logged. */
export function gapsText(data: ReportData): string | undefined {
  const [logged, { days }] = [mainLogs(data), data.quality];
  const covered = logged.filter(({ isCovered }) => isCovered).length;
  if (logged.length === 0 || covered === days.length) return undefined;
  const whose = logged === data.logs.proxy && data.logs.own.length > 0 ? "The proxy's logs" : 'The logs';
  const share = logged.length < days.length ? `${grouped(logged.length)} of the period's` : 'all';
  return [
    `${whose} have lines for ${share} ${counted(days.length, 'day')}.`,
    covered < logged.length &&
      `They cover ${covered === 0 ? 'none' : `only ${grouped(covered)}`} of those, as a day is covered only if its requests span some hours.`,
    logged.length < days.length && 'Use on the days without logs is unknown, and is not counted.',
  ]
    .filter(Boolean)
    .join(' ');
}

/** Says which of the chosen databases and products had no use. A report on a group cannot, as it hides small counts. */
export function noUseText({ subject, databases, logs }: ReportData): string | undefined {
  const { database, members, group } = subject;
  if (database === undefined || group) return undefined;
  if (logs.proxy.length === 0) return `The proxy has no logs for this period, so the use of ${database} is unknown.`;
  const none = `No use in ${counted(logs.proxy.length, 'logged day')}`;
  const unseen = (members?.databases ?? [database]).filter((name) => !databases.some((row) => row.name === name));
  const products = databases.length === 0 ? (members?.products ?? []) : [];
  const sentences = [
    unseen.length > 0 && `${none}: nothing of ${listed(unseen, 8)} was served through the proxy.`,
    products.length > 0 && `${none} named ${listed(products, 8)}, but a product's use often goes unnamed in the logs.`,
  ];
  return sentences.filter(Boolean).join(' ') || undefined;
}
