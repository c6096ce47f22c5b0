import type { Block } from '../log/block.js';

const PERCENT = 37;
const EQUALS = 61;

/** The anchor of a field that the line lacks. No four bytes of a URL give it. */
export const NO_ANCHOR = 0;
/** The anchor of a value that four bytes cannot stand for. */
export const ALWAYS = 1;

/** A number for the last four bytes of a user, an address or a session id, which the scrub precheck looks for in its place. */
export function anchorOf(spellings: readonly string[]): number {
  const [only] = spellings;
  if (only === undefined) return NO_ANCHOR;
  if (spellings.length > 1 || only.includes('%') || !/[ -~]{4}$/.test(only)) return ALWAYS;
  let anchor = 0;
  for (let at = only.length - 4; at < only.length; at++) anchor = (anchor << 8) | only.charCodeAt(at) | 32;
  return anchor;
}

const byteTable = (value: (character: string, code: number) => number | boolean): Int8Array =>
  Int8Array.from({ length: 256 }, (_, code) => Number(value(String.fromCharCode(code), code)));

// Bytes that start an escape or an e-mail address, or that may follow a name in JSON.
const MARKS = '%@"\'\\';
// Bytes that are no ASCII may also be no UTF-8.
const alarming = byteTable((character, code) => code > 127 || MARKS.includes(character));
// These two start `İ` and the kelvin sign, which are ASCII letters in lower case.
const alarmingInEscape = byteTable((character, code) => code === 0xc4 || code === 0xe2 || MARKS.includes(character));
const hexValues = byteTable((character) => '0123456789abcdef'.indexOf(character.toLowerCase()));

/** Tells in one pass over its bytes that a URL holds nothing to scrub, as most do. When in doubt, it does not. */
export class ScrubPrecheck {
  /** By the last two bytes of a parameter's name. */
  private readonly endings = new Uint8Array(1 << 16);
  /** Not if a name could be spelled in a way that `endings` does not know. */
  private readonly readsEscapes: boolean;

  constructor(names: readonly string[]) {
    this.readsEscapes = !/[^ -~]|%/.test(names.join(''));
    for (const name of names) {
      const last = name.charCodeAt(name.length - 1) | 32;
      const befores = name.length > 1 ? [name.charCodeAt(name.length - 2) | 32] : alarming.keys();
      for (const before of befores) this.endings[((before << 8) | last) & 0xffff] = 1;
    }
  }

  isClean({ bytes }: Block, start: number, end: number, a: number, b: number, c: number): boolean {
    if (a === ALWAYS || b === ALWAYS || c === ALWAYS) return false;
    let window = 0;
    for (let at = start; at < end; at++) {
      let code = bytes[at] ?? 0;
      if (alarming[code]) {
        if (code !== PERCENT || at + 2 >= end || !this.readsEscapes) return false;
        code = ((hexValues[bytes[++at] ?? 0] ?? -1) << 4) | (hexValues[bytes[++at] ?? 0] ?? -1);
        if (code < 0 || alarmingInEscape[code]) return false;
      }
      if (code === EQUALS && this.endings[window & 0xffff]) return false;
      window = (window << 8) | code | 32;
      if (window === a || window === b || window === c) return false;
    }
    return true;
  }
}
