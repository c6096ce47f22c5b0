import fc from 'fast-check';
import { expect, it } from 'vitest';
import { letterPairsOf, mayMatch, prefilterFor } from '../../lib/catalog/path-prefilter.js';
import { compilePattern, nativeEngine, safeEngine } from '../../lib/catalog/pattern.js';

const admits = (source, path) => mayMatch(letterPairsOf(path), prefilterFor(source));

// Each of these is a pattern, with a text that it matches.
const single = fc.constantFrom(
  ...[...'abkS/-_01=,'].flatMap((character) => [
    [character, character],
    [character, character.toUpperCase()],
  ]),
  ['é', 'É'],
  ['.', 'x'],
  ['\\.', '.'],
  ['\\/', '/'],
  ['\\(', '('],
  ['\\|', '|'],
  ['\\\\', '\\'],
  ['\\d', '7'],
  ['\\W', '!'],
  ['[)|ab]', '|'],
  ['[^\\]ab]', 'c'],
);
const times = fc.oneof(
  { weight: 5, arbitrary: fc.constant(['', 1]) },
  fc.constantFrom(['?', 0], ['??', 1], ['*', 0], ['*', 2], ['+', 2], ['+?', 1], ['{0,12}', 0], ['{2}', 2], ['{1,}', 2]),
);
const { choice } = fc.letrec((tie) => ({
  group: fc
    .tuple(fc.constantFrom('(', '(?:'), tie('choice'))
    .map(([open, [source, text]]) => [`${open}${source})`, text]),
  term: fc
    .tuple(fc.oneof({ maxDepth: 3 }, { weight: 6, arbitrary: single }, tie('group')), times)
    .map(([[source, text], [sign, count]]) => [source + sign, text.repeat(count)]),
  branch: fc
    .array(tie('term'), { maxLength: 6 })
    .map((terms) => [0, 1].map((side) => terms.map((term) => term[side]).join(''))),
  choice: fc
    .tuple(fc.array(tie('branch'), { minLength: 1, maxLength: 3 }), fc.nat())
    .map(([branches, taken]) => [branches.map(([source]) => source).join('|'), branches[taken % branches.length][1]]),
}));

it('admits whatever a pattern matches', () => {
  fc.assert(
    fc.property(choice, ([source, path]) => admits(source, path)),
    { seed: 1, numRuns: 5000 },
  );
});

it.each([
  ['^/(?<item>ab)/x$', '/AB/x', nativeEngine],
  ['^/\\x41b$', '/Ab', nativeEngine],
  ['^/\\u0041b$', '/Ab', nativeEngine],
  ['^/[^]ab]c$', '/xab]c', safeEngine],
  ['^/[[:alpha:]12]c$', '/xc', safeEngine],
  ['^/\\p{Latin}c$', '/xc', safeEngine],
  ['^/\\Qa|bc\\E?d$', '/a|bd', safeEngine],
  ['^/book$', '/boo\u212a', safeEngine],
])('admits the match of %s', (source, path, engine) => {
  expect(compilePattern(source, engine).matcher.exec(path)).not.toBeNull();
  expect(admits(source, path)).toBe(true);
});

it.each([
  ['^/science/article/pii/(?<item>[^/]+)$', '/search'],
  ['^/doi/(suppl|figure)/.+$', '/doi/pdf/10.5555/1'],
  ['/search$|/results$', '/stable/1'],
  ['^/ajax/|/(?:suggest|typeahead)$', '/stable/1'],
])('spares %s a look at %s', (source, path) => {
  expect(admits(source, path)).toBe(false);
});

it('admits each match of a pattern that has too many ways to list', () => {
  const words = ['alpha', 'bravo', 'delta', 'golf', 'hotel', 'india', 'kilo', 'lima', 'mike', 'oscar', 'papa'];
  const source = `^${`/(${words.join('|')})`.repeat(12)}$`;
  for (const word of words) expect(admits(source, `/${word}`.repeat(12))).toBe(true);
  expect(admits(source, '/x')).toBe(false);
});
