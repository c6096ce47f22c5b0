import type { Quality } from '../../../analysis/quality.js';
import { runsOf } from '../../charts/days.js';
import type { Period } from './scope.js';

/** Consecutive days on which a feed has the same fault. */
export interface Gap {
  readonly feed: string;
  readonly fault: string;
  readonly first: string;
  readonly last: string;
  readonly days: number;
}

/** The latest first. */
export function gapsOf(quality: Pick<Quality, 'days' | 'feeds'>, { months }: Period): Gap[] {
  const days = quality.days.filter((day) => months.includes(day.slice(0, 7)));
  const gaps = (feed: string, fault: string, faulty: ReadonlySet<string>): Gap[] =>
    runsOf(days, (day) => faulty.has(day)).map(({ x1, x2 }) => ({
      feed,
      fault,
      first: days[x1] ?? '',
      last: days[x2 - 1] ?? '',
      days: x2 - x1,
    }));
  return quality.feeds
    .flatMap(({ feed, missing, low }) => [
      ...gaps(feed, 'No logs', new Set(missing)),
      ...gaps(feed, 'Far below the usual volume', new Set(low.map(({ day }) => day))),
    ])
    .sort((a, b) => b.first.localeCompare(a.first));
}
