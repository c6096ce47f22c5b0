import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { catalogWith } from '../../lib/catalog/built-in.js';
import { readOwnCatalog } from '../../lib/catalog/own.js';
import { knownNames } from '../../lib/reference/names.js';
import { folderWith } from '../support/folders.js';

const names = knownNames(undefined);

/** Model-labelled spellings. `name` is null where nothing must match. */
const spellings = (list) =>
  readFileSync(`test/cases/office-names-${list}.jsonl`, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

const misses = (list) =>
  spellings(list)
    .map((each) => ({ ...each, found: names.lookUp(each.typed).name ?? null }))
    .filter(({ name, found }) => name !== found);

function own(yaml, stanzas = 'Title Marsh\nURL https://example.org/\n') {
  const folder = folderWith({ 'own.yaml': yaml, 'config.txt': stanzas });
  const sources = yaml ? { files: ['own.yaml'] } : { stanzas: ['config.txt'] };
  return readOwnCatalog(sources, { origin: join(folder, 'carrel.yaml'), folder, warn: expect.fail });
}

describe("an office's spelling", () => {
  it('is right in all of the list that the look-up was tuned on', () => {
    expect(misses('tuned')).toEqual([]);
  });

  it('is never wrong in the other list, and seldom unmatched', () => {
    const missed = misses('unseen');
    expect(missed.filter(({ found }) => found !== null)).toEqual([]);
    expect(missed.length).toBeLessThanOrEqual(3);
  });

  it.each([
    ['Springer Nature', /could be "(Nature" or "SpringerLink|SpringerLink" or "Nature)"/],
    ['JSTOR and Project MUSE', /could be "Project MUSE" or "JSTOR"/],
    ['APA PsycInfo (Ovid)', /a product on Ovid whose use Carrel cannot tell/],
    ['Busines Source Complete', /Did you mean "Business Source Complete"\?$/],
    ['Interlibrary loan fees', /^no database is named "Interlibrary loan fees"\.$/],
    ['ProQuest Marsh Abstracts', /Abstracts"\.$/],
    ['?', /named "\?"\.$/],
  ])('is told why %s has no match', (typed, problem) => {
    expect(names.lookUp(typed)).toEqual({ problem: expect.stringMatching(problem) });
  });

  it('goes to what the lake has seen, of two that fit equally', () => {
    const seen = (...databases) => knownNames(undefined, { databases, products: [] }).lookUp('APS').name;
    expect(seen('American Physical Society')).toBe('American Physical Society');
    expect(seen('American Physical Society', 'American Physiological Society Journals')).toBeUndefined();
  });

  it("passes over a stanza's title that no request can get", () => {
    const stanzas = 'Title Wiley\nURL https://onlinelibrary.wiley.com/\n\nTitle Marsh\nURL https://example.org/\n';
    const { lookUp } = knownNames(own('', stanzas));
    expect([lookUp('Wiley').name, lookUp('Marsh journals').name]).toEqual(['Wiley Online Library', 'Marsh']);
  });
});

describe("a library's own aliases", () => {
  const yaml = `databases:
  - { name: american physical society, aliases: APS }
  - { name: EBSCOhost, vendors: Marsh Consortium, products: { business source complete: [BSC] } }`;

  it('add to the built-in ones, and come first', () => {
    const { lookUp } = knownNames(own(yaml));
    expect(['APS', 'PROLA', 'BSC (Marsh Consortium)', 'Marsh Consortium'].map((typed) => lookUp(typed).name)).toEqual([
      'American Physical Society',
      'American Physical Society',
      'Business Source Complete',
      undefined,
    ]);
  });

  it('ask for no rebuild', () => {
    expect(catalogWith(own(yaml)).fingerprint).toBe(catalogWith(undefined).fingerprint);
    const tidal = 'name: Tidal\ndomains: example.com\n';
    expect(catalogWith(own(`${tidal}aliases: TP`)).fingerprint).toBe(catalogWith(own(tidal)).fingerprint);
  });

  it('are refused if they would match anything', () => {
    expect(() => own("name: JSTOR\naliases: ['*']")).toThrow(/own\.yaml:2.*expected a name/);
  });
});
