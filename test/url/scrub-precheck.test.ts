import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Block } from '../../lib/log/block.js';
import { Scrubber } from '../../lib/url/scrub.js';
import { anchorOf, NO_ANCHOR } from '../../lib/url/scrub-precheck.js';
import { spellingsOf } from '../../lib/url/spellings.js';

function passes(scrubber, url, user) {
  const block = Block.of(url);
  return scrubber.precheck.isClean(block, 0, block.bytes.length, anchorOf(spellingsOf(user)), NO_ANCHOR, NO_ANCHOR);
}

const escaped = (text, encoding = 'utf8') => Buffer.from(text, encoding).toString('hex').replace(/../g, '%$&');

/** A word with some of its letters in upper case, or escaped once or twice. */
const disguised = (word) =>
  fc
    .tuple(
      ...[...word].map((letter) =>
        fc.oneof(
          { weight: 8, arbitrary: fc.constant(letter) },
          fc.constantFrom(letter.toUpperCase(), escaped(letter), escaped(letter).toUpperCase()),
          fc.constantFrom(escaped(letter), escaped(escaped(letter)), escaped(letter, 'latin1')),
          fc.constant(escaped({ k: '\u212a', i: 'İ' }[letter] ?? letter)),
        ),
      ),
    )
    .map((letters) => letters.join(''));

const markup = ['<ip>1</ip>', '&lt;ip&gt;1', '&amp;lt;ip>1', '&b&#64;c.org', '&user[a]=1', '&a[pwd]=1', '&ip.a=1'];

describe('the scrub precheck', () => {
  it('lets a URL with harmless escapes through', () => {
    const url = '/search?q=caf%C3%A9%20society&doi=10.1000%2F182';
    expect(passes(new Scrubber([]), url, 'reader')).toBe(true);
  });

  it.each([[[]], [['db', 'n']], [['numéro', 'a%e9']]])(
    'lets through nothing that scrubbing changes, with %j',
    (names) => {
      const scrubber = new Scrubber(names);
      const users = ['kiki', 'e912', 'ab%e9c', 'josé-karl', 'u1234567', 'li'];
      const secrets = (user) => [`&x=${user}`, `/${user}/`, `${user}`, '&a=b@c.org', '{"user":"b"}', ...markup];
      const parameters = ['token', 'ip', ...names].map((name) => `&${name}=1`);
      const samples = fc.constantFrom(...users).chain((user) => {
        const words = fc
          .constantFrom(...secrets(user), ...parameters, '%', '%2', 'é', '&q=plain', '/x', '-')
          .chain(disguised);
        return fc.record({ user: fc.constant(user), parts: fc.array(words, { minLength: 1, maxLength: 2 }) });
      });
      let passed = 0;
      fc.assert(
        fc.property(samples, ({ user, parts }) => {
          const url = `/a?b=${parts.join('')}`;
          if (!passes(scrubber, url, user)) return;
          passed++;
          expect(scrubber.scrub(url, spellingsOf(user))).toBe(url);
        }),
        { seed: 1, numRuns: 20_000 },
      );
      expect(passed).toBeGreaterThan(50);
    },
  );
});
