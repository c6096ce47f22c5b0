import { memo } from '../base/memo.js';
import { formDecode, percentDecode } from '../text/decode.js';
import { parameterOf, parametersOf } from '../text/query.js';
import type { CodeSource } from './data.js';
import { mayMatch, prefilterFor } from './path-prefilter.js';
import { compilePattern, type RegexEngine } from './pattern.js';
import type { Target } from './target.js';

// Scrubbing cannot see into base64, so nothing but a short plain word may come out of it.
const CODE = /^[\w.-]{1,40}$/;

const MOST_LISTS = 1000;

function innerQuery(query: string, name: string): string {
  const value = parameterOf(query, name);
  return value ? Buffer.from(percentDecode(value), 'base64').toString('latin1') : '';
}

/** Gives the source's codes with commas between them, or `undefined` if it has none. */
function compileSource(source: CodeSource, engine: RegexEngine): (target: Target) => string | undefined {
  if ('path' in source) {
    const { matcher, groups } = compilePattern(source.path, engine);
    const group = groups.get('code') ?? 0;
    const prefilter = prefilterFor(source.path);
    return ({ path, letterPairs }) =>
      path === null || !mayMatch(letterPairs, prefilter) ? undefined : matcher.exec(path)?.[group];
  }
  return (target) => {
    const query = source.base64 ? innerQuery(target.query, source.base64) : target.query;
    if (query === '') return undefined;
    let codes: string | undefined;
    for (const name of source.param) {
      for (const list of parametersOf(query, name)) codes = codes ? `${codes},${formDecode(list)}` : formDecode(list);
    }
    return codes;
  };
}

/**
 * Names the products that a URL is for, sorted and joined by `; `. The first source that holds a code wins, and so
 * does the last name given to a code.
 */
export function compileSubDatabases(
  from: readonly CodeSource[],
  named: readonly (readonly [code: string, name: string | null])[],
  engine: RegexEngine,
): (target: Target) => string | null {
  const sources = from.map((source) => compileSource(source, engine));
  const names = new Map(named.map(([code, name]) => [code.toLowerCase(), name]));
  const nameOf = (code: string): string | null => {
    const name = names.get(code.toLowerCase());
    if (name !== undefined) return name;
    return CODE.test(code) && code !== 'REDACTED' ? code : null;
  };
  const namesOf = memo((codes): string | null => {
    const found = codes.split(',').flatMap((code) => nameOf(code.trim()) ?? []);
    return found.length > 0 ? [...new Set(found)].sort().join('; ') : null;
  }, MOST_LISTS);
  return (target) => {
    for (const source of sources) {
      const codes = source(target);
      const found = codes ? namesOf(codes) : null;
      if (found !== null) return found;
    }
    return null;
  };
}
