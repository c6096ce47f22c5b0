import fc from 'fast-check';
import { expect, it } from 'vitest';
import { defaultFeed } from '../../lib/config/config.js';
import { urlRules } from '../../lib/pipeline/scan/url-rules.js';
import { anchorOf, NO_ANCHOR } from '../../lib/url/scrub-precheck.js';
import { catalog } from '../support/lake.js';

const { scrubber, unwrapper } = urlRules(defaultFeed('main'), catalog);
const own = ['jsmith'];

/** What the scan stores of a URL that `jsmith` asked for. */
function stored(text) {
  const url = unwrapper.unwrap(text, '');
  const isClean = scrubber.precheck.isClean(url.block, url.start, url.end, anchorOf(own), NO_ANCHOR, NO_ANCHOR);
  return url.origin.text + (isClean ? url.rest : scrubber.scrub(url.rest, own, url.origin));
}

const hex = (character) => character.charCodeAt(0).toString(16).padStart(4, '0');
const entities = { '<': '&lt;', '>': '&gt;', '&': '&amp;', '"': '&quot;' };
const inXml = (text) => text.replace(/[<>&"]/g, (character) => entities[character]);

const wrappers = [
  (text) => `https://b.example.org/go?to=${encodeURIComponent(text)}&n=1`,
  (text) => JSON.stringify({ d: text, n: 1 }),
  (text) => JSON.stringify({ d: text }).replaceAll('/', '\\/'),
  (text) => `["${text.replace(/\W/g, (character) => `\\u${hex(character)}`)}"]`,
  (text) => `<d>${inXml(text)}</d>`,
  (text) => `<d v="${text.replace(/\W/g, (character) => `&#x${hex(character)};`)}"/>`,
];

const secrets = fc
  .string({ unit: fc.constantFrom(...'&/?#@:;=!"\'\\<>%+ a1é'), maxLength: 4 })
  .map((s) => `HEAD${s}TAIL`);
const names = fc.constantFrom('token', 'Password', 'user[password]', 'data[user][name]', 'form.pwd');
const plants = fc.oneof(
  fc.tuple(names, secrets).map(([name, secret]) => `/a?${name}=${encodeURIComponent(secret)}&b=1`),
  fc.tuple(names, secrets).map(([name, secret]) => JSON.stringify({ [name]: secret })),
  secrets.map((secret) => JSON.stringify({ user: { names: [secret] } })),
  secrets.map((secret) => `<password>${inXml(secret)}</password>`),
  secrets.map((secret) => `<a token="${inXml(secret)}"/>`),
  secrets.map((secret) => `ftp://HEAD:${secret}@files.example.org/x`),
  fc.constantFrom('HEAD.TAIL@example.edu', '/users/jsmith.json', '/~JSmith/', '<who>jsmith</who>', '(jsmith)'),
);

it('no planted secret is stored, under any nesting of URLs, JSON and XML', () => {
  const nestings = fc.array(fc.constantFrom(...wrappers), { maxLength: 3 });
  const property = fc.property(plants, nestings, (plant, nesting) => {
    const value = encodeURIComponent(nesting.reduce((text, wrap) => wrap(text), plant));
    const url = stored(`https://db.example.com/find?id=7&v=${value}`);
    expect(url).not.toMatch(/HEAD|TAIL|jsmith/i);
    expect(url).toContain('https://db.example.com/find?id=7&v=');
  });
  fc.assert(property, { seed: 1, numRuns: 4000 });
});

it('a text without a secret is stored as it was logged, under any nesting', () => {
  const property = fc.property(fc.array(fc.constantFrom(...wrappers), { maxLength: 3 }), (nesting) => {
    const value = nesting.reduce((text, wrap) => wrap(text), '/a?q="salt" <b>&users=2');
    const url = `https://db.example.com/find?v=${encodeURIComponent(value)}`;
    expect(stored(url)).toBe(url);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

it('a user and a password before the host are dropped, whatever they hold', () => {
  const property = fc.property(
    fc.constantFrom('bob', 'jane.doe', 'jane@example.edu', 'A\\b'),
    secrets,
    (user, secret) => {
      expect(stored(`https://${user}:${secret}@db.example.com/a`)).toBe('https://db.example.com/a');
    },
  );
  fc.assert(property, { seed: 1, numRuns: 1000 });
});

it('the catalogue is asked no more often for a long URL that repeats the name than for a short one', () => {
  const questions = (repeats) => {
    let count = 0;
    const tag = (url, host) => {
      count++;
      return catalog.tag(url, host);
    };
    const rules = urlRules(defaultFeed('main'), { tag });
    const { origin } = unwrapper.unwrap('https://www.jstor.org/', '');
    expect(rules.scrubber.scrub('/jsmith'.repeat(repeats), own, origin)).toBe('/REDACTED'.repeat(repeats));
    return count;
  };
  expect(questions(20_000)).toBe(questions(20));
});
