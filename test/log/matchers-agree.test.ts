import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { Calendar } from '../../lib/base/calendar.js';
import { Block } from '../../lib/log/block.js';
import { compileFormat } from '../../lib/log/format.js';
import { LineMatcher } from '../../lib/log/line-matcher.js';
import { TimeReader } from '../../lib/log/time-reader.js';

const SEED = 20240305;
const CASES = 'test/cases/lines';
const calendar = new Calendar('UTC');

/** Reads lines with only one of a LineMatcher's two ways, by making the other give up. */
function readerOf(format, without) {
  const time = new TimeReader(calendar);
  const matcher = new LineMatcher(compileFormat(format), time);
  expect(matcher[without]).toBeTypeOf('function');
  matcher[without] = () => false;
  return (line) => {
    // The neighbouring lines hold delimiters, which neither way may take for this line's.
    const block = new Block(Buffer.from(`" x\n${line}\n" ]\t|, x\n`, 'latin1'));
    if (!matcher.match(block, 4, 4 + line.length)) return undefined;
    const fields = matcher.cursors.map(({ start, end }) => block.latin1.slice(start, end));
    const hasStrayTab = matcher.cursors.some(
      ({ isLong, delimiter }, index) => !isLong && /[^ \t]/.test(delimiter) && fields[index].includes('\t'),
    );
    return { fields, time: time.instant(), hasStrayTab };
  };
}

const readersOf = (format) => ({ plain: readerOf(format, 'search'), search: readerOf(format, 'matchPlain') });

/** The plain matcher may leave a line to the search. If it takes the line, the search must read it the same way. */
function compare({ plain, search }, line, counts) {
  const [quick, searched] = [plain(line), search(line)];
  // The one known difference has a test of its own, below.
  if (quick?.hasStrayTab) return;
  if (quick) expect(searched, JSON.stringify(line)).toEqual(quick);
  counts[quick ? 'both' : searched ? 'searchOnly' : 'neither']++;
}

const field = (directive, ...values) =>
  fc.record({ directive: fc.constant(directive), value: fc.constantFrom(...values) });
const quoted = (arbitrary) => arbitrary.map((given) => ({ ...given, quote: '"' }));
const time = fc.oneof(
  field('%t', '[05/Mar/2024:10:15:00 -0600]'),
  field('%{%Y-%m-%dT%H:%M:%S%z}t', '2024-03-05T10:15:00+0100'),
);
const target = fc.oneof(
  quoted(field('%r', 'GET https://www.example.com:443/a?q=b HTTP/1.1', 'POST /river survey.pdf HTTP/1.0', '-')),
  field('%U', '/a/b.pdf', 'https://www.example.com/?q=1', '-'),
);
const other = fc.oneof(
  field('%h', '192.0.2.7', '2001:db8::1'),
  field('%l', '-'),
  field('%u', 'reader7', '-', 'ren\xe9e'),
  quoted(field('%u', 'reader7', '')),
  field('%m', 'GET', 'POST'),
  field('%s', '200', '302', '-'),
  field('%b', '0', '51234', '-'),
  field('%{ezproxy-session}i', 'Ab3dEf6hIj9kLm2', '-'),
  quoted(field('%{Referer}i', 'https://www.example.org/', '-', '')),
  quoted(field('%{User-Agent}i', 'Mozilla/5.0 (X11; Linux) Gecko', '-')),
);

/** A format with a well-formed line of it, and the values that the line's fields hold. */
const layouts = fc
  .tuple(time, target, fc.array(other, { maxLength: 7 }))
  .chain(([when, what, others]) => {
    const fields = fc.shuffledSubarray([when, what, ...others], { minLength: others.length + 2 });
    return fc.tuple(fields, fc.constantFrom(' ', ' ', '\t', '|', ', ', ' | '), fc.constantFrom('', '', 'log: '));
  })
  .map(([fields, separator, prefix]) => {
    const write = (part) =>
      prefix + fields.map(({ quote = '', ...given }) => quote + given[part] + quote).join(separator);
    return { format: write('directive'), line: write('value'), values: fields.map(({ value }) => value) };
  });

const edit = fc.record({
  at: fc.noBias(fc.nat(9999)),
  removed: fc.constantFrom(0, 0, 1, 1, 3, 12, Infinity),
  inserted: fc.constantFrom('', '', ' ', '  ', '\t', '"', '\\"', '" "', '|', ',', '-', '[', ']', '7', 'x', '/', '\xe9'),
});
const mutations = fc.array(fc.array(edit, { minLength: 1, maxLength: 3 }), { minLength: 40, maxLength: 40 });

function mutate(line, edits) {
  return edits.reduce((text, { at, removed, inserted }) => {
    const start = at % (text.length + 1);
    return text.slice(0, start) + inserted + text.slice(start + removed);
  }, line);
}

describe('the plain matcher and the search', () => {
  it('each find the values that a well-formed line was written from', () => {
    const property = fc.property(layouts, ({ format, line, values }) => {
      const { plain, search } = readersOf(format);
      expect(plain(line)?.fields).toEqual(values);
      expect(search(line)).toEqual(plain(line));
    });
    fc.assert(property, { seed: SEED, numRuns: 500 });
  });

  it('agree on damaged lines', () => {
    const counts = { both: 0, searchOnly: 0, neither: 0 };
    const property = fc.property(layouts, mutations, ({ format, line }, damages) => {
      const readers = readersOf(format);
      for (const edits of damages) compare(readers, mutate(line, edits), counts);
    });
    fc.assert(property, { seed: SEED, numRuns: 500, endOnFailure: true });
    for (const count of Object.values(counts)) expect(count).toBeGreaterThan(200);
  });

  it(`agree on the lines of ${CASES}, whole and damaged, in each of its formats`, () => {
    const { feeds } = parse(readFileSync(`${CASES}/carrel.yaml`, 'utf8'));
    const formats = new Set(Object.values(feeds).flatMap(({ format }) => format ?? []));
    const lines = readdirSync(`${CASES}/logs`, { recursive: true })
      .filter((name) => name.endsWith('.log'))
      .flatMap((name) => readFileSync(`${CASES}/logs/${name}`, 'latin1').split(/\r?\n/).filter(Boolean));
    const damages = [[], ...fc.sample(mutations, { seed: SEED, numRuns: 5 }).flat()];
    const counts = { both: 0, searchOnly: 0, neither: 0 };
    for (const readers of [...formats].map(readersOf)) {
      for (const line of lines) for (const edits of damages) compare(readers, mutate(line, edits), counts);
    }
    for (const count of Object.values(counts)) expect(count).toBeGreaterThan(200);
  });

  it('differ on a tab within a short field that a quote or a sign ends: only the plain matcher takes it', () => {
    const { plain, search } = readersOf('"%u" %t %U');
    const line = '"reader\t7" [05/Mar/2024:10:15:00 -0600] /a';
    expect(plain(line).fields[0]).toBe('reader\t7');
    expect(search(line)).toBeUndefined();
  });
});
