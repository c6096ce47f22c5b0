import { memo } from '../base/memo.js';
import { REDACTED } from './redacted.js';

/**
 * Words that say nothing of a subject: English ones, and the commonest of French, Spanish and German. Those that also
 * name one, such as "us", "who" and "die", are not here.
 */
const STOP_WORDS: readonly string[] =
  `a about after all also an and any are as at be because been before being between both
  but by did do does during each for from had has have he her here him his how i if in into is it its itself me my no nor not
  of on onto or other our she should so some such than that the their them then there these they this those through to too
  under upon very was we were what when where which while why with within without would you your
  au aux dans de des du en et la le les une el del y das der und von`.split(/\s+/);

// Scrubbing leaves this word where a name was.
const SCRUBBED = new RegExp(`\\b${REDACTED}\\b`, 'g');
// Cuts text at spaces and punctuation that no word spans. The segmenter's time grows with the square of its text, so it
// gets one piece at a time.
const PIECE = /[^\s。、，；！？]{1,2000}/gu;
// Matches text that the segmenter would cut at spaces and nowhere else, as it would most searches.
const PLAIN = /^[a-z0-9 ß-öø-ſ]*$/;

let segmenter: Intl.Segmenter | undefined;

const wordsOf = memo((piece): readonly string[] => {
  segmenter ??= new Intl.Segmenter('en', { granularity: 'word' });
  // Soft hyphens and direction marks are unseen, and would make one word into several terms.
  const seen = piece.replace(/[\u00ad\u200e\u200f\u2060]/g, '');
  return [...segmenter.segment(seen)]
    .filter(({ isWordLike, segment }) => isWordLike && /[\p{L}\p{N}]/u.test(segment))
    .map(({ segment }) => segment);
});

const folded = (text: string): string => text.toLowerCase().normalize().replaceAll('’', "'");

function wordsIn(text: string): string[] {
  const lower = (text.includes(REDACTED) ? text.replace(SCRUBBED, ' ') : text).toLowerCase();
  if (PLAIN.test(lower)) return lower.split(' ').filter(Boolean);
  return (folded(lower).match(PIECE) ?? []).flatMap((piece) => (PLAIN.test(piece) ? piece : wordsOf(piece)));
}

const stopWordsWith = (more: readonly string[]): Set<string> => new Set([...STOP_WORDS, ...more.map(folded)]);

/** Returns a text's terms in order, with repeats. */
export type TermFinder = (text: string) => string[];

/**
 * Makes the function that cuts text into terms: lower-cased words, unstemmed, without the built-in stop words and
 * `moreStopWords`.
 */
export function termFinder(moreStopWords: readonly string[] = []): TermFinder {
  const stopWords = stopWordsWith(moreStopWords);
  return (text) => wordsIn(text).filter((word) => !stopWords.has(word));
}

export function distinct(terms: readonly string[]): string[] {
  return [...new Set(terms)];
}

const SPACE = 32;
const OUTLINES = 4096;
const STOP = -1;
// The longest text that takes the quick path, whose look back for repeated words takes time that grows with the square
// of the text.
const LONGEST_PLAIN = 256;
const plainCodes = Uint8Array.from({ length: 0x180 }, (_, code) => Number(PLAIN.test(String.fromCharCode(code))));

/** A cheap hash of a word, from its length and its ends, which tells most words apart. */
function outlineOf(text: string, start: number, end: number): number {
  return ((end - start) * 961 + text.charCodeAt(start) * 31 + text.charCodeAt(end - 1)) & (OUTLINES - 1);
}

/** Returns a text's distinct terms with a space between them, or null if it has none. */
export type TermJoiner = (text: string) => string | null;

/**
 * Makes a `TermJoiner`. Most searches are plain words, whose terms it finds in one pass, in a fraction of the time that
 * cutting them up takes.
 */
export function termJoiner(moreStopWords: readonly string[] = []): TermJoiner {
  const termsOf = termFinder(moreStopWords);
  const stopWords = stopWordsWith(moreStopWords);
  const scrubbed = folded(REDACTED);
  /**
   * For each word's outline, this holds `STOP` if a stop word has it, or else the number of the last text that had such
   * a word.
   */
  const seen = new Float64Array(OUTLINES);
  for (const word of [...stopWords, scrubbed]) seen[outlineOf(word, 0, word.length)] = STOP;
  let texts = 0;

  function plainTerms(lower: string): string | undefined {
    const number = ++texts;
    let kept = '';
    let from = 0;
    for (let start = 0, at = 0; at <= lower.length; at++) {
      const code = at < lower.length ? lower.charCodeAt(at) : SPACE;
      if (code >= plainCodes.length || !plainCodes[code]) return undefined;
      if (code !== SPACE) continue;
      if (at === start) return undefined;
      const outline = outlineOf(lower, start, at);
      if (seen[outline] === STOP || seen[outline] === number) {
        const word = lower.slice(start, at);
        if (word === scrubbed) return undefined;
        if (stopWords.has(word) || ` ${lower.slice(0, start)}`.includes(` ${word} `)) {
          kept += lower.slice(from, start);
          from = at + 1;
        }
      } else seen[outline] = number;
      start = at + 1;
    }
    return from === 0 ? lower : (kept + lower.slice(from)).trimEnd();
  }

  return (text) => {
    const plain = text.length <= LONGEST_PLAIN ? plainTerms(text.toLowerCase()) : undefined;
    return (plain ?? distinct(termsOf(text)).join(' ')) || null;
  };
}
