import type { Period } from '../base/calendar.js';
import { addDays } from '../base/calendar.js';
import { fates } from '../interests/judge.js';
import { awaitsRebuild } from '../lake/build-version.js';
import { coverageOf, type LowDay } from '../lake/coverage.js';
import { type DayRecord, type FateCounts, hasAccessLog, noFates, sumOutcomes } from '../lake/days.js';
import { type Status, type Totals, totalsOf } from '../lake/status.js';

export interface FeedDays {
  readonly feed: string;
  readonly missing: readonly string[];
  readonly low: readonly LowDay[];
}

/** How complete the logs of a report's period are. */
export interface Quality {
  /** Every day of the period. */
  readonly days: readonly string[];
  /** The days on which a proxy feed has lines, or any feed if there is no proxy. */
  readonly logged: readonly string[];
  readonly feeds: readonly FeedDays[];
  /** The number of lines of each outcome. Malformed lines have no day, so their count is the whole lake's. */
  readonly outcomes: Totals;
  readonly isWholeLake: boolean;
  readonly unreadFiles: number;
  /** How many of the period's days an older Carrel built. Their newer columns are NULL. */
  readonly daysToRebuild: number;
  /** What the filters did, over the days that were built with interests, and how many days were built without. */
  readonly interests: { readonly fates: FateCounts; readonly daysWithout: number } | undefined;
}

function interestsOf(records: readonly DayRecord[]): Quality['interests'] {
  const counts = records.flatMap(({ interests }) => interests ?? []);
  const total = noFates();
  for (const each of counts) for (const fate of fates) total[fate] += each[fate];
  return counts.length === 0 ? undefined : { fates: total, daysWithout: records.length - counts.length };
}

/** Judges how complete the logs of a period are. Without `from` or `to`, the period reaches as far as the lake does. */
export function qualityOf(
  status: Status,
  { from, to }: Period,
  today: string,
  collectionFeeds: readonly string[],
): Quality {
  const logged = status.days.filter(hasAccessLog);
  const records = logged.filter(({ day }) => day >= (from ?? day) && day <= (to ?? day));
  const [first, last] = [from ?? records[0]?.day, to ?? records.at(-1)?.day];
  const days: string[] = [];
  if (first && last)
    for (let day = first; day <= last && day <= addDays(today, 2); day = addDays(day, 1)) days.push(day);
  const daysWith = (test: (feed: string) => boolean): string[] =>
    records.filter(({ feeds }: DayRecord) => Object.keys(feeds).some(test)).map(({ day }) => day);
  const proxied = daysWith((feed) => !collectionFeeds.includes(feed));
  return {
    days,
    logged: proxied.length > 0 ? proxied : daysWith(() => true),
    feeds: coverageOf(status.days, today).map(({ feed, low }) => {
      const own = new Set(daysWith((each) => each === feed));
      return { feed, missing: days.filter((day) => !own.has(day)), low: low.filter(({ day }) => own.has(day)) };
    }),
    outcomes: totalsOf(sumOutcomes(records), status.totals.malformed),
    interests: interestsOf(records),
    isWholeLake: records.length === logged.length,
    daysToRebuild: records.filter(awaitsRebuild).length,
    unreadFiles: status.files.filter(({ state }) => state === 'failed' || state === 'pending').length,
  };
}
