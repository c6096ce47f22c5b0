import { type LoggedDay, loggedHours } from './logged-days.js';
import type { HourRow } from './report-queries.js';

export interface HourOfWeek {
  readonly weekday: number;
  readonly hour: number;
  /** On how many days this hour was logged. */
  readonly days: number;
  /** The sessions that were active in it on an average such day. It is null if it was never logged. */
  readonly average: number | null;
}

/** Each weekday must be logged this often before one hour is called the week's busiest. */
export const ENOUGH_WEEKS = 3;
/** With fewer sessions than this in all, an hour is the busiest by chance. */
const ENOUGH_SESSIONS = 20;

/** Every hour of the week, from Monday's first. It is an average, since some weekdays are logged more often than others. */
export function hoursOfWeek(rows: readonly HourRow[], days: readonly LoggedDay[]): HourOfWeek[] {
  return loggedHours(days).flatMap((hours, at) =>
    hours.map((count, hour) => {
      const sessions = rows.find((row) => row.weekday === at + 1 && row.hour === hour)?.sessions ?? 0;
      return { weekday: at + 1, hour, days: count, average: count === 0 ? null : sessions / count };
    }),
  );
}

export const busiestOf = (hours: readonly HourOfWeek[]): HourOfWeek | undefined =>
  hours.filter(({ average }) => average).sort((a, b) => (b.average ?? 0) - (a.average ?? 0))[0];

/** The week's busiest hour, if the logs are enough to tell. */
export function busiestHour(week: readonly HourOfWeek[]): HourOfWeek | undefined {
  const busiest = busiestOf(week);
  if (!busiest || (busiest.average ?? 0) * busiest.days < ENOUGH_SESSIONS) return undefined;
  const isWellLogged = week.every(({ hour, days }) => hour !== busiest.hour || days >= ENOUGH_WEEKS);
  return isWellLogged ? busiest : undefined;
}
