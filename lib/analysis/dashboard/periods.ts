import { addMonths } from '../../base/month-runs.js';
import type { ViewSettings } from '../../views/settings.js';
import type { PeriodKey, SparseMonthly } from './data.js';

export const ALL: PeriodKey = 'all';

/** The SQL for the month of `day` as a number, which is quicker to group by than its text. */
const MONTH_NUMBER = 'year(day) * 12 + month(day) - 1';

const numberOf = (month: string): number => Number(month.slice(0, 4)) * 12 + Number(month.slice(5, 7)) - 1;

/** The months that a dashboard spans, and the fiscal years that they fall in. */
export class Periods {
  readonly months: readonly string[];
  private readonly first: number;
  /** The months to add to a month's number for its calendar year to be the one in which its fiscal year ends. */
  private readonly lead: number;

  /** `known` are months or days, in any order. */
  constructor(known: readonly string[], { fiscalYearStart }: Pick<ViewSettings, 'fiscalYearStart'>) {
    const sorted = known.map((each) => each.slice(0, 7)).sort();
    const [first, last] = [sorted[0], sorted.at(-1)];
    const length = first && last ? numberOf(last) - numberOf(first) + 1 : 0;
    this.months = Array.from({ length }, (_, place) => addMonths(first ?? '', place));
    this.first = first ? numberOf(first) : 0;
    this.lead = (13 - fiscalYearStart) % 12;
  }

  /** The place in `months` of a month or a day. */
  placeOf(month: string): number {
    return numberOf(month) - this.first;
  }

  yearOf(month: string): PeriodKey {
    return `FY${Math.floor((numberOf(month) + this.lead) / 12)}`;
  }

  /** The SQL for the place in `months` of `day`. */
  get place(): string {
    return `${MONTH_NUMBER} - ${this.first}`;
  }

  /** The SQL for the fiscal year of `day`. */
  get year(): string {
    return `year(day) + CASE WHEN month(day) + ${this.lead} > 12 THEN 1 ELSE 0 END`;
  }

  /** Names the period of a row that was grouped by a month's place and a year, by a year, or by neither. */
  keyOf(place: number | null, year: number | null): PeriodKey {
    if (place !== null) return this.months[place] ?? '';
    return year === null ? ALL : `FY${year}`;
  }
}

/** Lays out the counts that are not 0, by their months' places, in order. */
export function sparse(counts: Iterable<readonly [place: number, count: number]>): SparseMonthly {
  const sums = new Map<number, number>();
  for (const [place, count] of counts) if (count > 0) sums.set(place, (sums.get(place) ?? 0) + count);
  return [...sums].sort(([a], [b]) => a - b).flat();
}
