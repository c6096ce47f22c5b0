import { memo } from '../memo.js';
import { formDecode, percentDecode } from '../text/decode.js';
import { parameterOf, parametersOf } from '../text/query.js';
import type { CodeSource } from './data.js';
import { meets, needsOf } from './pairs.js';
import { compilePattern, type Engine } from './pattern.js';
import type { Target } from './target.js';

// Scrubbing cannot see into base64, so nothing but a short plain word may come out of it.
const CODE = /^[\w.-]{1,40}$/;

const MOST_LISTS = 1000;

function innerQuery(query: string, name: string): string {
  const value = parameterOf(query, name);
  return value ? Buffer.from(percentDecode(value), 'base64').toString('latin1') : '';
}

function compileSource(source: CodeSource, engine: Engine): (target: Target) => string[] {
  if ('path' in source) {
    const { matcher, groups } = compilePattern(source.path, engine);
    const group = groups.get('code') ?? 0;
    const needs = needsOf(source.path);
    return ({ path, pairs }) => {
      const code = path === null || !meets(pairs, needs) ? undefined : matcher.exec(path)?.[group];
      return code ? [code] : [];
    };
  }
  return (target) => {
    const query = source.base64 ? innerQuery(target.query, source.base64) : target.query;
    const lists: string[] = [];
    if (query !== '') for (const name of source.param) lists.push(...parametersOf(query, name));
    return lists.map(formDecode);
  };
}

/**
 * Names the products that a URL is for, sorted and joined by `; `. The first source that holds a code wins, and so
 * does the last name given to a code.
 */
export function compileSubDatabases(
  from: readonly CodeSource[],
  named: readonly (readonly [code: string, name: string | null])[],
  engine: Engine,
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
      const lists = source(target);
      const found = lists.length > 0 ? namesOf(lists.join()) : null;
      if (found !== null) return found;
    }
    return null;
  };
}
