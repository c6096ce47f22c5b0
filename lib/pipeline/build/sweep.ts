import { DAY } from '../../base/calendar.js';
import { areLoginsErased, isAuditFragment } from '../../lake/audit.js';
import { awaitsRebuild } from '../../lake/build-version.js';
import { readDay, writeDay } from '../../lake/days.js';
import { erasureStamp, isErased, readErasures } from '../../lake/erasures.js';
import { fragmentsPrefix, removeStrayFragments } from '../../lake/fragments.js';
import type { Services } from '../services.js';
import { build } from './build.js';
import { purgeErased, purgeJoined } from './purge.js';

const END_OF_TIME = new Date(8.64e15);

/**
 * Deletes what a day no longer needs, carries out any erasure that has not reached it, and rebuilds it if an older Carrel
 * built it. A changed config alone rebuilds nothing, as that is the user's choice. Like `build`, it must be the day's
 * only writer. An `urgent` sweep does not wait for queries that may be reading a superseded file.
 */
export async function sweep(day: string, services: Services, urgent = false): Promise<void> {
  const { lake } = services;
  const erasures = await readErasures(lake);
  const stamp = erasureStamp(day, erasures);
  const record = await readDay(lake, day);
  const erasureIsDue = urgent || (stamp !== undefined && stamp !== record?.purged);
  if (isErased(day, erasures)) {
    const keys = (await lake.list(fragmentsPrefix(day))).map(({ key }) => key);
    await lake.remove(keys.filter((key) => !isAuditFragment(key) || areLoginsErased(day, erasures)));
  }
  if (!areLoginsErased(day, erasures)) await removeStrayFragments(lake, day);
  // Recent fragments are always checked: a scan that raced with an erasure may have stored erased rows, and then died.
  const recently = services.now().getTime() - 2 * DAY;
  await purgeErased(day, erasures, erasureIsDue ? 0 : recently, services);
  if (record?.wasCleaned) await purgeJoined(record, recently, services);
  if (erasureIsDue) {
    const { after } = await build(day, services);
    if (after && after.purged !== stamp) await writeDay(lake, { ...after, purged: stamp });
  } else if (record && awaitsRebuild(record)) {
    await build(day, services);
  }
  await services.publisher.sweep(day, urgent ? END_OF_TIME : services.now());
}
