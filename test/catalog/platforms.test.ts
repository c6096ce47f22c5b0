import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { builtInCatalogData } from '../../lib/catalog/built-in.js';
import { Catalog } from '../../lib/catalog/catalog.js';
import { builtInCatalogFiles, compileCatalog } from '../../lib/catalog/compile.js';
import { exampleFaults } from '../../lib/catalog/examples.js';
import { tag } from './support.js';

// Compiling is itself the check that no two entries claim the same thing.
const { data, examples } = compileCatalog(builtInCatalogFiles());
const catalog = new Catalog(builtInCatalogData());

describe('the built-in catalogue', () => {
  it('tags every example as its file says', () => {
    expect(examples.length).toBeGreaterThan(1000);
    expect(exampleFaults(examples, catalog)).toEqual([]);
  });

  it('has at least 250 databases, and 150 named products of aggregators', () => {
    const databases = Object.values(data.databases);
    const names = databases.flatMap(({ subDatabases }) => Object.values(subDatabases?.names ?? {}));
    expect(databases.length).toBeGreaterThanOrEqual(250);
    expect(names.filter(Boolean).length).toBeGreaterThanOrEqual(150);
  });

  it('gives no action to a background call, on any host', () => {
    const hosts = new Set(examples.map(({ url }) => new URL(url).hostname));
    const calls = [
      ...['/search/suggest?q=pe', '/action/doSuggest?query=pe', '/api/autocomplete?term=pe', '/ajax/search?q=pe'],
      ...['/api/metrics/10.5555/peat.42', '/ajax/citations?id=42', '/ads/article/42', '/api/log?event=search&q=pe'],
      ...['/api/charts/42', '/recommendations/article/42', '/analytics/collect?articleId=42'],
    ];
    const urls = [...hosts].flatMap((host) => calls.map((call) => `https://${host}${call}`));
    expect(urls.filter((url) => tag(catalog, url).action !== null)).toEqual([]);
  });

  it('has an example for every rule', () => {
    const shown = new Set(examples.map(({ url }) => tag(catalog, url).rule));
    const rules = [...Object.values(data.databases), ...Object.values(data.families)].flatMap(
      ({ rules = [] }) => rules,
    );
    const places = rules.map(({ at }) => at);
    expect(places.filter((at) => !shown.has(at))).toEqual([]);
    expect(new Set(places).size, 'each rule starts on a line of its own').toBe(places.length);
  });

  it('has no source of titles that the examples could do without', () => {
    const titled = examples.filter(({ issn, isbn, title_key }) => issn ?? isbn ?? title_key);
    const unshown = ['databases', 'families'].flatMap((kind) =>
      Object.entries(data[kind]).flatMap(([name, entry]) =>
        (entry.titles?.from ?? []).flatMap((source, index, from) => {
          const without = { ...entry, titles: { ...entry.titles, from: from.toSpliced(index, 1) } };
          const catalog = new Catalog({ ...data, [kind]: { ...data[kind], [name]: without } });
          const near = titled.filter(({ at }) => at.split(':')[0] === source.at.split(':')[0]);
          return exampleFaults(near, catalog).length === 0 ? source.at : [];
        }),
      ),
    );
    expect(unshown).toEqual([]);
  });

  it('is the same in the build as in the sources', () => {
    expect(builtInCatalogData()).toEqual(data);
  });

  it('gives null or real text for any damage to a URL', () => {
    const junk = fc.oneof(fc.string({ unit: 'binary' }), fc.constantFrom('%', '%00', '%ff', '?', '/', ';', '&', ' '));
    const damaged = fc.property(
      fc.constantFrom(...examples),
      fc.nat(200),
      fc.nat(20),
      junk,
      ({ url }, at, cut, text) => {
        const tags = catalog.tag(url.slice(0, at) + text + url.slice(at + cut), new URL(url).hostname);
        for (const value of [tags.subDatabase, tags.searchText, tags.itemId, tags.doi, tags.titleKey]) {
          if (value !== null) expect(value).toMatch(/^[^\p{Cc}]+$/u);
        }
      },
    );
    fc.assert(damaged, { seed: 1, numRuns: 5000 });
  });

  it.each(['a', '/', '%', '%ff', '<a', '<script', '&', '&=', ';a', '-page-', '10.1/'])(
    'still names the database when a mebibyte of %s follows',
    (unit) => {
      const tail = unit.repeat(2 ** 20 / unit.length);
      for (const { url } of examples
        .filter(({ action }) => action === 'search')
        .filter((_, index) => index % 12 === 0)) {
        const { hostname, origin } = new URL(url);
        const { database } = tag(catalog, url);
        expect(catalog.tag(url + tail, hostname).database).toBe(database);
        const ofHost = tag(catalog, `${origin}/`).database;
        expect(catalog.tag(`${origin}/${tail}`, hostname)).toMatchObject({ database: ofHost, action: null });
      }
    },
  );
});
