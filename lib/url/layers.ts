// A value in a URL may be a URL, JSON or XML, which may hold another. Each wraps its content in escapes of its own.
import { decodeOrKeep, escapedCharacter } from './percent.js';

export type Span = [start: number, end: number];

/** A text after some rounds of decoding. `origins[i]` is where its character `i` starts in the logged text. */
export interface Layer {
  readonly text: string;
  readonly origins: Int32Array | undefined;
}

interface Encoding {
  readonly escapes: RegExp;
  decode(escaped: string): string;
}

const percent: Encoding = { escapes: escapedCharacter, decode: decodeOrKeep };

const controls: Record<string, string> = { b: '\b', f: '\f', n: '\n', r: '\r', t: '\t' };

/** The escapes of JSON, and those with which a web server logs a quote or a backslash. */
const backslash: Encoding = {
  escapes: /\\(?:u[\da-fA-F]{4}|x[0-7][\da-fA-F]|["'\\/bfnrt])/g,
  decode: (escaped) =>
    escaped.length > 2
      ? String.fromCharCode(Number.parseInt(escaped.slice(2), 16))
      : (controls[escaped.charAt(1)] ?? escaped.charAt(1)),
};

const entities: Record<string, string> = { lt: '<', gt: '>', amp: '&', quot: '"', apos: "'" };

const xml: Encoding = {
  escapes: /&(?:lt|gt|amp|quot|apos|#\d{1,5}|#x[\da-fA-F]{1,4});/g,
  decode: (escaped) => entities[escaped.slice(1, -1)] ?? String.fromCodePoint(Number(`0${escaped.slice(2, -1)}`)),
};

// Nothing tells which encoding is the outermost, and decoding an inner one first can make a value seem to end early.
// So each has its turn to go first.
const orders = [
  [percent, backslash, xml],
  [backslash, xml, percent],
  [xml, backslash, percent],
] as const;

const MAX_ROUNDS = 12;

function decodeLayer({ text, origins }: Layer, { escapes, decode }: Encoding): Layer | undefined {
  if (text.search(escapes) < 0) return undefined;
  const next = new Int32Array(text.length + 1);
  let [copied, length] = [0, 0];
  const copyUpTo = (end: number): void => {
    for (; copied < end; copied++) next[length++] = origins?.[copied] ?? copied;
  };
  const decoded = text.replace(escapes, (escaped: string, at: number) => {
    const character = decode(escaped);
    copyUpTo(at + character.length);
    copied = at + escaped.length;
    return character;
  });
  if (decoded === text) return undefined;
  copyUpTo(text.length + 1);
  return { text: decoded, origins: next };
}

/** What to look for in a text's layers. */
export interface Finders {
  /** Runs on every layer, as a value's delimiters can be told from its content in only one of them. */
  delimited(text: string): Span[];
  /** Runs on the layers that have no percent escapes left, where a word can be read with its neighbours. */
  words(text: string): Span[];
}

/**
 * The spans of `text` in which the finders find something, under any nesting of escapes. Text that is still encoded
 * after `MAX_ROUNDS` counts as found, unread.
 */
export function findInLayers(text: string, finders: Finders): Span[] {
  const spans: Span[] = [];
  const add = ({ origins }: Layer, found: Span[]): void => {
    for (const [start, end] of found) spans.push([origins?.[start] ?? start, origins?.[end] ?? end]);
  };
  const met = new Set<Encoding>();
  for (const order of orders) {
    let layer: Layer | undefined = { text, origins: undefined };
    for (let round = 0; layer; round++) {
      add(layer, finders.delimited(layer.text));
      let next: Layer | undefined;
      for (const encoding of order) {
        next = decodeLayer(layer, encoding);
        if (next && round === MAX_ROUNDS) add(layer, [[layer.text.search(encoding.escapes), layer.text.length]]);
        if (encoding === percent && (!next || round === MAX_ROUNDS)) add(layer, finders.words(layer.text));
        if (!next) continue;
        met.add(encoding);
        if (round < MAX_ROUNDS) break;
      }
      layer = round < MAX_ROUNDS ? next : undefined;
    }
    if (met.size < 2) break;
  }
  return spans;
}
