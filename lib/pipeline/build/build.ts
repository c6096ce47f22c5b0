import { addDays } from '../../base/calendar.js';
import { CarrelError } from '../../base/errors.js';
import { inBatches } from '../../base/in-batches.js';
import { defaultFeed } from '../../config/config.js';
import { type DayRecord, dayKey, readDay, writeDay } from '../../lake/days.js';
import { type ErasedVisitors, erasureStamp, isErased, readErasures, visitorsErasedOn } from '../../lake/erasures.js';
import { committedFragments, type Fragment } from '../../lake/fragments.js';
import { interestsTable, tables } from '../../lake/tables.js';
import { marginOf, nearnessOf } from '../../sessions/sessions.js';
import { erasedCopy } from '../erase-rows.js';
import type { Services } from '../services.js';
import { type DayInput, makeDayTables } from './day-tables.js';

export interface BuildResult {
  readonly day: string;
  /** False when the published tables were already right. */
  readonly changed: boolean;
  readonly before: DayRecord | undefined;
  readonly after: DayRecord | undefined;
}

interface Plan extends Omit<DayInput, 'own' | 'neighbours'> {
  readonly own: readonly Fragment[];
  readonly neighbours: readonly Fragment[];
  readonly erasedVisitors: ErasedVisitors;
  readonly erased: string | undefined;
  readonly fingerprint: string;
}

async function planDay(day: string, { calendar, config, key, lake, stamps }: Services): Promise<Plan> {
  const span = calendar.span(day);
  const feeds = [...config.feeds, defaultFeed('')];
  const margin = Math.max(...feeds.map(marginOf));
  const nearness = Math.max(...feeds.map(nearnessOf));
  const erasures = await readErasures(lake);
  const erased = erasureStamp(day, erasures);
  const days = [addDays(day, -1), day, addDays(day, 1)].filter((each) => !isErased(each, erasures));
  const fragments = (await committedFragments(lake, days)).filter(
    ({ first, last }) => last >= span.start - margin && first <= span.end + margin,
  );
  return {
    span,
    margin,
    nearness,
    own: fragments.filter((fragment) => fragment.day === day),
    neighbours: fragments.filter((fragment) => fragment.day !== day),
    erasedVisitors: visitorsErasedOn(day, erasures),
    erased,
    fingerprint: key.id('day', [stamps.rules, erased, ...fragments.map((fragment) => fragment.key)].join()),
  };
}

async function withdraw(record: DayRecord, { lake, publisher }: Services): Promise<void> {
  await writeDay(lake, { ...record, fingerprint: null });
  for (const table of tables) {
    if (table !== interestsTable || record.interests) await publisher.withdraw(table.name, record.day);
  }
  await lake.remove([dayKey(record.day)]);
}

/** The day's new record, or the key of a fragment that is gone. */
function publish(plan: Plan, before: DayRecord | undefined, services: Services): Promise<DayRecord | string> {
  const { lake, publisher, stamps } = services;
  const { day } = plan.span;
  return services.duck.inWorkspace(async (workspace) => {
    const keys = [...new Set([...plan.own, ...plan.neighbours].map(({ key }) => key))];
    const paths = new Map(
      await inBatches(keys, async (key) => [key, await lake.download(key, workspace.folder)] as const),
    );
    const missing = keys.find((key) => !paths.get(key));
    if (missing) return missing;
    // Only a fragment's own day may rewrite it, and that day's sweep may be yet to come.
    for (const [key, path = ''] of paths)
      paths.set(key, (await erasedCopy(workspace, path, plan.erasedVisitors)) ?? path);
    const local = (fragments: readonly Fragment[]): string[] => fragments.flatMap(({ key }) => paths.get(key) ?? []);
    const input = { ...plan, own: local(plan.own), neighbours: local(plan.neighbours) };
    const { files, feeds, interests } = await makeDayTables(workspace, input, services);
    // If this build dies between two tables, the next one must not take the day for done, whatever its inputs are by then.
    await writeDay(lake, { day, rules: stamps.rules, chunks: [], feeds: {}, interests, ...before, fingerprint: null });
    if (before?.interests && !interests) await publisher.withdraw(interestsTable.name, day);
    for (const [table, path] of files) await publisher.publish(table, day, path);
    const record = {
      day,
      fingerprint: plan.fingerprint,
      rules: stamps.rules,
      erased: plan.erased,
      purged: before?.purged,
      chunks: plan.own.map(({ chunk }) => chunk),
      feeds,
      interests,
    };
    await writeDay(lake, record);
    return record;
  });
}

/** Brings a day's tables in line with its committed fragments and today's rules. Only one may run per day at a time. */
export async function build(day: string, services: Services): Promise<BuildResult> {
  const before = await readDay(services.lake, day);
  let lastMissing = '';
  for (;;) {
    const plan = await planDay(day, services);
    if (plan.own.length === 0) {
      if (before) await withdraw(before, services);
      return { day, changed: before !== undefined, before, after: undefined };
    }
    if (before?.fingerprint === plan.fingerprint) return { day, changed: false, before, after: before };
    const after = await publish(plan, before, services);
    if (typeof after !== 'string') return { day, changed: true, before, after };
    // A neighbour's sweep may delete a fragment that was replaced after it was planned. One that is still wanted is lost.
    if (after === lastMissing) {
      throw new CarrelError(`The lake's ${after} is missing. Restore it, or ingest that day's logs with --again.`);
    }
    lastMissing = after;
  }
}
