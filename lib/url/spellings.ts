import { escapedSpellings, garbledSpellings, unescapeName } from '../text/user-names.js';
import { percentDecode } from './percent.js';

/**
 * Lower-cases a text so that every character keeps its position. `toLowerCase` alone would turn `İ` into two
 * characters.
 */
export function fold(text: string): string {
  const lower = text.toLowerCase();
  return lower.length === text.length ? lower : text.replaceAll('İ', 'i').toLowerCase();
}

/**
 * The ways in which a URL may spell a name's accents: as characters of their own, as Latin-1 bytes, and as escapes. The
 * scrubber decodes percent escapes of UTF-8 itself.
 */
function accentSpellings(name: string): string[] {
  const inLatin1 = escapedSpellings(name, '%').filter((spelling) => percentDecode(spelling).includes('%'));
  const others = [...inLatin1, ...escapedSpellings(name, '\\x'), ...garbledSpellings(name)];
  return [name.normalize(), name.normalize('NFD'), ...others].map(fold);
}

/** The spellings under which a line's user, address or session id may turn up in its URL. */
export function spellingsOf(value: string): string[] {
  if (/^[\w.-]+$/.test(value)) return [value.toLowerCase()];
  const logged = fold(percentDecode(value));
  if (!/[ @\\]|\P{ASCII}/u.test(logged)) return logged === '' ? [] : [logged];
  const whole = fold(unescapeName(logged));
  const spellings = [logged, whole, whole.replace(/^.*\\|@.*$/g, '')]
    .flatMap((name) => (/\P{ASCII}/u.test(name) ? [name, ...accentSpellings(name)] : name))
    .flatMap((name) => [name, name.replaceAll(' ', '+')]);
  return [...new Set(spellings)].filter((spelling) => spelling !== '');
}
