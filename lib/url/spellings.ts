import { percentDecode } from './percent.js';

/**
 * Lower-cases a text so that every character keeps its position. `toLowerCase` alone would turn `İ` into two
 * characters.
 */
export function fold(text: string): string {
  const lower = text.toLowerCase();
  return lower.length === text.length ? lower : text.replaceAll('İ', 'i').toLowerCase();
}

function escaped(text: string, encoding: BufferEncoding, prefix: string): string {
  return text.replace(/\P{ASCII}+/gu, (run) =>
    Buffer.from(run, encoding).toString('hex').replace(/../g, `${prefix}$&`),
  );
}

/**
 * The ways in which a URL may spell a name's accents: as characters of their own, as Latin-1 escapes, and as Apache
 * escapes them. Letter case changes the escaped bytes, so several cases are listed.
 */
function accentSpellings(name: string): string[] {
  const composed = name.normalize();
  const capitalised = composed.replace(/(?<!\p{L})\p{L}/gu, (letter) => letter.toUpperCase());
  const escapes = [composed, capitalised, composed.toUpperCase()].flatMap((cased) => [
    escaped(cased, 'latin1', '%'),
    escaped(cased, 'utf8', '\\x'),
  ]);
  return [composed, composed.normalize('NFD'), ...escapes].map(fold);
}

/** The spellings under which a line's user, address or session id may turn up in its URL. */
export function spellingsOf(value: string): string[] {
  if (/^[\w.-]+$/.test(value)) return [value.toLowerCase()];
  const logged = fold(percentDecode(value));
  if (!/[ @\\]|\P{ASCII}/u.test(logged)) return logged === '' ? [] : [logged];
  const whole = fold(percentDecode(logged.replace(/\\x(?=[89a-f][\da-f])/g, '%')));
  const spellings = [logged, whole, whole.replace(/^.*\\|@.*$/g, '')]
    .flatMap((name) => (/\P{ASCII}/u.test(name) ? [name, ...accentSpellings(name)] : name))
    .flatMap((name) => [name, name.replaceAll(' ', '+')]);
  return [...new Set(spellings)].filter((spelling) => spelling !== '');
}
