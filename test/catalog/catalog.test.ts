import { describe, expect, it } from 'vitest';
import { catalogOf, tag } from './support.js';

const withRules = (body) => catalogOf(`name: A\ndomains: [example.com]\n${body}`);

describe('claims', () => {
  const files = [
    'name: Domain\ndomains: [example.com]',
    `databases:
      - { name: Wide, hosts: ['*.example.com', '*.cam.ac.uk'] }
      - { name: Narrow, hosts: ['*.books.example.com', 'news*.example.com'] }
      - { name: Exact, hosts: [old.books.example.com] }
      - { name: Path, hosts: [{ host: old.books.example.com, path: '^/law/' }] }
      - { name: Longer path, hosts: [{ host: old.books.example.com, path: '^/law/cases/' }] }
      - { name: Bare, hosts: [lib.example.org, shop.example.org] }
      - { name: With www, hosts: [www.shop.example.org] }
      - { name: Part, domains: [{ domain: example.org, path: '^/maps' }] }`,
    'ignore: { hosts: [ads.example.com] }',
  ];

  it.each([
    ['https://example.com/', 'Domain'],
    ['https://example.com./', 'Domain'],
    ['https://a.b.example.com:8443/', 'Wide'],
    ['https://lib.cam.ac.uk/', 'Wide'],
    ['https://cam.ac.uk/', null],
    ['https://x.books.example.com/', 'Narrow'],
    ['https://news2.example.com/', 'Narrow'],
    ['https://old.books.example.com/?to=/law/', 'Exact'],
    ['https://old.books.example.com/law/1', 'Path'],
    ['https://old.books.example.com/law/cases/1', 'Longer path'],
    ['https://www.example.org/maps/1', 'Part'],
    ['https://www.example.org/', null],
    ['https://www.lib.example.org/', 'Bare'],
    ['https://www.shop.example.org/', 'With www'],
    ['https://old.lib.example.org/', null],
    ['https://ads.example.com/', null],
    ['https://notexample.com/', null],
    ['https://constructor/', null],
  ])('give %s to %s, in any order of files', (url, database) => {
    expect(tag(catalogOf(...files), url).database).toBe(database);
    expect(tag(catalogOf(...files.toReversed()), url).database).toBe(database);
  });

  it('say which domains and hosts are known', () => {
    const catalog = catalogOf(...files);
    expect(['example.com', 'cam.ac.uk', 'ox.ac.uk'].map((name) => catalog.knowsDomain(name))).toEqual([
      true,
      true,
      false,
    ]);
    const hosts = ['old.books.example.com', 'x.books.example.com', '*.cam.ac.uk'];
    expect(hosts.map((name) => catalog.knowsHost(name))).toEqual([true, false, false]);
  });
});

