import { SECOND } from '../base/calendar.js';
import type { Action } from '../catalog/data.js';
import type { InterestSettings } from './settings.js';
import { nearestAmong } from './similarity.js';

/** A served request that has an action. */
export interface Act {
  readonly time: number;
  readonly action: Action;
  readonly database: string | null;
  readonly itemId: string | null;
  /** Tells one item from another: its id, or else the URL. */
  readonly subject: string;
  readonly searchText: string | null;
  /** Of a search. They are distinct. */
  readonly terms: readonly string[];
}

/** What became of an act. `further_page` is a later page of a run, which counts in the score of its first. */
export const fates = ['by_behaviour', 'further_page', 'by_interest', 'kept'] as const;
export type Fate = (typeof fates)[number];

export interface Verdict {
  readonly act: Act;
  readonly fate: Fate;
  readonly score: number;
  /** Of the act if it is a search, and else of the session's last search before it. */
  readonly terms: readonly string[];
}

const STEPS: Readonly<Record<Action, number>> = { search: 0, landing: 1, view: 2, download: 3 };

const byText = (a: string | null, b: string | null): number => (a === b ? 0 : (a ?? '') < (b ?? '') ? -1 : 1);

/** Logs keep whole seconds. Within one, acts take the order of a usual visit and then of their content, never of arrival. */
function inOrder(a: Act, b: Act): number {
  return (
    a.time - b.time ||
    STEPS[a.action] - STEPS[b.action] ||
    byText(a.database, b.database) ||
    byText(a.subject, b.subject) ||
    byText(a.searchText, b.searchText)
  );
}

const isPage = ({ action }: Act): boolean => action === 'view' || action === 'landing';

function isSameItem(a: Act, b: Act | undefined): boolean {
  return (
    b !== undefined &&
    a.action !== 'search' &&
    b.action !== 'search' &&
    a.subject === b.subject &&
    a.database === b.database
  );
}

/** Scores the first page that passes of each run of acts on one item. Acts that do not pass still end a dwell. */
function scorePages(
  acts: readonly Act[],
  passes: (act: Act) => boolean,
  settings: InterestSettings,
  scores: Map<Act, number>,
): void {
  let pages: Act[] = [];
  for (const [at, act] of acts.entries()) {
    const next = acts[at + 1];
    if (isPage(act) && passes(act)) pages.push(act);
    if (isSameItem(act, next)) continue;
    const [first] = pages;
    if (first)
      scores.set(
        first,
        (settings.perSecond * ((next ?? act).time - first.time)) / SECOND + settings.perPage * (pages.length - 1),
      );
    pages = [];
  }
}

function scoreSearches(acts: readonly Act[], scores: Map<Act, number>): void {
  const fruitful = new Set<Act>();
  let last: Act | undefined;
  for (const act of acts) {
    if (act.action === 'search') last = act;
    else if (last && act.action !== 'landing') fruitful.add(last);
  }
  const nearest = nearestAmong([...fruitful].map(({ terms }) => terms));
  for (const act of acts) if (act.action === 'search') scores.set(act, fruitful.has(act) ? 1 : nearest(act.terms));
}

/** Puts one whole session's acts, in any order, through both filters. */
export function* judge(session: readonly Act[], settings: InterestSettings): Generator<Verdict> {
  const acts = session.toSorted(inOrder);
  const passes = ({ action }: Act): boolean => settings.weights[action] >= settings.minWeight;
  const scores = new Map<Act, number>();
  scorePages(acts, passes, settings, scores);
  scoreSearches(acts, scores);
  let terms: readonly string[] = [];
  for (const act of acts) {
    if (act.action === 'search') terms = act.terms;
    const exact = act.action === 'download' ? 1 : scores.get(act);
    // Rounded, so that binary fractions cannot put a score that equals its threshold below it.
    const score = Math.round((exact ?? 0) * 1e9) / 1e9;
    const byScore = score >= settings.thresholds[act.action] ? 'kept' : 'by_interest';
    yield { act, fate: !passes(act) ? 'by_behaviour' : exact === undefined ? 'further_page' : byScore, score, terms };
  }
}
