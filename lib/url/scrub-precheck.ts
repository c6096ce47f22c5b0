import type { Block } from '../log/block.js';

const PERCENT = 37;

/** The anchor of a field that the line lacks. It matches no URL. */
export const NO_ANCHOR = 0;
/** The anchor of a value that four bytes cannot stand for. A line that has one always goes to the scrubber. */
export const ALWAYS = 1;

/**
 * Makes the anchor of a user, an address or a session id: its last four bytes as one number, without regard to letter
 * case. The precheck looks for the anchor in place of the whole value.
 */
export function anchorOf(spellings: readonly string[]): number {
  const [only] = spellings;
  if (only === undefined) return NO_ANCHOR;
  if (spellings.length > 1 || /[%&>]/.test(only) || !/[ -~]{4}$/.test(only)) return ALWAYS;
  return lastFourOf(only);
}

function lastFourOf(text: string): number {
  let lastFour = 0;
  for (const character of text.slice(-4)) lastFour = (lastFour << 8) | (character.charCodeAt(0) & 0xff) | 32;
  return lastFour;
}

const byteTable = (value: (character: string, code: number) => number | boolean): Int8Array =>
  Int8Array.from({ length: 256 }, (_, code) => Number(value(String.fromCharCode(code), code)));

// Bytes that start an escape, an XML tag or an e-mail address's domain, or that may follow a name in JSON.
const SUSPECT_CHARACTERS = '%@"\'\\<#';
// These bytes send a URL to the scrubber. They include all that are not ASCII, since those may not be valid UTF-8.
const suspectBytes = byteTable((character, code) => code > 127 || SUSPECT_CHARACTERS.includes(character));
// These bytes do so when they are escaped. 0xC4 and 0xE2 start `İ` and the kelvin sign, which are ASCII letters in
// lower case.
const suspectWhenEscaped = byteTable(
  (character, code) => code === 0xc4 || code === 0xe2 || SUSPECT_CHARACTERS.includes(character),
);
// These bytes may follow the name of a parameter, a part of that name, or the name of an XML entity.
const endsName = byteTable((character) => '=.[]$;'.includes(character));
// The entities that stand for a suspect character. `;lt` is how `&amp;lt` ends.
const SUSPECT_ENTITIES = ['&lt', ';lt', 'quot', 'apos'];
const hexValues = byteTable((character) => '0123456789abcdef'.indexOf(character.toLowerCase()));

/**
 * Tells in one pass over its bytes that a URL holds nothing to scrub, as is true of most, so that the slower `Scrubber`
 * can be skipped. When in doubt, it leaves the URL to the scrubber.
 */
export class ScrubPrecheck {
  /** Marks the last two bytes of the name of each parameter that is scrubbed. */
  private readonly endings = new Uint8Array(1 << 16);
  /** The last four bytes of each name, and a mask for those that a shorter name has. They settle what `endings` lets by. */
  private readonly tails: { readonly bytes: number; readonly mask: number }[] = [];
  /**
   * Whether escapes can be decoded here. They cannot if a parameter's name could be spelled in a way that `endings`
   * does not know.
   */
  private readonly readsEscapes: boolean;

  constructor(names: readonly string[]) {
    this.readsEscapes = !/[^ -~]|%/.test(names.join(''));
    for (const name of [...names, ...SUSPECT_ENTITIES]) {
      this.tails.push({ bytes: lastFourOf(name), mask: name.length < 4 ? 256 ** name.length - 1 : -1 });
      const last = name.charCodeAt(name.length - 1) | 32;
      const befores = name.length > 1 ? [name.charCodeAt(name.length - 2) | 32] : suspectBytes.keys();
      for (const before of befores) this.endings[((before << 8) | last) & 0xffff] = 1;
    }
  }

  /** Whether the URL surely needs no scrubbing. The last three arguments are the anchors of the line's own fields. */
  isClean({ bytes }: Block, start: number, end: number, user: number, session: number, address: number): boolean {
    if (user === ALWAYS || address === ALWAYS || session === ALWAYS) return false;
    let lastFour = 0;
    for (let at = start; at < end; at++) {
      let code = bytes[at] ?? 0;
      if (suspectBytes[code]) {
        if (code !== PERCENT || at + 2 >= end || !this.readsEscapes) return false;
        code = ((hexValues[bytes[++at] ?? 0] ?? -1) << 4) | (hexValues[bytes[++at] ?? 0] ?? -1);
        if (code < 0 || suspectWhenEscaped[code]) return false;
      }
      if (endsName[code] && this.endings[lastFour & 0xffff] && this.isTailOfName(lastFour)) return false;
      lastFour = (lastFour << 8) | code | 32;
      if (lastFour === user || lastFour === address || lastFour === session) return false;
    }
    return true;
  }

  private isTailOfName(lastFour: number): boolean {
    return this.tails.some(({ bytes, mask }) => (lastFour & mask) === bytes);
  }
}
