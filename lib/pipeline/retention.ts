import { addDays } from '../base/calendar.js';
import { inBatches } from '../base/in-batches.js';
import { isAuditFragment } from '../lake/audit.js';
import { readDay, storedDays } from '../lake/days.js';
import { eraseBefore, erasureStamp, readErasures } from '../lake/erasures.js';
import { fragmentsPrefix } from '../lake/fragments.js';
import { JOIN_DAYS } from '../sessions/logins.js';
import type { Store } from '../store/store.js';
import type { Services } from './services.js';

/** Whether an expired day has nothing left but the logins that the days from `first` on still need. */
async function keepsOnlyLogins(day: string, first: string, lake: Store): Promise<boolean> {
  if (day < addDays(first, -JOIN_DAYS) || (await readDay(lake, day))) return false;
  const fragments = await lake.list(fragmentsPrefix(day));
  return fragments.length > 0 && fragments.every(({ key }) => isAuditFragment(key));
}

/** Puts a tombstone on the days that `retention.days` no longer keeps, and returns those that a sweep must reach. */
export async function expireDays({ config, calendar, lake, now }: Services): Promise<string[]> {
  if (config.retention.days === undefined) return [];
  const first = addDays(calendar.spanAt(now().getTime()).day, -config.retention.days);
  await eraseBefore(lake, first);
  // The first day that stays may have a session that began the day before. Its record shows whether the tombstone
  // has reached it, whichever run wrote that.
  const isFirstDue = (await readDay(lake, first))?.erased !== erasureStamp(first, await readErasures(lake));
  const due = (await storedDays(lake)).filter((day) => day < first || (isFirstDue && day === first));
  const isDone = await inBatches(due, (day) => keepsOnlyLogins(day, first, lake));
  return due.filter((_, index) => !isDone[index]);
}
