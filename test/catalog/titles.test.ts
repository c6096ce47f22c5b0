import { describe, expect, it } from 'vitest';
import { builtInCatalogData } from '../../lib/catalog/built-in.js';
import { Catalog } from '../../lib/catalog/catalog.js';
import { compileCatalog } from '../../lib/catalog/compile.js';
import { exampleFaults } from '../../lib/catalog/examples.js';
import { compile, tag } from './support.js';

const builtIn = builtInCatalogData();
const TIDAL = 'name: Tidal\ndomains: [example.com]\n';

function own(text) {
  const { data, examples } = compileCatalog([{ name: 'own.yaml', text }], builtIn);
  const catalog = new Catalog(builtIn, { ...data, stanzas: {} });
  return { of: (url) => tag(catalog, url), faults: exampleFaults(examples, catalog) };
}

describe("a library's own titles", () => {
  const { of } = own(String.raw`${TIDAL}
rules:
  - { action: view, path: '^/j/(?<title_key>\w+)/(?<item>\d+)$', issn: issn }
  - { action: view, path: '^/a/(?<item>[\w-]+)$' }
  - { action: view, path: '^/doi/(?<doi>.+)$' }
  - { action: search, path: '^/j/\w+/find$' }
titles:
  from:
    - { item: '^(?<isbn>[\dx]{10})-' }
    - { doi: '^10\.5555/(?<title_key>[a-z]+)\.' }
    - { path: '^/j/(?<title_key>[^/]+)' }
    - { host: '^(?<site>\w+)\.books\.', query: { n: '(?<n>\d+)' }, title_key: '{site}/{n}' }
  keys: { FR: Fen, all: null }`);
  const titleOf = (path, host = 'example.com') => {
    const { issn, isbn, titleKey } = of(`https://${host}${path}`);
    return [issn, isbn, titleKey];
  };

  it.each([
    ["a rule's group and parameter", '/j/BOG/1?issn=0378519x', ['0378-519X', null, 'bog']],
    ["an item's id", '/a/0120000008-4', [null, '9780120000005', null]],
    ['a DOI', '/doi/10.5555/bog.4', [null, null, 'bog']],
    ["another publisher's DOI, for its number", '/doi/10.1088/1234-5679/4/2', ['1234-5679', null, null]],
    ['a page without an action', '/j/bog', [null, null, 'bog']],
    ['a code that stands for a key', '/j/fr/1', [null, null, 'fen']],
  ])('come from %s', (_, path, title) => expect(titleOf(path)).toEqual(title));

  it('come from a template of groups', () => {
    expect(titleOf('/?n=7', 'fen.books.example.com')).toEqual([null, null, 'fen/7']);
  });

  it.each(['/j/all/1?issn=1234-5678', '/a/0120000009-4', '/j/index', '/j/a%20b', '/j/REDACTED', '/j/bog/find'])(
    'are none in %s',
    (path) => expect(titleOf(path)).toEqual([null, null, null]),
  );

  it("come before a built-in database's, which stay", () => {
    const { of } = own("name: JSTOR\ntitles: { from: [{ path: '^/journal/old-(?<title_key>.+)' }] }");
    expect(of('https://www.jstor.org/journal/old-fen').titleKey).toBe('fen');
    expect(of('https://www.jstor.org/journal/bog').titleKey).toBe('bog');
  });

  it('are checked by the examples that name one of their fields', () => {
    const url = 'url: "https://example.com/9780120000005"';
    const { faults } = own(
      `${TIDAL}examples:\n- { ${url} }\n- { ${url}, isbn: 9780120000005 }\n- { ${url}, issn: null }`,
    );
    expect(faults).toEqual(['own.yaml:6: the example does not hold: isbn is 9780120000005, not NULL.']);
  });

  it.each([
    ["{ path: '(?<key>.+)' }", 'nothing reads the group key. Call it issn, isbn or title_key'],
    ["{ path: '^/j/' }", 'gives nothing'],
    ['{ issn: issn }', 'needs a host, a path, a query, an item or a doi'],
    ["{ path: a, doi: '(?<issn>.+)' }", 'only one of path, item and doi'],
    ["{ path: a, title_key: '{code}' }", 'no pattern has a group (?<code>…)'],
  ])('refuse %s', (source, message) => {
    expect(() => compile(`${TIDAL}titles: { from: [${source}] }`)).toThrow(message);
  });
});
