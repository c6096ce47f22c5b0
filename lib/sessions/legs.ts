// One download can take several requests, its legs: a link, a viewer's page, and then the file itself.
import { MINUTE, SECOND } from '../base/calendar.js';
import { type Act, isFirst, isGood } from './act.js';

/** How long after a fetch's last leg another can follow: one that names the same item, and one that does not. */
const SAME_ITEM_WITHIN = 10 * MINUTE;
const UNNAMED_WITHIN = MINUTE;
/** A leg that is asked for again this soon is a retry, also under another URL. */
const RETRY_WITHIN = 30 * SECOND;
/** A server may log a later leg just before the one that led to it. */
const LOGGING_LAG = 2 * SECOND;
/** A reader has far fewer downloads than this under way at once. It bounds the work on a scraper's session. */
const MOST_UNDER_WAY = 50;

/** One download. A viewer may ask for a file in thousands of parts, so what its legs tell is kept up as they come. */
class Fetch {
  /** In order. */
  readonly legs: Act[] = [];
  lastTime = 0;
  /** The highest leg that was not refused. */
  furthestLeg = 0;
  itemId: string | null = null;

  constructor(readonly first: Act) {}

  add(act: Act): void {
    this.legs.push(act);
    this.lastTime = act.time;
    if (act.answer !== 'refusal') this.furthestLeg = Math.max(this.furthestLeg, act.keys.leg);
    this.itemId ??= act.itemId;
  }
}

/** Whether a later leg belongs to the last fetch of its own item. */
function continues(act: Act, fetch: Fetch): boolean {
  const since = act.time - fetch.lastTime;
  return (
    since <= SAME_ITEM_WITHIN && (fetch.furthestLeg < act.keys.leg || act.answer === 'partial' || since <= RETRY_WITHIN)
  );
}

/** Whether a later leg can belong to a fetch although one of the two names no item. */
function mayFollow(act: Act, fetch: Fetch): boolean {
  return (
    act.time - fetch.lastTime <= UNNAMED_WITHIN &&
    fetch.furthestLeg < act.keys.leg &&
    (act.itemId === null || fetch.itemId === null)
  );
}

/** The fetch that a later leg belongs to. One that began before the leg is preferred to one that was logged just after. */
function fetchToJoin(act: Act, ofItem: Fetch | undefined, fetches: readonly Fetch[]): Fetch | undefined {
  if (ofItem && continues(act, ofItem)) return ofItem;
  const open = fetches.slice(-MOST_UNDER_WAY).filter((fetch) => mayFollow(act, fetch));
  return open.findLast(({ first }) => first.time <= act.time) ?? open.at(-1);
}

function fetchesOf(downloads: readonly Act[]): Fetch[] {
  const fetches: Fetch[] = [];
  const lastOfItem = new Map<string, Fetch>();
  const when = ({ time, keys }: Act): number => time + (keys.leg - 1) * LOGGING_LAG;
  for (const act of downloads.toSorted((a, b) => when(a) - when(b) || a.keys.leg - b.keys.leg)) {
    const earlier = act.keys.leg > 1 ? fetchToJoin(act, lastOfItem.get(act.item), fetches) : undefined;
    // A refusal starts no fetch, as nothing follows from it.
    if (!earlier && act.answer === 'refusal') continue;
    const fetch = earlier ?? new Fetch(act);
    fetch.add(act);
    if (!earlier) fetches.push(fetch);
    lastOfItem.set(act.item, fetch);
  }
  return fetches;
}

/** Has the legs of each fetch count once, on the first that succeeded, and name one item. `acts` are one database's. */
export function joinLegs(acts: readonly Act[]): void {
  if (!acts.some(({ keys }) => keys.leg > 1)) return;
  for (const fetch of fetchesOf(acts.filter(({ action, answer }) => action === 'download' && answer !== 'other'))) {
    const { itemId, first, legs } = fetch;
    const item = itemId ?? first.item;
    const counted = legs.find(isGood);
    for (const leg of legs) {
      leg.served = leg === counted;
      leg.hasBorrowed = leg.itemId !== itemId;
      leg.itemId = itemId;
      leg.item = item;
    }
  }
}

/** Serves the first redirect of each item that was not downloaded, where a rule says that a redirect leads to the file. */
export function serveRedirects(acts: readonly Act[]): void {
  const redirects = acts.filter(
    ({ action, answer, keys, itemId }) =>
      action === 'download' && answer === 'redirect' && keys.redirect && itemId !== null,
  );
  if (redirects.length === 0) return;
  const counted = new Set(acts.filter(({ action, served }) => served && action === 'download').map(({ item }) => item));
  for (const redirect of redirects) redirect.served = isFirst(counted, redirect.item);
}
