// A path is tried against dozens of patterns, and fails nearly all. It cannot match one unless it holds the pairs of
// neighbouring characters that the pattern spells out, and those are compared as 64 bits.
import { Block } from '../log/block.js';

/** A set of pairs. Many share a bit, and letters of either case do. */
export interface Pairs {
  low: number;
  high: number;
}

/** What a path needs: all of these pairs, and one branch of each choice. */
export interface Needs extends Pairs {
  readonly choices: (readonly Needs[])[];
}

export function pairsAt({ bytes }: Block, start: number, end: number): Pairs {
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
  const block = Block.of(text);
  return pairsAt(block, 0, block.bytes.length);
}

// A run of plain characters, the opening of a group, or one other thing and how often it may come.
const TOKEN =
  /((?:(?:[\w/-]|\\[./-])(?![?*+{]))+)|(\()(?:\?<\w+>|\?:)?|(\\.|\[(?:\\.|[^\]\\])*\]|.)([?*+]|\{[\d,]*\})?/gs;
// What `TOKEN` would cut wrongly: longer escapes, other kinds of group, and named classes.
const UNREAD = /\\(?![dwsb])[a-z\d]|\(\?(?!<\w+>|:)|\[:/i;

const nothing = (): Needs => ({ low: 0, high: 0, choices: [] });

const shared = (a: Pairs, b: Pairs): Pairs => ({ low: a.low & b.low, high: a.high & b.high });

function add(needs: Needs, { low, high }: Pairs): void {
  needs.low |= low;
  needs.high |= high;
}

/** Takes tokens up to the end of their group, and adds what the group needs, unless it may be left out. */
function addGroup(needs: Needs, tokens: Iterable<RegExpExecArray>): Needs {
  let branch = nothing();
  const branches = [branch];
  for (const [, plain, opening, sign, times] of tokens) {
    if (sign === ')' && times) return needs;
    if (sign === ')') break;
    if (plain) add(branch, pairsOf(plain.replaceAll('\\', '')));
    if (opening) addGroup(branch, tokens);
    if (sign !== '|') continue;
    branch = nothing();
    branches.push(branch);
  }
  add(needs, branches.reduce(shared, branch));
  needs.choices.push(...(branches.length > 1 ? [branches] : branch.choices));
  return needs;
}

/** Every path that the pattern matches meets these needs, and few others do. */
export function needsOf(source: string): Needs {
  return UNREAD.test(source) ? nothing() : addGroup(nothing(), source.matchAll(TOKEN));
}

const holds = (pairs: Pairs, { low, high }: Pairs): boolean => ((low & ~pairs.low) | (high & ~pairs.high)) === 0;

/** Apart from `meets`, which would else make a closure's scope for each pattern that it rules out. */
function chooses(pairs: Pairs, { choices }: Needs): boolean {
  return choices.every((branches) => branches.some((branch) => holds(pairs, branch)));
}

export function meets(pairs: Pairs, needs: Needs): boolean {
  return holds(pairs, needs) && chooses(pairs, needs);
}
