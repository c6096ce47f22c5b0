const tail = '%[89ab][0-9a-f]';

/** Matches the percent escapes of one character in UTF-8. */
export const escapedCharacter = new RegExp(
  `%[0-7][0-9a-f]|%[cd][0-9a-f]${tail}|%e[0-9a-f](?:${tail}){2}|%f[0-4](?:${tail}){3}`,
  'gi',
);

export function decodeOrKeep(escaped: string): string {
  try {
    return decodeURIComponent(escaped);
  } catch {
    return escaped;
  }
}

/**
 * Decodes one layer of percent escapes, and never throws. A bad escape, such as `50%+`, stays as it is, and so do bytes
 * that are not UTF-8, such as `%E9`. The `percentDecode` of `text/decode.ts` differs in that: it reads such bytes as
 * Latin-1.
 */
export function percentDecode(text: string): string {
  if (!text.includes('%')) return text;
  try {
    return decodeURIComponent(text);
  } catch {
    return text.replace(escapedCharacter, decodeOrKeep);
  }
}
