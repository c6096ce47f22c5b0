import { isbnOf } from '../../../text/standard-numbers.js';

/** Letters that have no accent to drop, and that people type in plain ones. */
const PLAIN: Readonly<Record<string, string>> = {
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ı: 'i',
  '&': ' and ',
};

/** Text as it is searched: without case, accents, hyphens or apostrophes. */
export const searchable = (text: string): string =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}\p{Pd}'’]/gu, '')
    .replace(/[ßæœøłđı&]/g, (letter) => PLAIN[letter] ?? letter);

/** Makes a test of whether searchable text has every word of `query`. An ISBN of ten digits finds its longer form. */
export function matcherOf(query: string): (text: string) => boolean {
  const bare = query.replace(/^\s*(?:[ep]-?)?is[sb]n\b:?/i, '');
  const words = searchable(isbnOf(bare) ?? bare).match(/[\p{L}\p{N}]+/gu) ?? [];
  return (text) => words.every((word) => text.includes(word));
}
