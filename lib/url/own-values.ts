// Finds a line's own user, address and session id in its URL. A user's name may also be an ordinary word or number.
import type { Span } from './layers.js';
import { fold } from './spellings.js';

/** A place where one of the line's own values stands. */
export interface Mention {
  readonly span: Span;
  /** True for a plain word or number that is joined to more, as in `science.1234`, and so may well be part of an id. */
  readonly isJoined: boolean;
}

const MAX_PADDING = 32;
const space = /[ +]/;
const wordCharacter = /[\p{L}\p{N}\p{M}]/u;
const wordOrNumber = /^(?:[\p{L}\p{M}]+|\d+)$/u;
const extensions = /^(?:\.[a-z]{2,5}\d?){1,2}(?![\p{L}\p{N}._-])/u;

/** Whether the span is all of a value, but for the spaces that a form leaves around it. */
function isWholeValue(text: string, [start, end]: Span): boolean {
  let [from, to] = [start, end];
  while (start - from < MAX_PADDING && /[\s+]/.test(text.charAt(from - 1))) from--;
  while (to - end < MAX_PADDING && /[\s+]/.test(text.charAt(to))) to++;
  if (text[from - 1] === '~') return '/?&'.includes(text[to] ?? '/');
  return '=">'.includes(text[from - 1] ?? '=') && '&;"#<'.includes(text[to] ?? '&');
}

/** Judges a place where `value` is spelled. It is no mention if it is part of a longer word, or a word in a phrase. */
function mentionAt(text: string, value: string, start: number): Mention | undefined {
  const end = start + value.length;
  const span: Span = [start, end];
  const plain = { span, isJoined: false };
  const before = text[start - 1] ?? '=';
  const after = text[end] ?? '&';
  if (isWholeValue(text, span)) return plain;
  // A short name is also a word or a path segment that means something else, so it must be all of a value.
  if (value.length < 4) return undefined;
  // Something long with a digit in it, such as an address or a session id, is no word, wherever it stands.
  if (value.length >= 7 && /\d/.test(value) && !/\d/.test(before + after)) return plain;
  if (wordCharacter.test(before) || wordCharacter.test(after)) return undefined;
  // The `%` of an escape that could not be decoded, such as `%E9`, is no delimiter.
  if (before === '%' && /^[\da-f]{2}/.test(value)) return undefined;
  if (!wordOrNumber.test(value)) return plain;
  if (space.test(before) || space.test(after)) return undefined;
  const isJoined = '-_.'.includes(before) || ('-_.='.includes(after) && !extensions.test(text.slice(end, end + 16)));
  return { span, isJoined };
}

/** Where `text`, which is decoded, mentions one of the spellings in `own`. */
export function mentionsIn(text: string, own: readonly string[]): Mention[] {
  const mentions: Mention[] = [];
  const folded = fold(text);
  for (const value of own) {
    for (let at = folded.indexOf(value); at >= 0; at = folded.indexOf(value, at + value.length)) {
      const mention = mentionAt(folded, value, at);
      if (mention) mentions.push(mention);
    }
  }
  return mentions;
}
