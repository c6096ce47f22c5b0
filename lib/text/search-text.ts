import { formDecode } from './decode.js';

// Each pattern either consumes all that it scans or stops at the next `<`, so hostile text takes linear time.
const HIDDEN = /<(script|style)\b[\s\S]*?(?:<\/\1\s*>|$)|<!--[\s\S]*?(?:-->|$)/gi;
const BREAK = /<\/?(?:br|p|div|li|tr|td|h[1-6])(?:[\s/][^<>]*)?>/gi;
const TAG = /<[/!?]?[a-z][^<>]*>/gi;
const SPACES = /[\s\p{Cc}]{2,}|[^\S ]|\p{Cc}/gu;
// Matches text that needs tidying: it has markup, a stray space, or a character that may be a space or a control
// character.
const UNTIDY = /[^ -;=-~\xa1-\u167f]|^ | {2}| $/;

function withoutMarkup(text: string): string {
  const plain = text.replace(HIDDEN, ' ').replace(BREAK, ' ').replace(TAG, '');
  // Taking a tag out of `<<b>script>` leaves another.
  return plain.search(TAG) < 0 ? plain : plain.replace(/[<>]/g, ' ');
}

/** Decoded text without HTML tags, scripts or repeated spaces; null if nothing is left. `p<0.05` is not a tag. */
export function plainTextOf(text: string): string | null {
  if (!UNTIDY.test(text)) return text || null;
  return (text.includes('<') ? withoutMarkup(text) : text).replace(SPACES, ' ').trim() || null;
}

/** What a reader typed, from the raw value of a query parameter. Letter case and alphabet are kept. */
export function searchTextOf(rawParameterValue: string): string | null {
  return plainTextOf(formDecode(rawParameterValue));
}
