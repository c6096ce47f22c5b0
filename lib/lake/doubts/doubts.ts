// The rules that tell when a log's result cannot be right. docs/runbook.md states their thresholds.
import { DAY } from '../../base/calendar.js';
import { sum } from '../../base/numbers.js';
import type { Doubt, Feed } from '../../config/config.js';
import type { ReadLog } from './read-logs.js';
import { MOST_VARIETY, type Variety } from './signs.js';

/** What one log can show without the others of its feed. */
export type LogDoubt = Exclude<Doubt, 'layout'>;

const NEARLY_ALL = 0.9;
/** Fewer lines than this show nothing. */
const FEWEST_LINES = 3;
/** A short log may well hold only assets and the lines of an excluded monitor. */
const FEWEST_DROPPED_LINES = 10;
/** Crawlers do swamp public collections. If so many readers' requests are left, the agent was read rightly. */
const SERVED_AMONG_CRAWLERS = 25;
/** More than one reader has in a day, with a phone, a laptop and a desk. */
const MANY_ADDRESSES = 6;
const MANY_AGENTS = 8;
/** A layout that has been in use for so long is the feed's usual one. */
const SETTLED_AFTER = 90 * DAY;

function isNearlyAllBots({ lines, assets, bots, served }: ReadLog, { profile }: Feed): boolean {
  if (profile === 'collection' && served >= SERVED_AMONG_CRAWLERS) return false;
  return bots >= FEWEST_LINES && bots >= NEARLY_ALL * (lines - assets);
}

function servesNothing({ lines, assets, bots, unwanted, served }: ReadLog): boolean {
  return served === 0 && (lines - assets - bots - unwanted >= FEWEST_LINES || lines >= FEWEST_DROPPED_LINES);
}

/** Whether the visitors with `many` values have most of the log's. A true reader gathers more as the days go by. */
function hasCrowds(variety: Variety, many: number, { days }: ReadLog): boolean {
  const counts = Object.values(variety ?? {}).map(({ length }) => length);
  const least = Math.min(MOST_VARIETY, many + Math.floor(days.length / 2));
  return sum(counts.filter((count) => count >= least)) > sum(counts) / 2;
}

/** Detection has judged the user's column already, so only a pasted format is doubted. */
function hasSessionsAsUsers({ detected, signedIn, sessionsAsUsers }: ReadLog): boolean {
  return detected.length === 0 && sessionsAsUsers >= FEWEST_LINES && sessionsAsUsers >= NEARLY_ALL * signedIn;
}

export function doubtsAbout(log: ReadLog, feed: Feed): LogDoubt[] {
  if (isNearlyAllBots(log, feed)) return ['bots'];
  if (servesNothing(log)) return ['unserved'];
  const doubts: LogDoubt[] = [];
  if (hasCrowds(log.addresses, MANY_ADDRESSES, log)) doubts.push('addresses');
  if (log.signedIn < log.served / 2 && hasCrowds(log.agents, MANY_AGENTS, log)) doubts.push('agents');
  if (hasSessionsAsUsers(log)) doubts.push('sessions');
  return doubts;
}

export interface LayoutChange {
  /** The first log to have `format`. */
  readonly log: ReadLog;
  readonly format: string;
  /** The log before it. */
  readonly previous: ReadLog;
  /** Whether the feed has had the layout for long enough that the change is no longer news. */
  readonly isSettled: boolean;
}

/** Finds each log that brought a detected layout which its feed had not had. `logs` are one feed's, earliest first. */
export function layoutChanges(logs: readonly ReadLog[]): LayoutChange[] {
  const detected = logs.filter((log) => log.detected.length > 0);
  const known = new Set<string>();
  const changes: LayoutChange[] = [];
  for (const [index, log] of detected.entries()) {
    const previous = detected[index - 1];
    const format = log.detected.find((each) => !known.has(each));
    if (previous && format !== undefined) {
      changes.push({ log, format, previous, isSettled: logs.some(({ first }) => first - log.first > SETTLED_AFTER) });
    }
    for (const each of log.detected) known.add(each);
  }
  return changes;
}
