// The words of a name, and which of them say nothing about what was bought.

/** The form in which whole names are compared. It ignores letter case, accents, spaces and punctuation. */
export function nameKey(name: string): string {
  const plain = name.toLowerCase().normalize('NFD').replaceAll('&', 'and');
  return plain.replace(/[^\p{L}\p{N}+]/gu, '') || plain;
}

const setOf = (words: string): ReadonlySet<string> => new Set(words.trim().split(/\s+/));

const JOINING = setOf('the of and for on in at by via from with');

/** What an office adds to any name. */
const OF_AN_ORDER = setOf(`online database databases subscription subscriptions renewal annual license licence site
  campus institutional consortium consortial access fee fees platform hosting maintenance unlimited electronic formerly
  inc ltd llc gmbh`);

/** What an office adds to a publisher's name. After an aggregator's or a product's, they would name another product. */
const OF_A_DEAL = setOf(`journal journals ejournals e books ebooks proceedings titles collection collections package
  bundle deal big complete full all current premium standard backfile backfiles frontlist read publish transformative
  agreement model digital streaming pda dda eba publishing publishers publications press`);

/** Names that are also everyday words, so that "Core journals" is not CORE. */
const EVERYDAY = setOf('science core base fame vault choice dimensions trove checkpoint doctrine lens passport');

const YEAR = /^(?:(?:fy|cy|ay)\d{0,4}|(?:19|20)\d\d)$/;

export function wordsOf(name: string): string[] {
  const plain = name
    .toLowerCase()
    .normalize('NFD')
    .replace(/[\p{M}'’]/gu, '')
    .replace(/\bw\/|\b\d{1,4} (?:simultaneous |concurrent )?(?:users?|seats?)\b/g, ' ')
    // 2024/25 and FY 25 become one word each.
    .replace(/\b(?:fy ?\d\d|(?:fy ?)?20\d\d)(?:[-–/]\d{2,4})?\b/g, 'fy');
  return (plain.match(/[\p{L}\p{N}]+\+?/gu) ?? []).filter((word) => !JOINING.has(word));
}

/** A name's words run together, so that "Hein Online" and "HeinOnline" are one phrase. */
export const phraseOf = (name: string): string => wordsOf(name).join('');

export const isOfAnOrder = (word: string): boolean => OF_AN_ORDER.has(word) || YEAR.test(word);
export const isOfADeal = (word: string): boolean => OF_A_DEAL.has(word);
export const isEveryday = (phrase: string): boolean => EVERYDAY.has(phrase);

/** Words that follow one another in a name. */
export interface Run {
  readonly phrase: string;
  /** The places of its words in the name. */
  readonly places: readonly number[];
}

export function runsOf(words: readonly string[]): Run[] {
  const all = [...words.keys()];
  return all.flatMap((first) =>
    all.slice(first).map((last) => ({
      phrase: words.slice(first, last + 1).join(''),
      places: all.slice(first, last + 1),
    })),
  );
}
