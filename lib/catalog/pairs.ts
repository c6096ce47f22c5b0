// A path is tried against dozens of patterns, and fails nearly all. It cannot match one unless it holds the pairs of
// neighbouring characters that the pattern spells out, and those are compared as 64 bits.
import { Buffer } from 'node:buffer';

/** A set of pairs. Many share a bit, and letters of either case do. */
export interface Pairs {
  readonly low: number;
  readonly high: number;
}

/** What a path needs: all of these pairs, and all those of one way through the pattern. */
export interface Needs extends Pairs {
  /** Each way's `low` and `high`. */
  readonly ways: readonly number[];
}

export function pairsAt(bytes: Buffer, start: number, end: number): Pairs {
  let low = 0;
  let high = 0;
  let before = bytes[start] ?? 0;
  let all = before;
  for (let at = (start + 1) | 0; at < end; at++) {
    const code = bytes[at] ?? 0;
    // From -32 to 31. The sign chooses the word.
    const bit = Math.imul((before << 8) | code | 0x2020, 0x9e3779b1) >> 26;
    low |= (1 << bit) & (bit >> 5);
    high |= (1 << bit) & ~(bit >> 5);
    all |= code;
    before = code;
  }
  // Some letters beyond ASCII are `k` or `s` to a pattern that ignores case.
  const any = (all << 24) >> 31;
  return { low: low | any, high: high | any };
}

export function pairsOf(text: string): Pairs {
  const bytes = Buffer.from(text);
  return pairsAt(bytes, 0, bytes.length);
}

// A run of plain characters, the opening of a group, or one other thing and how often it may come.
const TOKEN =
  /((?:(?:[\w/-]|\\[./-])(?![?*+{]))+)|(\()(?:\?<\w+>|\?:)?|(\\.|\[(?:\\.|[^\]\\])*\]|.)([?*+]|\{[\d,]*\})?/gs;
// What `TOKEN` would cut wrongly: longer escapes, other kinds of group, and named classes.
const UNREAD = /\\(?![dwsb])[a-z\d]|\(\?(?!<\w+>|:)|\[:/i;

const MOST_WAYS = 100;
const FREE: readonly Pairs[] = [{ low: 0, high: 0 }];

/** The ways through one part and then another. Where they are too many, those of one part still rule out no match. */
function through(first: readonly Pairs[], second: readonly Pairs[]): readonly Pairs[] {
  const [few, many] = first.length < second.length ? [first, second] : [second, first];
  if (few.length > 1 && few.length * many.length > MOST_WAYS) return many;
  if (first === FREE) return second;
  return few.flatMap((a) => many.map((b) => ({ low: a.low | b.low, high: a.high | b.high })));
}

/** Takes tokens up to the end of their group. */
function waysOf(tokens: Iterable<RegExpExecArray>): readonly Pairs[] {
  const earlier: Pairs[] = [];
  let branch = FREE;
  for (const [, plain, opening, sign, times] of tokens) {
    if (sign === ')' && times) return FREE;
    if (sign === ')') break;
    if (plain) branch = through(branch, [pairsOf(plain.replaceAll('\\', ''))]);
    if (opening) branch = through(branch, waysOf(tokens));
    if (sign !== '|') continue;
    earlier.push(...branch);
    branch = FREE;
  }
  return [...earlier, ...branch];
}

/** Every path that the pattern matches meets these needs, and few others do. */
export function needsOf(source: string): Needs {
  const needs = { low: -1, high: -1, ways: [] as number[] };
  for (const { low, high } of UNREAD.test(source) ? FREE : waysOf(source.matchAll(TOKEN))) {
    needs.low &= low;
    needs.high &= high;
    needs.ways.push(low, high);
  }
  return needs;
}

export function meets({ low, high }: Pairs, needs: Needs): boolean {
  if (((needs.low & ~low) | (needs.high & ~high)) !== 0) return false;
  const { ways } = needs;
  for (let at = 0; at < ways.length; at += 2) {
    if ((((ways[at] ?? 0) & ~low) | ((ways[at + 1] ?? 0) & ~high)) === 0) return true;
  }
  return false;
}
