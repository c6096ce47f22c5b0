import { addDays } from '../base/calendar.js';
import { storedDays } from '../lake/days.js';
import { eraseBefore } from '../lake/erasures.js';
import type { Services } from './services.js';

/** Puts a tombstone on the days that `retention.days` no longer keeps, and returns those that a sweep must reach. */
export async function expireDays({ config, calendar, lake, now }: Services): Promise<string[]> {
  if (config.retention.days === undefined) return [];
  const first = addDays(calendar.spanAt(now().getTime()).day, -config.retention.days);
  const moved = await eraseBefore(lake, first);
  // The first day that stays may have a session that began the day before.
  return (await storedDays(lake)).filter((day) => day < first || (moved && day === first));
}
