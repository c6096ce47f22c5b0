import { userPattern } from '../filter/patterns.js';

/** A match's groups, by number. */
export type Match = readonly (string | undefined)[];

export interface Matcher {
  exec(text: string): Match | null;
}

export interface Pattern {
  /** The numbers of its named groups. */
  readonly groups: ReadonlyMap<string, number>;
  readonly matcher: Matcher;
}

/** Compiles a pattern that ignores letter case, as many vendors' servers do. */
export type Engine = (source: string) => Matcher;

/** Patterns never see more than this, which bounds the time that a backtracking engine can spend on a hostile URL. */
export const MAX_MATCHED_LENGTH = 1024;

export const NO_GROUPS: Match = [];

export const nativeEngine: Engine = (source) => new RegExp(source, 'i');

/** For a library's own patterns: RE2's time grows only with the length of the text. */
export const safeEngine: Engine = (source) => {
  const expression = userPattern(source, true);
  const numbers = Array.from({ length: expression.groupCount() + 1 }, (_, number) => number);
  return {
    exec(text) {
      const matcher = expression.matcher(text);
      return matcher.find() ? numbers.map((number) => matcher.group(number) ?? undefined) : null;
    },
  };
};

const GROUPS = /\\.|\[(?:\\.|[^\]\\])*\]|\((?:\?<(\w+)>|\?:)?/gs;

/** Only named groups capture, and they do so by number: V8 takes longer to build an object of groups than to match. */
export function compilePattern(source: string, engine: Engine): Pattern {
  const groups = new Map<string, number>();
  const numbered = source.replace(GROUPS, (token: string, name: string | undefined) => {
    if (name === undefined) return token === '(' ? '(?:' : token;
    groups.set(name, groups.size + 1);
    return '(';
  });
  return { groups, matcher: engine(numbered) };
}

/** Splits at each `|` outside the groups, as far as the `)` that closes the outline's own group. */
function branchesOf(outline: string): { branches: string[]; rest: string } {
  const branches: string[] = [];
  let start = 0;
  let depth = 0;
  for (const { 0: sign, index } of outline.matchAll(/[(|)]/g)) {
    if (sign === ')' && depth-- === 0) {
      return { branches: [...branches, outline.slice(start, index)], rest: outline.slice(index + 1) };
    }
    if (sign === '(') depth++;
    if (sign !== '|' || depth > 0) continue;
    branches.push(outline.slice(start, index));
    start = index + 1;
  }
  return { branches: [...branches, outline.slice(start)], rest: '' };
}

function initials(outline: string): string | undefined {
  const group = outline.startsWith('(') ? branchesOf(outline.slice(1)) : undefined;
  if (!group && !/^[\w~-]/.test(outline)) return undefined;
  const rest = group?.rest ?? outline.slice(1);
  const found = group ? group.branches.map(initials) : [outline.charAt(0).toLowerCase()];
  if (/^[?*]/.test(rest)) found.push(initials(rest.slice(1)));
  return rest.startsWith('{') || found.includes(undefined) ? undefined : found.join('');
}

/** The characters that can follow the first slash of a path that matches, in lower case. `undefined` if any may. */
export function initialsOf(source: string): string | undefined {
  if (!source.startsWith('^/')) return undefined;
  // In an outline, each escape and class is a dot, and each group opens with a bare bracket.
  const outline = source.slice(2).replace(GROUPS, (token) => (token.startsWith('(') ? '(' : '.'));
  return outline.includes('|') && branchesOf(outline).branches.length > 1 ? undefined : initials(outline);
}

export function isTemplate(source: string): boolean {
  return source.includes('{');
}

export function placeholdersOf(template: string): string[] {
  return template.split(/\{(\w+)\}/).filter((_, index) => index % 2 === 1);
}

/** Gives a text from the matches of some patterns, or `undefined` if a group that it needs is missing or empty. */
export type Template = (matches: readonly Match[]) => string | undefined;

/** `undefined` if none of `patterns` has one of the template's groups. */
export function compileTemplate(template: string, patterns: readonly (Pattern | undefined)[]): Template | undefined {
  const [head = '', ...parts] = template.split(/\{(\w+)\}/);
  const slots: { pattern: number; group: number; after: string }[] = [];
  for (let index = 0; index < parts.length; index += 2) {
    const name = parts[index] ?? '';
    const pattern = patterns.findLastIndex((each) => each?.groups.has(name));
    const group = patterns[pattern]?.groups.get(name);
    if (group === undefined) return undefined;
    slots.push({ pattern, group, after: parts[index + 1] ?? '' });
  }
  return (matches) => {
    let text = head;
    for (const { pattern, group, after } of slots) {
      const value = matches[pattern]?.[group];
      if (!value) return undefined;
      text += value + after;
    }
    return text;
  };
}
