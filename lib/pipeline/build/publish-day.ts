import { statSync } from 'node:fs';
import { BUILD_VERSION } from '../../lake/build-version.js';
import { type DayRecord, dayKey, mayHave, writeDay } from '../../lake/days.js';
import { loginsTable, optionalTables, tables } from '../../lake/tables.js';
import type { Services } from '../services.js';
import type { DayTables } from './day-tables.js';
import type { DayPlan } from './plan-day.js';

/**
 * Replaces a day's tables, and returns its new record. The fingerprint is cleared first and written last, so that
 * after a crash between two tables the next build does not take the day for done, whatever its inputs are by then.
 */
export async function publishDay(
  plan: DayPlan,
  { files, feeds, interests, signIns, flagged, hasCleaned }: DayTables & { readonly hasCleaned: boolean },
  before: DayRecord | undefined,
  { lake, publisher, stamps }: Services,
): Promise<DayRecord> {
  const { day } = plan.span;
  const sizes = Object.fromEntries([...files].map(([table, path]) => [table, statSync(path).size]));
  const blank = { day, build: BUILD_VERSION, rules: stamps.rules, chunks: [], feeds: {} };
  const hasLogins = files.has(loginsTable.name) || undefined;
  const wasCleaned = hasCleaned || before?.wasCleaned;
  await writeDay(lake, { interests, hasLogins, ...(before ?? blank), wasCleaned, fingerprint: null });
  for (const table of optionalTables) {
    if (before && mayHave(before, table) && !files.has(table.name)) await publisher.withdraw(table.name, day);
  }
  for (const [table, path] of files) await publisher.publish(table, day, path);
  const record: DayRecord = {
    day,
    fingerprint: plan.fingerprint,
    build: BUILD_VERSION,
    rules: stamps.rules,
    erased: plan.erased,
    purged: before?.purged,
    chunks: plan.chunks,
    feeds,
    interests,
    hasLogins,
    signIns,
    wasCleaned,
    flagged,
    sizes,
  };
  await writeDay(lake, record);
  return record;
}

/** Takes down the tables of a day that has no lines left. Its record goes last, so a build after a crash finishes this. */
export async function withdrawDay(record: DayRecord, { lake, publisher }: Services): Promise<void> {
  await writeDay(lake, { ...record, fingerprint: null });
  for (const table of tables) {
    if (mayHave(record, table)) await publisher.withdraw(table.name, record.day);
  }
  await lake.remove([dayKey(record.day)]);
}
