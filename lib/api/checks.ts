// Checks of a call's arguments. Their messages name the command line's flag, which is spelled as the option is.
import { isDay, normaliseDay, type Period } from '../base/calendar.js';
import { UsageError } from '../base/errors.js';

export const MAX_CHUNK_BYTES: number = 2 ** 30;
export const MAX_THREADS = 64;
export const DEFAULT_TOP = 20;
export const MAX_TOP = 999_999;

/** The day as `2024-01-31`. Days are compared as text, so any other spelling would choose the wrong ones. */
export function checkedDay(flag: string, text: string | undefined): string | undefined {
  if (text === undefined) return undefined;
  const day = normaliseDay(String(text));
  if (isDay(day)) return day;
  throw new UsageError(`${flag}: give a day with its year first, such as 2024-01-31.`);
}

export function checkedPeriod(period: Period): Period {
  const [from, to] = [checkedDay('--from', period.from), checkedDay('--to', period.to)];
  if (from !== undefined && to !== undefined && from > to) throw new UsageError(`--from ${from} is after --to ${to}.`);
  return { from, to };
}

export function checkCount(flag: string, count: number | undefined, most: number): void {
  if (count === undefined || (Number.isInteger(count) && count >= 1 && count <= most)) return;
  throw new UsageError(`${flag}: give a whole number from 1 to ${most}.`);
}

/** The feed that `--feed` names, in any letter case. */
export function chosenFeed(feeds: readonly string[], wanted: string): string {
  const feed = feeds.find((name) => name.toLowerCase() === wanted.toLowerCase());
  if (feed !== undefined) return feed;
  throw new UsageError(`--feed: there is no feed ${wanted}. The config has: ${feeds.join(', ')}.`);
}
