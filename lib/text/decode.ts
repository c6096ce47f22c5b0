import { isUtf8 } from 'node:buffer';

const ESCAPES = /(?:%[0-9a-f]{2})+/gi;
const WELL_FORMED = /[\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}|[\xf0-\xf4][\x80-\xbf]{3}/g;

function decodeRun(run: string): string {
  const bytes = Buffer.from(run.replaceAll('%', ''), 'hex');
  if (isUtf8(bytes)) return bytes.toString('utf8');
  return bytes.toString('latin1').replace(WELL_FORMED, (letter) => Buffer.from(letter, 'latin1').toString('utf8'));
}

/**
 * Decodes percent escapes into text for people to read, and never throws. A bad escape stays as it is. Bytes that are
 * not UTF-8 are read as Latin-1, as older sites send them, so `%E9` becomes `é`. The `percentDecode` of
 * `url/percent.ts` differs in that: it leaves `%E9` as it is.
 */
export function percentDecode(text: string): string {
  if (!text.includes('%')) return text;
  try {
    return decodeURIComponent(text);
  } catch {
    return text.replace(ESCAPES, decodeRun);
  }
}

/** Decodes the value of a query parameter, in which `+` is a space. */
export function formDecode(value: string): string {
  return percentDecode(value.includes('+') ? value.replace(/\+/g, ' ') : value);
}
