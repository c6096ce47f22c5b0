// The ways in which servers write a user's name, and the one spelling that Carrel makes of them.
import { isUtf8 } from 'node:buffer';

// Windows-1252 is Latin-1 but for the bytes from 0x80 to 0x9F, which Node 20's `TextDecoder` reads wrongly.
const BYTES_FROM_0X80 = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';

function fromWindows1252(bytes: Buffer): string {
  return bytes.toString('latin1').replace(/[\x80-\x9f]/g, (byte) => BYTES_FROM_0X80.charAt(byte.charCodeAt(0) - 0x80));
}

/** A text's bytes in Windows-1252, or `undefined` if that lacks one of its characters. */
function toWindows1252(text: string): Buffer | undefined {
  const codes = [...text].map((character) => {
    const index = BYTES_FROM_0X80.indexOf(character);
    return index < 0 ? character.charCodeAt(0) : 0x80 + index;
  });
  return codes.every((code) => code <= 0xff) ? Buffer.from(codes) : undefined;
}

/** The text of a log's user field. Older login pages send Windows-1252, and EZproxy logs the bytes as they came. */
export function nameInBytes(bytes: Buffer): string {
  return isUtf8(bytes) ? bytes.toString() : fromWindows1252(bytes);
}

const lettersOfNames = /^[À-ÖØ-öø-ÿŠšŒœŽžŸ’]+$/;

// `CAMPUS\xfeng` could also be read as an escaped þ. It is taken for a Windows account where what follows the x starts
// a surname and is an unlikely letter in mid-name, or where it looks like initials and a number, or like an id.
const windowsAccount = /^[\w.-]{2,}\\x(?:ca|cen|da[inv]|de|fan|fe|[a-f]{2}\d|[\da-f]\d{4})[^\\]*$/i;

const bytesOf = (escapes: string): Buffer => Buffer.from(escapes.replace(/\\x|%/gi, ''), 'hex');

function undoServerEscapes(logged: string): string {
  // Apache puts a backslash before a backslash or a quote, and nginx writes their codes.
  const name = logged.replace(/\\(?:\\|x5c)/gi, '\\').replace(/\\(?:"|x22(?!\d))/gi, '"');
  if (windowsAccount.test(name)) return name;
  return name.replace(/(?:\\x[89a-f][\da-f])+/gi, (escapes) => {
    const bytes = bytesOf(escapes);
    const text = nameInBytes(bytes);
    // `CAMPUS\xabier` holds no «.
    return isUtf8(bytes) || lettersOfNames.test(text) ? text : escapes;
  });
}

/** Only UTF-8 and the separators of a name are decoded, since the `%de` of `jsmith%dept` is no escape. */
function undoPercentEscapes(name: string): string {
  return name.replace(/(?:%[89a-f][\da-f])+|%(?:20|40|5c)/gi, (escapes) => {
    const bytes = bytesOf(escapes);
    return isUtf8(bytes) ? bytes.toString() : escapes;
  });
}

/** A name without the escapes of Apache, of nginx or of a URL. */
export function unescapeName(name: string): string {
  return /[\\%]/.test(name) ? undoServerEscapes(undoPercentEscapes(name)) : name;
}

function escapeBytes(bytes: Buffer, prefix: string): string {
  return bytes.toString('latin1').replace(/[\x80-\xff]/g, (byte) => prefix + byte.charCodeAt(0).toString(16));
}

/** Letter case changes the bytes of an accented letter, so a name is escaped in each case that people type. */
function usualCases(name: string): string[] {
  const upper = (letter: string): string => (letter === 'ß' ? letter : letter.toUpperCase());
  const lower = name.toLowerCase();
  const capitals = [/^\p{L}/u, /(?<![\p{L}\p{M}])\p{L}/gu, /\p{L}/gu].map((letters) => lower.replace(letters, upper));
  return [...new Set([name, lower, ...capitals])];
}

/** A name with its letters beyond ASCII as escaped bytes: of UTF-8, composed or not, and of Windows-1252. */
export function escapedSpellings(name: string, prefix: '\\x' | '%'): string[] {
  return usualCases(name.normalize())
    .flatMap((cased) => [Buffer.from(cased), Buffer.from(cased.normalize('NFD')), toWindows1252(cased) ?? []].flat())
    .map((bytes) => escapeBytes(bytes, prefix));
}

/** What is left of a name when its Windows-1252 bytes are read as UTF-8: `müller` and `möller` both lose a letter. */
export function garbledSpellings(name: string): string[] {
  return usualCases(name.normalize())
    .flatMap((cased) => toWindows1252(cased)?.toString() ?? [])
    .filter((text) => text.includes('\ufffd'));
}
