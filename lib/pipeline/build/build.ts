import { addDays } from '../../base/calendar.js';
import { CarrelError } from '../../base/errors.js';
import { FRAGMENT_REMEDY } from '../../lake/damage/remedies.js';
import { type DayRecord, noFates, readDay } from '../../lake/days.js';
import { partitionPrefix } from '../../lake/layout.js';
import { requestsTable } from '../../lake/tables.js';
import type { Services } from '../services.js';
import { makeDayTables } from './day-tables.js';
import { fetchFragments } from './fetch-fragments.js';
import { newlyFlagged } from './flag-accounts.js';
import { planDay } from './plan-day.js';
import { publishDay, withdrawDay } from './publish-day.js';

export interface BuildResult {
  readonly day: string;
  /** False when the published tables were already right. */
  readonly changed: boolean;
  /** The day's record before and after the build. A day without lines has none. */
  readonly before: DayRecord | undefined;
  readonly after: DayRecord | undefined;
}

/** An earlier day than this many before today is a backfill, and raises no alarm. A weekly upload still does. */
const RECENT_DAYS = 7;

const isRecent = (day: string, { calendar, now }: Services): boolean =>
  day >= addDays(calendar.spanAt(now().getTime()).day, -RECENT_DAYS);

/**
 * The third step. It brings a day's published tables in line with the committed fragments and today's rules, and
 * makes them again if one is missing or cut off. If a fragment is lost, it throws and leaves the tables as they are.
 * The caller must be the day's only writer.
 */
export async function build(day: string, services: Services): Promise<BuildResult> {
  const { duck, lake, publisher } = services;
  const before = await readDay(lake, day);
  const standIn = before ? undefined : await standInForLostRecord(day, services);
  const record = before ?? standIn;
  let lastMissing: string | undefined;

  // This runs once, unless a neighbouring day's sweep deletes a fragment that was replaced after it was planned.
  for (;;) {
    const plan = await planDay(day, { record: before, isRecordLost: standIn !== undefined }, services);
    if (plan.chunks.length === 0) {
      if (record) await withdrawDay(record, services);
      return { day, changed: record !== undefined, before, after: undefined };
    }
    if (before?.fingerprint === plan.fingerprint && (await publisher.isWhole(before))) {
      return { day, changed: false, before, after: before };
    }

    const after = await duck.inWorkspace(async (workspace) => {
      const fragments = await fetchFragments(plan, workspace, services);
      if ('missing' in fragments) {
        // A fragment that is missing and that a fresh plan still names was not replaced, but lost.
        if (fragments.missing === lastMissing) throw lostFragment(day, lastMissing);
        lastMissing = fragments.missing;
        return undefined;
      }
      const tables = await makeDayTables(workspace, plan, fragments, services);
      // This comes before the record, so that a crash can repeat an alarm but not lose one.
      const accounts = newlyFlagged(tables.flagged, before);
      if (accounts > 0 && isRecent(day, services)) services.raiseAccountAlarm?.(accounts);
      return publishDay(plan, { ...tables, hasCleaned: fragments.hasCleaned }, record, services);
    });
    if (after) return { day, changed: true, before, after };
  }
}

/** If a day has tables and no record, returns one that counts on every table having a file, so that none is left behind. */
async function standInForLostRecord(day: string, { lake, stamps }: Services): Promise<DayRecord | undefined> {
  const files = await lake.list(partitionPrefix(requestsTable.name, day));
  if (files.every(({ bytes }) => bytes === 0)) return undefined;
  return { day, fingerprint: null, rules: stamps.rules, chunks: [], feeds: {}, interests: noFates(), hasLogins: true };
}

function lostFragment(day: string, key: string): CarrelError {
  return new CarrelError(
    `${day} was left as it is, since the lake's ${key} is missing or cut off. carrel status names its log. ${FRAGMENT_REMEDY}`,
  );
}
