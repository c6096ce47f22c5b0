import { addDays } from '../base/calendar.js';
import { readDay, storedDays } from '../lake/days.js';
import { eraseBefore, erasureStamp, readErasures } from '../lake/erasures.js';
import type { Services } from './services.js';

/** Puts a tombstone on the days that `retention.days` no longer keeps, and returns those that a sweep must reach. */
export async function expireDays({ config, calendar, lake, now }: Services): Promise<string[]> {
  if (config.retention.days === undefined) return [];
  const first = addDays(calendar.spanAt(now().getTime()).day, -config.retention.days);
  await eraseBefore(lake, first);
  // The first day that stays may have a session that began the day before. Its record shows whether the tombstone
  // has reached it, whichever run wrote that.
  const isFirstDue = (await readDay(lake, first))?.erased !== erasureStamp(first, await readErasures(lake));
  return (await storedDays(lake)).filter((day) => day < first || (isFirstDue && day === first));
}
