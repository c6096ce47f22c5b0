// Matches a typed name to a resource. A wrong match puts one product's cost on another's use, so every typed word must
// be accounted for: by a name of the resource, by its vendor, or as a word that says nothing.
import { distance } from 'fastest-levenshtein';
import type { Resource } from './resources.js';
import { isEveryday, isOfADeal, isOfAnOrder, type Run, runsOf, wordsOf } from './words.js';

/** A longer text is a note, and matches nothing. */
const MOST_WORDS = 30;

interface Fit {
  readonly resource: Resource;
  /** Whether only an alias that ends in `*` accounts for some of the words. */
  readonly isOpen: boolean;
  /** Of two fits, the better has the higher number at the first place where they differ. */
  readonly merits: readonly number[];
}

const placesOf = (runs: readonly Run[]): Set<number> => new Set(runs.flatMap(({ places }) => places));

function fitOf(resource: Resource, words: readonly string[], runs: readonly Run[]): Fit | undefined {
  const naming = runs.filter(({ phrase }) => resource.phrases.has(phrase));
  if (naming.length === 0) return undefined;
  const named = placesOf(naming);
  const ofVendor = placesOf(runs.filter(({ phrase }) => resource.vendors.has(phrase)));
  const takesDeals =
    resource.kind === 'database' && !resource.isAggregator && !naming.every(({ phrase }) => isEveryday(phrase));
  const isOpen = !words.every(
    (word, place) => named.has(place) || ofVendor.has(place) || isOfAnOrder(word) || (takesDeals && isOfADeal(word)),
  );
  if (isOpen && !naming.some(({ phrase }) => resource.openPhrases.has(phrase))) return undefined;
  const merits = [
    !isOpen,
    named.size,
    Math.max(...naming.map(({ places }) => places.length)),
    naming.some(({ phrase }) => resource.ownPhrases.has(phrase)),
    resource.kind !== 'uncounted',
    resource.isInLake,
  ];
  return { resource, isOpen, merits: merits.map(Number) };
}

const byMerit = (a: Fit, b: Fit): number =>
  b.merits.map((merit, place) => merit - (a.merits[place] ?? 0)).find((lead) => lead !== 0) ?? 0;

/** Keeps the first resource of each name. */
const distinct = (resources: readonly Resource[]): Resource[] =>
  resources.filter(({ name }, place) => resources.findIndex((other) => other.name === name) === place);

/** The resources that have a name among the runs. An aggregator is left out, as its name is in those of its products. */
const mentioned = (resources: readonly Resource[], runs: readonly Run[]): Resource[] =>
  resources.filter(
    ({ kind, isAggregator, phrases }) =>
      kind !== 'uncounted' && !isAggregator && runs.some(({ phrase }) => phrases.has(phrase) && !isEveryday(phrase)),
  );

/** Finds the resources that fit best. More than one means that the name is ambiguous. */
export function bestFits(typed: string, resources: readonly Resource[]): Resource[] {
  const words = wordsOf(typed);
  if (words.length > MOST_WORDS) return [];
  const runs = runsOf(words);
  const fits = resources.flatMap((resource) => fitOf(resource, words, runs) ?? []).sort(byMerit);
  const [best] = fits;
  if (!best) return [];
  const equals = fits.filter((fit) => byMerit(best, fit) === 0).map(({ resource }) => resource);
  if (!best.isOpen) return distinct(equals);
  // "JSTOR *" must not swallow the rest of "JSTOR and Project MUSE".
  const { phrases, vendors } = best.resource;
  const taken = placesOf(runs.filter(({ phrase }) => phrases.has(phrase) || vendors.has(phrase)));
  const rest = runs.filter(({ places }) => !places.some((place) => taken.has(place)));
  return distinct([...equals, ...mentioned(resources, rest).filter(({ kind }) => kind === 'database')]);
}

/**
 * Finds what a name that fits nothing may have meant: a name that is a slip of the keys away, else the names that start
 * with it, else those that it starts with. Those that the lake has seen come first.
 */
export function suggestions(typed: string, resources: readonly Resource[]): Resource[] {
  const words = wordsOf(typed);
  if (words.length === 0 || words.length > MOST_WORDS) return [];
  const wanted = words.join('');
  const counted = resources.filter(({ kind }) => kind !== 'uncounted');
  const slips = wanted.length < 5 ? 0 : wanted.length < 10 ? 1 : 2;
  const starts = runsOf(words).filter(({ places }) => places[0] === 0);
  const found = [
    counted.filter(({ phrases }) => [...phrases].some((phrase) => distance(phrase, wanted) <= slips)),
    counted.filter(({ name }) => wordsOf(name).slice(0, words.length).join('') === wanted),
    mentioned(counted, starts).filter(({ name }) => starts.some(({ phrase }) => phrase === wordsOf(name).join(''))),
  ].find((each) => each.length > 0);
  return distinct(found ?? []).sort((a, b) => Number(b.isInLake) - Number(a.isInLake));
}
