// A quick test that rules out most of a platform's patterns before any of them is run on a path.
//
// A path is tried against dozens of patterns, and fails nearly all. To match `^/(pdf|epub)/`, it must hold the letter
// pairs `pd` and `df`, or else `ep`, `pu` and `ub`. So each pattern is read once for the pairs that it spells out, and
// each path for those that it holds. The test may let a path through that then fails, but never stops one that matches.
import { Buffer } from 'node:buffer';

/** A set of pairs of neighbouring characters, as 64 bits in two words. Each pair is hashed to one bit, whatever its case. */
export interface LetterPairs {
  readonly low: number;
  readonly high: number;
}

/**
 * The pairs that a pattern demands. A way through a pattern is one choice at each `|`. A path must hold the pairs that
 * all ways share, which are `low` and `high`, and all the pairs of at least one way.
 */
export interface Prefilter extends LetterPairs {
  /** The `low` and then the `high` of each way in turn. */
  readonly ways: readonly number[];
}

export function letterPairsAt(bytes: Buffer, start: number, end: number): LetterPairs {
  let low = 0;
  let high = 0;
  let before = bytes[start] ?? 0;
  let all = before;
  for (let at = (start + 1) | 0; at < end; at++) {
    const code = bytes[at] ?? 0;
    // The pair's hash is from -32 to 31. Its sign chooses the word, and the rest of it the bit.
    const bit = Math.imul((before << 8) | code | 0x2020, 0x9e3779b1) >> 26;
    low |= (1 << bit) & (bit >> 5);
    high |= (1 << bit) & ~(bit >> 5);
    all |= code;
    before = code;
  }
  // Some letters beyond ASCII are `k` or `s` to a pattern that ignores case, so a path with any gets every bit.
  const any = (all << 24) >> 31;
  return { low: low | any, high: high | any };
}

export function letterPairsOf(text: string): LetterPairs {
  const bytes = Buffer.from(text);
  return letterPairsAt(bytes, 0, bytes.length);
}

// One token of a pattern: a run of plain characters, the opening of a group, or one other thing and how often it may come.
const TOKEN =
  /((?:(?:[\w/-]|\\[./-])(?![?*+{]))+)|(\()(?:\?<\w+>|\?:)?|(\\.|\[(?:\\.|[^\]\\])*\]|.)([?*+]|\{[\d,]*\})?/gs;
// `TOKEN` would cut longer escapes, other kinds of group and named classes wrongly. A pattern with any lets all paths through.
const UNSUPPORTED = /\\(?![dwsb])[a-z\d]|\(\?(?!<\w+>|:)|\[:/i;

const MOST_WAYS = 100;
const NO_DEMANDS: readonly LetterPairs[] = [{ low: 0, high: 0 }];

/** The ways through one part and then another. Where they are too many, those of one part still rule out no match. */
function through(first: readonly LetterPairs[], second: readonly LetterPairs[]): readonly LetterPairs[] {
  const [few, many] = first.length < second.length ? [first, second] : [second, first];
  if (few.length > 1 && few.length * many.length > MOST_WAYS) return many;
  if (first === NO_DEMANDS) return second;
  return few.flatMap((a) => many.map((b) => ({ low: a.low | b.low, high: a.high | b.high })));
}

/** Reads tokens up to the end of their group, and returns the pairs of each way through it. */
function waysOf(tokens: Iterable<RegExpExecArray>): readonly LetterPairs[] {
  const earlier: LetterPairs[] = [];
  let branch = NO_DEMANDS;
  for (const [, plain, opening, sign, times] of tokens) {
    if (sign === ')' && times) return NO_DEMANDS;
    if (sign === ')') break;
    if (plain) branch = through(branch, [letterPairsOf(plain.replaceAll('\\', ''))]);
    if (opening) branch = through(branch, waysOf(tokens));
    if (sign !== '|') continue;
    earlier.push(...branch);
    branch = NO_DEMANDS;
  }
  return [...earlier, ...branch];
}

/** Every path that the pattern matches passes the prefilter that this returns, and few others do. */
export function prefilterFor(source: string): Prefilter {
  const prefilter = { low: -1, high: -1, ways: [] as number[] };
  for (const { low, high } of UNSUPPORTED.test(source) ? NO_DEMANDS : waysOf(source.matchAll(TOKEN))) {
    prefilter.low &= low;
    prefilter.high &= high;
    prefilter.ways.push(low, high);
  }
  return prefilter;
}

/** False if a path with these pairs cannot match the prefilter's pattern. */
export function mayMatch({ low, high }: LetterPairs, prefilter: Prefilter): boolean {
  if (((prefilter.low & ~low) | (prefilter.high & ~high)) !== 0) return false;
  const { ways } = prefilter;
  for (let at = 0; at < ways.length; at += 2) {
    if ((((ways[at] ?? 0) & ~low) | ((ways[at + 1] ?? 0) & ~high)) === 0) return true;
  }
  return false;
}
