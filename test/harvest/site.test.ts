import { readFileSync } from 'node:fs';
import { load } from 'cheerio';
import { describe, expect, it } from 'vitest';
import { UsageError } from '../../lib/base/errors.js';
import { itemJson, itemReader } from '../../lib/harvest/fields.js';
import { Scope } from '../../lib/harvest/scope.js';
import { parseSite } from '../../lib/harvest/site.js';
import { termFinder } from '../../lib/text/terms.js';

const START = 'start: https://digital.example.edu/browse\n';
const URL = 'https://digital.example.edu/item/42';
const PAGE = load(`<h1>
    Plan of the <i>Har</i>bour<script>track()</script>
  </h1><p class="id">No. 42</p><p class="empty"> </p>
  <ul class="breadcrumb"><li><a href="/">Home</a><li><a>Maps</a><li><a href="/c">Coasts</a></ul>
  <div id="main"><img src="/scans/42.jpg"><p>Tides and the harbour.</p><p>Harbour walls</p></div>
  <script type="application/ld+json">{"year": "1851"}</script>`);

const read = (yaml) => itemReader(parseSite(yaml, 'site.yaml').fields, termFinder())(PAGE, URL);

it("the manual's example reads a page", () => {
  const [, example] = /```yaml\n(.*?)```/s.exec(readFileSync('docs/harvesting.md', 'utf8'));
  expect(read(example)).toEqual({
    url: URL,
    title: 'Plan of the Harbour',
    item_id: '42',
    image: '//img.example.edu/scans/42.jpg',
    collection: ['Maps', 'Coasts'],
    type: 'map',
  });
});

it.each([
  ['.breadcrumb a', 'Home'],
  ['{ selector: .breadcrumb a, index: 0 }', 'Home'],
  ['{ selector: .breadcrumb a, index: -1 }', 'Coasts'],
  ['{ selector: .breadcrumb a, index: 3 }', null],
  ['{ selector: .breadcrumb a, slice: [0, -1] }', ['Home', 'Maps']],
  ['{ selector: .breadcrumb a, slice: 2 }', ['Coasts']],
  ['{ selector: .breadcrumb a, slice: [0], attr: HREF }', ['/', '/c']],
  ['{ selector: .absent, slice: [0] }', null],
  ['{ selector: .absent, terms: true }', null],
  ["{ selector: .empty, replace: ['^', x] }", null],
  ['{ selector: h1, attr: lang }', null],
  ["{ selector: .id, parse: 'ISBN (.+)' }", null],
  ["{ selector: .id, parse: '\\d+' }", '42'],
  ["{ selector: .id, parse: '(\\d+)', replace: ['(\\d)', '<$1>'] }", '<4><2>'],
  ['{ selector: .id, replace: [42, 007] }', 'No. 007'],
  [`{ selector: 'script[type$=json]', parse: '"year": "(\\d+)' }`, '1851'],
  ["{ selector: '#main', terms: true }", ['harbour', 'tides', 'walls']],
  ['{ selector: .breadcrumb a, slice: [1], terms: true }', ['coasts', 'maps']],
  ['{ fixedValue: 007 }', '007'],
  ['{ fixedValue: 1851 }', 1851],
])('the field %s gives %j', (rule, value) => {
  expect(read(`${START}fields:\n  x: ${rule}`).x).toEqual(value);
});

it('a line holds nothing that a terminal obeys or that load refuses', () => {
  const item = { title: 'a\u001b[2J\u009b\u202e\u2028\ufffd' };
  expect(itemJson(item)).toMatch(/^[ -~]+$/);
  expect(JSON.parse(itemJson(item))).toEqual(item);
});

it('a pattern may be anchored at the URL or at its path', () => {
  const scope = new Scope(parseSite(`${START}skip:\npages: ['^/item/', '^https://[^/]+/map/', /karte/ü]`, 'site.yaml'));
  const paths = ['/item/1', '/map/1', '/karte/%C3%BC', '/old/item/1'];
  expect(paths.map((path) => scope.isItem(`https://digital.example.edu${path}`))).toEqual([true, true, true, false]);
});

describe('a bad site is refused with the path of its fault', () => {
  it.each([
    ['', 'start: must name a page'],
    ['start: digital.example.edu', 'start[0]: must be a whole URL'],
    ['start: ftp://digital.example.edu', 'start[0]: must be a whole URL'],
    ['start: https://a:b@digital.example.edu', 'start[0]: must not hold'],
    [`${START}skip: ['(']`, 'skip[0]: '],
    [`${START}pages: '(a)\\1'`, 'pages[0]: '],
    [`${START}pages: "\\d"`, 'Invalid escape'],
    [`${START}concurrency: 0`, 'concurrency: '],
    [`${START}interval: 5`, 'interval: unknown key'],
    [`${START}charset: runes`, 'charset: '],
    [`${START}fields: { a: { selector: 'h1[' } }`, 'fields.a.selector: is not a CSS selector'],
    [`${START}fields: { a: { selector: 'h1:frist' } }`, 'fields.a.selector: is not a CSS selector'],
    [`${START}fields: { a: { selector: '<h1>' } }`, 'fields.a.selector: is not a CSS selector'],
    [`${START}fields:\n  a: #main`, 'fields.a: needs a selector'],
    [`${START}fields: { a: { selector: p, parse: '[' } }`, 'fields.a.parse: '],
    [`${START}fields: { a: { selector: p, replace: [a] } }`, 'fields.a.replace'],
    [`${START}fields: { a: { selector: p, index: 0, slice: [1] } }`, 'fields.a.index: does not go with slice'],
    [`${START}fields: { a: { selector: p, fixedValue: x } }`, 'fields.a.selector: does not go with fixedValue'],
    [`${START}fields: { url: h1 }`, 'fields.url: '],
  ])('%j', (yaml, message) => {
    expect(() => parseSite(yaml, 'site.yaml')).toThrow(UsageError);
    expect(() => parseSite(yaml, 'site.yaml')).toThrow(`site.yaml: ${message}`);
  });
});
