import { RE2JS } from 're2js';

export type Pattern = RE2JS;

/** Compiles a user's pattern for RE2, whose time grows only with the length of the text. Throws if it is no pattern. */
export function userPattern(source: string, ignoreCase = false): Pattern {
  return RE2JS.compile(RE2JS.translateRegExp(source), ignoreCase ? RE2JS.CASE_INSENSITIVE : 0);
}
