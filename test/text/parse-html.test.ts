import { load } from 'cheerio';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { parseHtml } from '../../lib/text/parse-html.js';
import { visibleText } from '../../lib/text/visible-text.js';

const repeated = (count, part) => Array.from({ length: count }, (_, at) => part(at)).join('');

it('gives the tree of the HTML standard for a page within the limits', () => {
  const tags = 'p b a font div table tr td li select option svg template form h1 br'.split(' ');
  const part = fc.constantFrom('text', ' ', ...tags.flatMap((tag) => [`<${tag}>`, `<${tag} id=x>`, `</${tag}>`]));
  fc.assert(
    fc.property(fc.array(part, { maxLength: 40, size: 'max' }), (parts) => {
      expect(parseHtml(parts.join('')).html()).toBe(load(parts.join('')).html());
    }),
    { seed: 1, numRuns: 300 },
  );
});

it.each([
  ['unclosed fonts', (at) => `<p><font color="c${at}"> word `],
  ['fonts that each paragraph reopens', (at) => (at < 40 ? `<p><font color=c${at}> word ` : '<p> word ')],
  ['misnested formatting', (at) => `<b id=${at}><div> word </b>`],
  ['nested blocks', () => '<div> word '],
  ['nested tables', () => '<table><td> word '],
  ['nested drawings', () => '<svg><foreignObject> word '],
  ['text astray in a table', (at) => `${at ? '' : '<table>'}<br> word `],
])('keeps every word, in a tree no larger than the page: %s', (_, part) => {
  const source = repeated(3000, part);
  const root = parseHtml(source).root()[0];
  const pending = [[root, 0]];
  for (const [node, depth] of pending) for (const child of node.children ?? []) pending.push([child, depth + 1]);
  expect(pending.length).toBeLessThan(15_000 + source.length / 2);
  expect(pending.at(-1)[1]).toBeLessThan(560);
  expect(visibleText(root).match(/word/g)).toHaveLength(3000);
});

it("keeps a tag's first 256 attributes", () => {
  const $ = parseHtml(`<p ${repeated(20_000, (at) => `a${at}=1 `)}>word`);
  expect([Object.keys($('p').attr()).length, $('p').text()]).toEqual([256, 'word']);
});
