import { addDays } from '../../base/calendar.js';
import { defaultFeed } from '../../config/config.js';
import type { DayRecord } from '../../lake/days.js';
import { type ErasedVisitors, erasureStamp, isErased, readErasures, visitorsErasedOn } from '../../lake/erasures.js';
import { committedFragments, type Fragment, listDays, withOverlookedLogs } from '../../lake/fragments.js';
import { marginOf, nearnessOf } from '../../sessions/sessions.js';
import type { Services } from '../services.js';
import type { DayInput } from './day-tables.js';

/** All that a day's tables depend on. */
export interface DayPlan extends Omit<DayInput, 'own' | 'neighbours'> {
  /** The committed fragments of the day itself. */
  readonly own: readonly Fragment[];
  /** Those of the days before and after that lie near enough to midnight to bear on its duplicates and sessions. */
  readonly neighbours: readonly Fragment[];
  readonly erasedVisitors: ErasedVisitors;
  /** The stamp of the erasures that bear on the day. */
  readonly erased: string | undefined;
  /** A hash of the rules, the erasures and the fragments. Plans with the same fingerprint give the same tables. */
  readonly fingerprint: string;
}

/** What is known of the tables that a day has now. */
export interface Published {
  readonly record: DayRecord | undefined;
  /** Whether it has tables and no record. */
  readonly isRecordLost: boolean;
}

/** Works out what a day must be built from, lost fragments included. It reads ledgers and tombstones, and no fragment. */
export async function planDay(
  day: string,
  { record, isRecordLost }: Published,
  { calendar, config, key, lake, stamps }: Services,
): Promise<DayPlan> {
  const span = calendar.span(day);
  // The lake may hold lines of a feed that the config no longer has. Those follow the default rules.
  const feeds = [...config.feeds, defaultFeed('')];
  const margin = Math.max(...feeds.map(marginOf));
  const nearness = Math.max(...feeds.map(nearnessOf));
  const erasures = await readErasures(lake);
  const erased = erasureStamp(day, erasures);
  const days = [addDays(day, -1), day, addDays(day, 1)].filter((each) => !isErased(each, erasures));
  const planOf = (committed: readonly Fragment[]): DayPlan => {
    const fragments = committed.filter(({ first, last }) => last >= span.start - margin && first <= span.end + margin);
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
  };
  const listing = await listDays(lake, days);
  const plan = planOf(committedFragments(listing));
  const changesNothing = record ? record.fingerprint === plan.fingerprint : plan.own.length === 0 && !isRecordLost;
  // No table may be replaced by one that lacks the lines of lost fragments. An erased day goes whatever is lost.
  if (changesNothing || isErased(day, erasures)) return plan;
  return planOf(committedFragments(await withOverlookedLogs(lake, listing, isRecordLost)));
}
