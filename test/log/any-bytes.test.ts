import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Calendar } from '../../lib/base/calendar.js';
import { detectIn } from '../../lib/log/detect/detect.js';
import { compileFormat } from '../../lib/log/format.js';
import { LineParser } from '../../lib/log/line-parser.js';
import { LineSplitter } from '../../lib/log/lines.js';
import { FormatError } from '../../lib/log/time-format.js';
import { Scrubber } from '../../lib/url/scrub.js';
import { Unwrapper } from '../../lib/url/unwrap.js';
import { catalog, ingested, oneFeed } from '../support/lake.js';
import { FULL, line, pages, stamp, text } from '../support/logs.js';

const junk = fc.string({ unit: 'binary', maxLength: 4 });
const madeOf = (...pieces) =>
  fc
    .array(fc.oneof({ weight: 8, arbitrary: fc.constantFrom(...pieces) }, { weight: 1, arbitrary: junk }), {
      maxLength: 14,
      size: 'max',
    })
    .map((list) => list.join(''));

const formatPieces = madeOf(
  ...['%h ', '%u ', '%t ', '"%r" ', '%U', '%q', '%>s ', '%b', '%m ', '%v\t', '"%{Referer}i"', '%{ezproxy-session}i|'],
  ...['%', '%%', '%{', '}', '}t', '%Y', '%d', '%b', '%s', '%z', '%{sec}t', '%{%F %T}t', '"', '\\', ' ', 'LogFormat '],
);
const formats = fc.oneof(
  formatPieces,
  fc.tuple(formatPieces, fc.constantFrom('%t "%r"', '%U %{%F %T}t', '%{sec}t %r')).map((parts) => parts.join(' ')),
);

const urls = madeOf(
  ...[
    'https://',
    'http://',
    'db.example.com',
    'www-jstor-org.',
    'libproxy.example.edu',
    '.idm.oclc.org',
    ':443',
    '[::1]',
  ],
  ...['https://libproxy.example.edu/login?url=', '/login?qurl=', 'ezp.2', 'aHR0cDov', '/', '?', '&', '&amp;', '#', ';'],
  ...['%', '%25', '%2F', '%3D', '%26', '%ff', '%E2%82', '@', 'a@example.org', 'token=', '"user":"', 'u1042', '\\', '+'],
);

const damagedLines = fc
  .tuple(
    urls,
    fc.nat(250),
    fc.nat(30),
    fc.oneof(fc.uint8Array({ maxLength: 6 }), madeOf('"', ' ', '\t', '-', stamp(0))),
  )
  .map(([url, at, cut, insert]) => {
    const bytes = Buffer.from(line({ url }));
    return Buffer.concat([bytes.subarray(0, at), Buffer.from(insert), bytes.subarray(at + cut)]);
  });
const anyLines = fc.oneof(
  damagedLines,
  urls.map((url) => Buffer.from(line({ url }))),
  fc.uint8Array().map((bytes) => Buffer.from(bytes)),
  madeOf('1710234000 ', '2024-03-12 09:00:00', stamp(0), ' ', '"', 'GET', 'GET /', '/a', '-', '\t').map(Buffer.from),
);
const joined = (lines) => Buffer.concat(lines.flatMap((bytes) => [bytes, Buffer.from('\n')]));

/** The first character of each line that is not blank. */
function startsOfLines(bytes) {
  const startOf = (each) => [...each.replaceAll('\xef\xbb\xbf', '')].find((character) => character > ' ') ?? [];
  return bytes.toString('latin1').split('\n').flatMap(startOf);
}

const countLines = (bytes) => startsOfLines(bytes).length;

function compiled(format) {
  try {
    return compileFormat(format);
  } catch (error) {
    expect(error).toBeInstanceOf(FormatError);
    return undefined;
  }
}

const calendar = new Calendar('Europe/Berlin');

it('any text is refused as a format, or gives each line a time or a reason', () => {
  const property = fc.property(fc.oneof(formats, fc.constant(FULL)), fc.array(anyLines), (pasted, lines) => {
    const format = compiled(pasted);
    if (!format) return;
    const parser = new LineParser(format, calendar);
    const outcomes = [];
    const splitter = new LineSplitter({
      line: (...place) => outcomes.push(parser.parse(...place) ? Number.isFinite(parser.time) : parser.reason !== ''),
    });
    splitter.push(joined(lines));
    expect(outcomes).toEqual(Array(countLines(joined(lines))).fill(true));
  });
  fc.assert(property, { numRuns: 600 });
});

it('a format that is detected in any bytes compiles', () => {
  const property = fc.property(fc.array(anyLines, { maxLength: 3 }), (lines) => {
    const { formats = [FULL], choices = [] } = detectIn(joined(lines));
    for (const format of [...formats, ...choices]) expect(compileFormat(format).fields).not.toEqual([]);
  });
  fc.assert(property, { numRuns: 400 });
});

it('any text unwraps to nothing or to a URL without a fragment', () => {
  const unwrappers = [[], ['libproxy.example.edu']].map((hosts) => new Unwrapper(hosts, catalog));
  const property = fc.property(fc.constantFrom(...unwrappers), urls, (unwrapper, url) => {
    expect(unwrapper.unwrap(url, '')?.rest ?? '').not.toContain('#');
  });
  fc.assert(property, { numRuns: 2000 });
});

it('a secret parameter is scrubbed whatever surrounds it', () => {
  const scrubber = new Scrubber([]);
  const property = fc.property(urls, urls, fc.nat(3), (before, after, depth) => {
    let secret = '&password=hunter2&';
    for (let level = 0; level < depth; level++) secret = encodeURIComponent(secret);
    expect(scrubber.scrub(before + secret + after, ['u1042'])).not.toContain('hunter2');
  });
  fc.assert(property, { numRuns: 2000 });
});

it.each(['proxy', 'collection'])('the outcomes of any lines add up to the lines, in a %s feed', async (profile) => {
  const seed = Date.now();
  const log = Buffer.concat([Buffer.from(text(pages(1500))), joined(fc.sample(anyLines, { numRuns: 1200, seed }))]);
  const { totals, tallies } = await ingested({ 'a.log': log }, oneFeed({ profile }));
  const tallied = tallies.reduce((sum, { lines }) => sum + lines, totals.malformed);
  const uncommented = startsOfLines(log).filter((start) => start !== '#').length;
  expect([totals.lines, tallied], `seed ${seed}`).toEqual([uncommented, uncommented]);
});
