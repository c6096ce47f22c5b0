import { addDays } from '../../base/calendar.js';
import { defaultFeed } from '../../config/config.js';
import { areLoginsErased, isAuditFragment } from '../../lake/audit.js';
import type { DayRecord } from '../../lake/days.js';
import {
  type ErasedVisitors,
  type Erasures,
  erasureStamp,
  isErased,
  readErasures,
  visitorsErasedOn,
} from '../../lake/erasures.js';
import { committedFragments, type Fragment, listDays, withOverlookedLogs } from '../../lake/fragments.js';
import { JOIN_DAYS, JOIN_SPAN, LOGIN_LAG } from '../../sessions/logins.js';
import { marginOf, nearnessOf } from '../../sessions/sessions.js';
import type { Services } from '../services.js';
import type { DayInput } from './scanned-requests.js';

/** All that a day's tables depend on. */
export interface DayPlan extends Omit<DayInput, 'own' | 'neighbours'> {
  /** The committed fragments of the day's access logs, in time order, so that few sessions are open at once in a build. */
  readonly own: readonly Fragment[];
  /** Those of the days before and after that lie near enough to midnight to bear on its duplicates and sessions. */
  readonly neighbours: readonly Fragment[];
  /** The fragments of audit files whose logins can bear on any of those. */
  readonly audit: readonly Fragment[];
  /** The chunks, of access logs and audit files, that have lines on the day itself. */
  readonly chunks: readonly string[];
  readonly erasures: Erasures;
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
  // An erasure reaches a user's session ids even after `audit` has been turned off.
  const needsLogins = config.feeds.some(({ audit }) => audit) || Object.keys(erasures.visitors).length > 0;
  const daysBack = needsLogins ? JOIN_DAYS + 1 : 1;
  const days = Array.from({ length: daysBack + 2 }, (_, index) => addDays(day, index - daysBack)).filter((each) =>
    needsLogins ? !areLoginsErased(each, erasures) : !isErased(each, erasures),
  );
  const reaches = ({ first, last }: Fragment, before: number, after: number): boolean =>
    last >= span.start - margin - before && first <= span.end + margin + after;
  const planOf = (committed: readonly Fragment[]): DayPlan => {
    const kept = isErased(day, erasures) ? [] : committed;
    const audit = kept.filter((each) => isAuditFragment(each.key) && reaches(each, JOIN_SPAN, LOGIN_LAG));
    const lines = kept.filter(
      (each) => !isAuditFragment(each.key) && !isErased(each.day, erasures) && reaches(each, 0, 0),
    );
    const keys = [...lines, ...audit].map((fragment) => fragment.key);
    return {
      span,
      margin,
      nearness,
      own: lines.filter((fragment) => fragment.day === day).sort((a, b) => a.first - b.first),
      neighbours: lines.filter((fragment) => fragment.day !== day),
      audit,
      chunks: [...lines, ...audit].filter((fragment) => fragment.day === day).map(({ chunk }) => chunk),
      erasures,
      erasedVisitors: visitorsErasedOn(day, erasures),
      erased,
      fingerprint: key.id('day', [stamps.rules, erased, ...keys].join()),
    };
  };
  const listing = await listDays(lake, days);
  const plan = planOf(committedFragments(listing));
  const changesNothing = record ? record.fingerprint === plan.fingerprint : plan.chunks.length === 0 && !isRecordLost;
  // No table may be replaced by one that lacks the lines of lost fragments. An erased day goes whatever is lost.
  if (changesNothing || isErased(day, erasures)) return plan;
  return planOf(committedFragments(await withOverlookedLogs(lake, listing, isRecordLost)));
}
