import { CarrelError } from '../../base/errors.js';
import { type DayRecord, readDay } from '../../lake/days.js';
import type { Services } from '../services.js';
import { makeDayTables } from './day-tables.js';
import { fetchFragments } from './fetch-fragments.js';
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

/**
 * The third step. It brings a day's published tables in line with the committed fragments and today's rules.
 * The caller must be the day's only writer.
 */
export async function build(day: string, services: Services): Promise<BuildResult> {
  const { duck, lake } = services;
  const before = await readDay(lake, day);
  let lastMissing: string | undefined;

  // This runs once, unless a neighbouring day's sweep deletes a fragment that was replaced after it was planned.
  for (;;) {
    const plan = await planDay(day, services);
    if (plan.own.length === 0) {
      if (before) await withdrawDay(before, services);
      return { day, changed: before !== undefined, before, after: undefined };
    }
    if (before?.fingerprint === plan.fingerprint) return { day, changed: false, before, after: before };

    const after = await duck.inWorkspace(async (workspace) => {
      const fragments = await fetchFragments(plan, workspace, lake);
      if ('missing' in fragments) {
        // A fragment that is missing and that a fresh plan still names was not replaced, but lost.
        if (fragments.missing === lastMissing) throw lostFragment(lastMissing);
        lastMissing = fragments.missing;
        return undefined;
      }
      const tables = await makeDayTables(workspace, { ...plan, ...fragments }, services);
      return publishDay(plan, tables, before, services);
    });
    if (after) return { day, changed: true, before, after };
  }
}

function lostFragment(key: string): CarrelError {
  return new CarrelError(`The lake's ${key} is missing. Restore it, or ingest that day's logs with --again.`);
}
