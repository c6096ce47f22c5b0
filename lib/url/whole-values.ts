// Looks for a name among a URL's values and path segments, where it can only be told whether a word is that name.
import { REDACTED } from '../text/redacted.js';
import type { Span } from './layers.js';

/** A value or a segment, also within JSON or XML, without the spaces around it. */
const wholeValue = /[^/?&=;#"<>:,|{}[\]~\s+](?:[^/?&=;#"<>:,|{}[\]~]*[^/?&=;#"<>:,|{}[\]~\s+])?/g;
const extension = /\.[a-z]{2,5}$/i;

// This is above the length of any real name.
const MAX_NAME_LENGTH = 256;

/** Where `text`, which is decoded, has a value that is the name, or is the name and a file's extension. */
export function nameSpans(text: string, isName: (word: string) => boolean): Span[] {
  const spans: Span[] = [];
  for (const { 0: value, index } of text.matchAll(wholeValue)) {
    if (value.length > MAX_NAME_LENGTH || value === REDACTED) continue;
    const name = [value, value.replaceAll('+', ' '), value.replace(extension, '')].find(isName);
    if (name !== undefined) spans.push([index, index + name.length]);
  }
  return spans;
}

/** False for most URLs, at less cost than following their layers of escapes. */
export function mayHoldName(text: string, isName: (word: string) => boolean): boolean {
  return /[%\\]|&#?\w+;/.test(text) || nameSpans(text, isName).length > 0;
}
