import type { DashboardData, Database, PeriodKey } from '../../../analysis/dashboard/data.js';
import { addMonths } from '../../../base/month-runs.js';
import { monthName } from '../../words.js';
import type { State } from '../state.js';

/** Some consecutive months of the data. */
export interface Period {
  readonly months: readonly string[];
  /** The place of the first of them in the data's `months`. */
  readonly start: number;
  /** Null unless its visitors were counted. */
  readonly key: PeriodKey | null;
  /** Set if it was chosen as a fiscal year. */
  readonly year: number | null;
  readonly name: string;
}

/** What the filters leave. */
export interface Scope {
  readonly period: Period;
  readonly subject: string | null;
  /** The subject's databases, or else all of them, by their places in the data. */
  readonly databases: ReadonlyMap<number, Database>;
  /** What a link asked for and the data lacks, in words. */
  readonly ignored: readonly string[];
}

type Calendar = Pick<DashboardData, 'months' | 'fiscalYearStart'>;

/** A fiscal year is named by the year in which it ends. */
export const fiscalYearOf = (month: string, fiscalYearStart: number): number =>
  Number(addMonths(month, (13 - fiscalYearStart) % 12).slice(0, 4));

export const fiscalYearsOf = ({ months, fiscalYearStart }: Calendar): number[] => [
  ...new Set(months.map((month) => fiscalYearOf(month, fiscalYearStart))),
];

const monthsOfYear = ({ months, fiscalYearStart }: Calendar, year: number): string[] =>
  months.filter((month) => fiscalYearOf(month, fiscalYearStart) === year);

export function rangeName(months: readonly string[]): string {
  const [first, last] = [months[0], months.at(-1)];
  if (!first || !last) return 'No logs';
  return first === last ? monthName(first) : `${monthName(first)} to ${monthName(last)}`;
}

function keyOf(data: Calendar, months: readonly string[]): PeriodKey | null {
  const [first] = months;
  if (!first || months.length === data.months.length) return 'all';
  if (months.length === 1) return first;
  const year = fiscalYearOf(first, data.fiscalYearStart);
  return monthsOfYear(data, year).join() === months.join() ? `FY${year}` : null;
}

export function periodOf(data: Calendar, months: readonly string[], year: number | null = null): Period {
  const name = year === null ? rangeName(months) : `Fiscal year ${year} (${rangeName(months)})`;
  return { months, start: Math.max(0, data.months.indexOf(months[0] ?? '')), key: keyOf(data, months), year, name };
}

export const fiscalPeriod = (data: Calendar, year: number): Period => periodOf(data, monthsOfYear(data, year), year);

function chosenPeriod(data: Calendar, { year, from, to }: State['choices']): Period | undefined {
  if (year) return fiscalYearsOf(data).includes(Number(year)) ? fiscalPeriod(data, Number(year)) : undefined;
  if (!from && !to) return periodOf(data, data.months);
  if (![from, to].every((month) => !month || /^\d{4}-\d\d$/.test(month))) return undefined;
  const months = data.months.filter((month) => month >= (from || month) && month <= (to || month));
  return months.length > 0 ? periodOf(data, months) : undefined;
}

export function scopeOf(data: DashboardData, choices: State['choices']): Scope {
  const period = chosenPeriod(data, choices);
  const subject = data.subjects.find(({ name }) => name === choices.subject);
  return {
    period: period ?? periodOf(data, data.months),
    subject: subject?.name ?? null,
    databases: new Map([...data.databases.entries()].filter(([place]) => subject?.databases.includes(place) ?? true)),
    ignored: [
      !period && 'This file lacks the period that the link asks for, so all months are shown.',
      choices.subject && !subject && `This file has no subject “${choices.subject}”, so all databases are shown.`,
    ].filter((text) => typeof text === 'string' && text !== '') as string[],
  };
}
