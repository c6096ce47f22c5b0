import { DAY } from '../../base/calendar.js';
import { awaitsRebuild } from '../../lake/build-version.js';
import { readDay, writeDay } from '../../lake/days.js';
import { type ErasedVisitors, erasureStamp, isErased, readErasures, visitorsErasedOn } from '../../lake/erasures.js';
import { fragmentsPrefix, removeStrayFragments } from '../../lake/fragments.js';
import { erasedCopy } from '../erase-rows.js';
import type { Services } from '../services.js';
import { build } from './build.js';

const END_OF_TIME = new Date(8.64e15);

/** Rewrites the day's fragments that were written after `since` and hold an erased visitor's lines. */
async function purgeFragments(
  day: string,
  visitors: ErasedVisitors,
  since: number,
  { lake, duck }: Services,
): Promise<void> {
  if (Object.keys(visitors).length === 0) return;
  for (const { key, modified } of await lake.list(fragmentsPrefix(day))) {
    if (modified.getTime() < since) continue;
    await duck.inWorkspace(async (workspace) => {
      const path = await lake.download(key, workspace.folder);
      const copy = path && (await erasedCopy(workspace, path, visitors));
      if (copy) await lake.upload(key, copy);
    });
  }
}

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
  if (isErased(day, erasures)) await lake.remove((await lake.list(fragmentsPrefix(day))).map(({ key }) => key));
  else await removeStrayFragments(lake, day);
  // Recent fragments are always checked: a scan that raced with an erasure may have stored erased rows, and then died.
  await purgeFragments(
    day,
    visitorsErasedOn(day, erasures),
    erasureIsDue ? 0 : services.now().getTime() - 2 * DAY,
    services,
  );
  if (erasureIsDue) {
    const { after } = await build(day, services);
    if (after && after.purged !== stamp) await writeDay(lake, { ...after, purged: stamp });
  } else if (record && awaitsRebuild(record)) {
    await build(day, services);
  }
  await services.publisher.sweep(day, urgent ? END_OF_TIME : services.now());
}
