import { userPattern } from '../text/user-pattern.js';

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
export type RegexEngine = (source: string) => Matcher;

/** Patterns never see more than this, which bounds the time that a backtracking engine can spend on a hostile URL. */
export const MAX_MATCHED_LENGTH = 1024;

export const NO_GROUPS: Match = [];

export const nativeEngine: RegexEngine = (source) => new RegExp(source, 'i');

/** For a library's own patterns: RE2's time grows only with the length of the text. */
export const safeEngine: RegexEngine = (source) => {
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
export function compilePattern(source: string, engine: RegexEngine): Pattern {
  const groups = new Map<string, number>();
  const numbered = source.replace(GROUPS, (token: string, name: string | undefined) => {
    if (name === undefined) return token === '(' ? '(?:' : token;
    groups.set(name, groups.size + 1);
    return '(';
  });
  return { groups, matcher: engine(numbered) };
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
  const [only] = slots;
  if (only && template === `{${parts[0]}}`) return (matches) => matches[only.pattern]?.[only.group] || undefined;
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
