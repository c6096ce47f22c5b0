import fc from 'fast-check';
import { expect, it } from 'vitest';
import { termFinder, termJoiner } from '../../lib/text/terms.js';

it.each([
  ['The History of Salt, and salt', ['history', 'salt', 'salt']],
  ['running runs', ['running', 'runs']],
  ['"type 2 diabetes" AND (exercise OR diet*)', ['type', '2', 'diabetes', 'exercise', 'diet']],
  ['COVID-19', ['covid', '19']],
  ['Children’s CAFE\u0301', ["children's", 'café']],
  ['histoire de la mer', ['histoire', 'mer']],
  ['WHO US', ['who', 'us']],
  ['中国历史', ['中国', '历史']],
  ['hy\u00adphen', ['hyphen']],
  ['REDACTED letters', ['letters']],
  ['__ ?! 🙂', []],
])('finds the terms of %s', (text, terms) => {
  expect(termFinder()(text)).toEqual(terms);
});

it("drops a library's own stop words, in any letter case", () => {
  expect(termFinder(['Journal'])('journal of salt')).toEqual(['salt']);
});

it('cuts plain text where the segmenter does', () => {
  const segmenter = new Intl.Segmenter('en', { granularity: 'word' });
  const letters = [
    ...'qz09   ß×÷·.-',
    ...Array.from({ length: 0xc0 }, (_, index) => String.fromCharCode(0xc0 + index)),
  ];
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(...letters), maxLength: 12 }), (text) => {
      const words = [...segmenter.segment(text.toLowerCase().normalize())].filter(({ isWordLike }) => isWordLike);
      expect(termFinder()(text)).toEqual(words.map(({ segment }) => segment));
    }),
    { seed: 1, numRuns: 2000 },
  );
});

it.each([
  ['Salt marsh', 'salt marsh'],
  ['salt Salt marsh salt', 'salt marsh'],
  ['the salt journal', 'salt'],
  ['REDACTED salt', 'salt'],
  ['redacted salt', 'redacted salt'],
  ['salt silt', 'salt silt'],
  [' salt  marsh ', 'salt marsh'],
  ['of the', null],
  ['', null],
])('joins the distinct terms of "%s"', (text, terms) => {
  expect(termJoiner(['Journal'])(text)).toBe(terms);
});

it('joins the same terms as it finds, whatever texts came before', () => {
  const [find, join] = [termFinder(['Moss']), termJoiner(['Moss'])];
  const words = ['salt', 'Salt', 'silt', 'the', 'moss', 'REDACTED', 'café', 'cafe\u0301', 'İ', '中国', 'a-b', '7', ''];
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...words), { maxLength: 4 }), (some) => {
      const text = some.join(' ');
      expect(join(text)).toBe([...new Set(find(text))].join(' ') || null);
    }),
    { seed: 1, numRuns: 3000 },
  );
});
