import { DAY } from '../base/calendar.js';
import { JOIN_SPAN } from '../sessions/logins.js';
import { jsonText, readJson, updateJson } from '../store/json.js';
import type { Store } from '../store/store.js';
import { layout } from './layout.js';

/** By pseudonym, the time up to which a visitor's lines are erased. */
export type ErasedVisitors = Readonly<Record<string, string>>;

/** An erased user's login, by which the lines that hold only its session id are still known to be erased. */
export interface ErasedLogin {
  readonly feed: string;
  readonly time: number;
  /** The session id's pseudonyms. */
  readonly sessions: readonly string[];
  readonly erasedUntil: number;
}

/** The tombstones of users and of days. A file's tombstone is in its ledger. */
export interface Erasures {
  visitors: ErasedVisitors;
  /**
   * A tombstone on a pseudonym that several names once shared must erase the stored rows, and yet not keep the other
   * names' lines out. For each such pseudonym, this has the time up to which it does keep lines out: that of the
   * tombstone which it had while it was in use, or else ''.
   */
  shared?: ErasedVisitors;
  /** They only stand in for rows that `visitors` erases, so a new one changes no day's tables. */
  logins?: readonly ErasedLogin[];
  /** Every earlier day is erased. */
  before?: string;
}

const none = (): Erasures => ({ visitors: {} });

export async function readErasures(lake: Store): Promise<Erasures> {
  return (await readJson<Erasures>(lake, layout.erasures)) ?? none();
}

/**
 * Puts a tombstone on these visitors' lines up to `until`. A later tombstone that is already there stays. Of the
 * `shared` pseudonyms, only the rows that are already stored are erased.
 */
export function eraseVisitors(
  lake: Store,
  pseudonyms: readonly string[],
  until: Date,
  shared: readonly string[] = [],
): Promise<void> {
  return updateJson(lake, layout.erasures, none, (erasures) => {
    const keptOut = [
      ...Object.entries(erasures.shared ?? {}).filter(([each]) => !pseudonyms.includes(each)),
      ...shared.map((each) => [each, keptOutUntil(each, erasures) ?? '']),
    ];
    if (keptOut.length > 0 || erasures.shared) erasures.shared = Object.fromEntries(keptOut);
    const later = [...pseudonyms, ...shared].filter((each) => until.toISOString() > (erasures.visitors[each] ?? ''));
    erasures.visitors = {
      ...erasures.visitors,
      ...Object.fromEntries(later.map((each) => [each, until.toISOString()])),
    };
  });
}

export function keepErasedLogins(lake: Store, logins: readonly ErasedLogin[]): Promise<void> {
  return updateJson(lake, layout.erasures, none, (erasures) => {
    const all = [...(erasures.logins ?? []), ...logins].sort((a, b) => a.erasedUntil - b.erasedUntil);
    erasures.logins = [
      ...new Map(all.map((login) => [`${login.feed} ${login.sessions} ${login.time}`, login])).values(),
    ];
  });
}

/** Runs `store` under the lake's erasures, and again if one is made meanwhile. */
export async function underErasures(lake: Store, store: (erasures: Erasures) => Promise<void>): Promise<void> {
  const textOf = (erasures: Erasures): string => jsonText({ ...erasures, logins: undefined });
  for (let erasures = await readErasures(lake); ; ) {
    await store(erasures);
    const obeyed = textOf(erasures);
    erasures = await readErasures(lake);
    if (textOf(erasures) === obeyed) return;
  }
}

/** The time up to which a tombstone keeps out the newly read lines that have, or once had, this pseudonym. */
export function keptOutUntil(pseudonym: string, { visitors, shared }: Erasures): string | undefined {
  return (shared?.[pseudonym] ?? visitors[pseudonym]) || undefined;
}

/** Puts a tombstone on every day before `day`. */
export function eraseBefore(lake: Store, day: string): Promise<void> {
  return updateJson(lake, layout.erasures, none, (erasures) => {
    if (day > (erasures.before ?? '')) erasures.before = day;
    // These logins can bear on no day that stays, in any time zone.
    erasures.logins &&= erasures.logins.filter(({ time }) => time >= Date.parse(day) - JOIN_SPAN - 2 * DAY);
  });
}

export function isErased(day: string, { before = '' }: Erasures): boolean {
  return day < before;
}

/** The visitors whose erased lines can lie in the day or bear on it, in any time zone. */
export function visitorsErasedOn(day: string, { visitors }: Erasures): ErasedVisitors {
  const earliest = Date.parse(day) - 2 * DAY;
  return Object.fromEntries(Object.entries(visitors).filter(([, until]) => Date.parse(until) >= earliest));
}

/** A text that changes with each erasure that bears on the day. It is `undefined` while none does. */
export function erasureStamp(day: string, erasures: Erasures): string | undefined {
  const times = Object.values(visitorsErasedOn(day, erasures)).map(Date.parse);
  const edge = day <= (erasures.before ?? '') ? [erasures.before] : [];
  const parts = [
    ...(times.length > 0 ? [times.length, times.reduce((sum, time) => sum + BigInt(time), 0n)] : []),
    ...edge,
  ];
  return parts.join(' ') || undefined;
}