describe('rules', () => {
  it("are tried in order, a database's own before its family's, and name their line", () => {
    const catalog = catalogOf(
      "name: A\ndomains: [example.com]\nuses: F\nrules:\n  - { action: none, path: '^/doc/suggest' }",
      "family: F\nrules:\n  - { action: view, path: '^/doc/(?<item>.+)' }",
    );
    expect(tag(catalog, 'https://example.com/doc/suggest')).toMatchObject({
      action: null,
      itemId: null,
      rule: '1.yaml:5',
    });
    expect(tag(catalog, 'https://example.com/DOC/Ab')).toMatchObject({
      action: 'view',
      itemId: 'Ab',
      rule: '2.yaml:3',
    });
    expect(tag(catalog, 'https://example.com/')).toMatchObject({ database: 'A', action: null, rule: null });
  });

  it('need every condition, and compose an id from the groups of all', () => {
    const catalog = withRules(`rules:
      - { action: view, scheme: https, host: '^(?<a>\\w+)\\.ex', path: '^/(?<b>\\d+)$', query: { p: '^(?<c>\\d+)$' }, item: '{a}/{b}/{c}' }`);
    expect(tag(catalog, 'https://jx.example.com:8443/12;jsessionid=REDACTED?P=3').itemId).toBe('jx/12/3');
    for (const miss of [
      'http://jx.example.com/12?p=3',
      'https://example.com/12?p=3',
      'https://jx.example.com/12?p=x',
      'https://jx.example.com/12',
    ]) {
      expect(tag(catalog, miss).action).toBeNull();
    }
  });

  it('take the first source that has a value', () => {
    const catalog = withRules(`rules:
      - { action: search, path: '^/find(/(?<words>.+))?$', text: [q, query, '{words}'] }
      - { action: landing, path: '^/record', item: [AN, id], doi: doi }`);
    expect(tag(catalog, 'https://example.com/find?q=+&QUERY=a+b').searchText).toBe('a b');
    expect(tag(catalog, 'https://example.com/find/C++%20%20books').searchText).toBe('C++ books');
    expect(tag(catalog, 'https://example.com/find?q=').searchText).toBeNull();
    expect(tag(catalog, 'https://example.com/record?an=REDACTED&id=7&doi=10.1000%2FAB')).toMatchObject({
      itemId: '7',
      doi: '10.1000/ab',
    });
  });

  it('let the DOI stand in for a missing id, unless the rule says otherwise', () => {
    const catalog = withRules(`rules:
      - { action: landing, path: '^/toc/(?<doi>.+)', item: [] }
      - { action: view, path: '^/doi/(?<doi>.+)' }`);
    expect(tag(catalog, 'https://example.com/doi/10.1000/X').itemId).toBe('10.1000/x');
    expect(tag(catalog, 'https://example.com/toc/10.1000/X')).toMatchObject({ itemId: null, doi: '10.1000/x' });
  });

  it.each([
    [{ drop: 'a-c' }, 'abc-d', 'bd'],
    [{ drop: '^]\\' }, 'a^b]c\\d', 'abcd'],
    [{ drop: '😀' }, '1😀2😁', '12😁'],
    [{ drop: '.', case: 'upper' }, 's.1é', 'S1É'],
    [{ case: 'lower' }, ' Ab ', 'ab'],
    [{ drop: '-' }, '--', null],
    [{ case: 'lower' }, 'REDACTED', null],
    [{}, 'a\u0007b', null],
  ])('tidy ids by %j: %j', (ids, written, itemId) => {
    const catalog = withRules(`ids: ${JSON.stringify(ids)}\nrules: [{ action: view, path: '^/a$', item: id }]`);
    expect(tag(catalog, `https://example.com/a?id=${encodeURIComponent(written)}`).itemId).toBe(itemId);
  });

  it('say where a redirect is a download', () => {
    const catalog = withRules(`rules:
      - { action: download, path: '^/link', redirect: true }
      - { action: download, path: '^/file' }`);
    expect(['link', 'file'].map((path) => tag(catalog, `https://example.com/${path}`).inSession.redirect)).toEqual([
      true,
      false,
    ]);
  });
});

describe('sub-databases', () => {
  const catalog = withRules(`subDatabases:
    from:
      - { param: [db, defaultdb] }
      - { param: db, base64: bdata }
      - { path: '^/(?<code>[^/]+)/doc' }
    names: { bus: Business, art: Arts, art2: Arts, results: null }`);
  const base64 = (text) => encodeURIComponent(Buffer.from(text).toString('base64'));

  it.each([
    ['/?DB=BUS', 'Business'],
    ['/?defaultdb=zz9', 'zz9'],
    ['/?db=bus&db=art%2Cart2', 'Arts; Business'],
    [`/?bdata=${base64('&db=bus&db=art&x=???>')}`, 'Arts; Business'],
    [`/?bdata=${base64('&db=reader@example.edu')}`, null],
    ['/?bdata=%%%', null],
    ['/art/doc/1', 'Arts'],
    ['/art/doc/1?db=bus', 'Business'],
    ['/results/doc/1', null],
    ['/?db=', null],
    ['/?db=REDACTED', null],
  ])('%s is %s', (rest, name) => {
    expect(tag(catalog, `https://example.com${rest}`).subDatabase).toBe(name);
  });
});

it('has a fingerprint that follows the rules, not their comments or examples', () => {
  const rules = "rules:\n  - { action: view, path: '^/a' }\n";
  const { fingerprint } = withRules(rules);
  expect(withRules(`# note\n${rules}examples: [{ url: 'https://example.com/a' }]`).fingerprint).toBe(fingerprint);
  expect(withRules(rules.replace('view', 'landing')).fingerprint).not.toBe(fingerprint);
  expect(withRules(`hosts: [a.example.org]\n${rules}`).fingerprint).not.toBe(fingerprint);
});
