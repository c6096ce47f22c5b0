// Takes out of a day's stored fragments what must not stay in them.
import type { Workspace } from '../../duckdb/duck.js';
import { isAuditFragment } from '../../lake/audit.js';
import type { DayRecord } from '../../lake/days.js';
import { type Erasures, visitorsErasedOn } from '../../lake/erasures.js';
import { fragmentsPrefix } from '../../lake/fragments.js';
import { auditFragment, readAuditEvents, withoutErasedEvents } from '../audit-events.js';
import { erasedCopy } from '../erase-rows.js';
import type { Services } from '../services.js';
import { fetchLogins } from './fetch-fragments.js';
import { planDay } from './plan-day.js';

/** Makes the copy of a local fragment that is to replace it, or none if it can stay. */
type Rewrite = (key: string, path: string, workspace: Workspace) => Promise<string | undefined>;

async function rewriteFragments(day: string, since: number, rewrite: Rewrite, { lake, duck }: Services): Promise<void> {
  for (const { key, modified } of await lake.list(fragmentsPrefix(day))) {
    if (modified.getTime() < since) continue;
    await duck.inWorkspace(async (workspace) => {
      const path = await lake.download(key, workspace.folder);
      const copy = path && (await rewrite(key, path, workspace));
      if (copy) await lake.upload(key, copy);
    });
  }
}

/** Rewrites the day's fragments that were written after `since` and hold an erased visitor's lines or logins. */
export async function purgeErased(day: string, erasures: Erasures, since: number, services: Services): Promise<void> {
  const visitors = visitorsErasedOn(day, erasures);
  if (Object.keys(visitors).length === 0) return;
  const rewrite: Rewrite = async (key, path, workspace) => {
    if (!isAuditFragment(key)) return erasedCopy(workspace, path, visitors);
    const events = await readAuditEvents(workspace, [path]);
    const kept = await withoutErasedEvents(events, erasures, services.lake);
    return kept.length < events.length ? auditFragment(workspace, kept) : undefined;
  };
  await rewriteFragments(day, since, rewrite, services);
}

/**
 * A build takes the names and the erased lines that the join finds out of the day's fragments. But a scan that was
 * delivered twice may store its fragment again afterwards, so this does it once more for those written after `since`.
 */
export async function purgeJoined(record: DayRecord, since: number, services: Services): Promise<void> {
  if (!(await services.lake.list(fragmentsPrefix(record.day))).some(({ modified }) => modified.getTime() >= since))
    return;
  const plan = await planDay(record.day, { record, isRecordLost: false }, services);
  const logins = await services.duck.inWorkspace((workspace) => fetchLogins(plan, workspace, services));
  if ('missing' in logins) return;
  const rewrite: Rewrite = async (key, path, workspace) =>
    isAuditFragment(key) ? undefined : (await logins.join.of(path, workspace)).cleaned;
  await rewriteFragments(record.day, since, rewrite, services);
}
