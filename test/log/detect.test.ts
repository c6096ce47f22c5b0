import { describe, expect, it } from 'vitest';
import { detectIn } from '../../lib/log/detect/detect.js';
import { isSessionId } from '../../lib/log/detect/values.js';
import { ingested, oneFeed } from '../support/lake.js';
import { BROWSER, text } from '../support/logs.js';

const SESSION = '%{ezproxy-session}i';
const USUAL = '%t "%r" %s %b';
const HEADERS = '"%{Referer}i" "%{User-Agent}i"';
const IDS = ['aB3dE5gH7jK9mN1', 'Zy8xW6vU4tS2rQp', 'qW1eR2tY3uI4oPa', 'mN1aB3dE5gH7jK9'];

/** `…` stands for the time, the request, the status and the size. */
const logOf = (lines) =>
  lines.map((each, index) =>
    each.replace('…', `[12/Mar/2024:09:15:02 +0000] "GET https://www.jstor.org/stable/${index} HTTP/1.1" 200 512`),
  );
const detected = (lines) => detectIn(Buffer.from(text(logOf(lines))));
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

it.each([
  ['JohnSmithsonian', false],
  ['maryAnneMcDonald42', false],
  ['johnsmithsonian1', false],
  ['aB3dE5gH7jK9mN', false],
  ['aB3dE5gH7jK9mN1', true],
  ['XkqWzrTplMnbVcd', true],
])('%s is a session id: %s', (value, expected) => {
  expect(isSessionId(value)).toBe(expected);
});

describe('a column is judged by its values', () => {
  it.each([
    ['a lone reader with a long name', ['192.0.2.1 - JohnSmithsonian …'], `%h ${SESSION} %u`],
    [
      'a user before a kind of patron',
      ['192.0.2.1 u1 staff …', '192.0.2.2 u2 staff …', '192.0.2.3 u3 student …'],
      '%h %u %l',
    ],
    ['a lone user before an attribute', ['192.0.2.1 ann Staff …'], '%h %u %l'],
    ['an attribute before the user', ['192.0.2.1 Law ann …', '192.0.2.2 Law bob …'], '%h %l %u'],
    ["a user in the ident's place", ['192.0.2.1 ann - …', '192.0.2.2 bob - …'], '%h %u %l'],
    ['a user before the session', [`192.0.2.1 ann ${IDS[0]} …`, `192.0.2.1 ann ${IDS[1]} …`], `%h %u ${SESSION}`],
    ['names of two words', ['192.0.2.1 - Ann Lee …', '192.0.2.2 - Bob Lee …', '192.0.2.3 - - …'], `%h ${SESSION} %u`],
    ['names with dots', ['192.0.2.1 - ann.li …', '192.0.2.2 - bob.de …'], `%h ${SESSION} %u`],
    ['hashed names', [`192.0.2.1 - ${'0a1b'.repeat(8)} …`, `192.0.2.2 - ${'2c3d'.repeat(8)} …`], `%h ${SESSION} %u`],
    ['masked addresses', ['192.0.2.xxx - ann …', '192.0.3.xxx - bob …'], `%h ${SESSION} %u`],
    ['a port after the address', ['192.0.2.1:5001 - ann …', '[2001:db8::1]:5002 - bob …'], `%h ${SESSION} %u`],
    ['a host and a port', ['lib.example.edu:443 192.0.2.1 - - …'], `%v %h ${SESSION} %u`],
    ['a list of forwarded addresses', ['192.0.2.1, 10.0.0.9 10.0.0.2 - - …'], `%{X-Forwarded-For}i %h ${SESSION} %u`],
    [
      'a forwarded address that is often empty',
      ['10.0.0.2 192.0.2.1 - - …', '10.0.0.2 192.0.2.2 - - …', '192.0.2.3 - - - …'],
      `%h %{X-Forwarded-For}i ${SESSION} %u`,
    ],
    ["each request's own id", times(40, (index) => `192.0.2.${index % 3} ${IDS[0]}x${index}Z - …`), '%h %l %u'],
  ])('%s', (_, lines, head) => {
    expect(detected(lines)).toEqual({ kind: 'found', formats: [`${head} ${USUAL} ${HEADERS}`] });
  });

  it.each([
    ['an attribute is no agent', ['"-" "Staff"', '"-" "Student"'], '"%{Referer}i" "%{Other}i"'],
    ['a media type is no agent', [`"text/html" "${BROWSER}"`], '"%{Other}i" "%{User-Agent}i"'],
    ['a bot is an agent without a version', ['"-" "Googlebot"'], HEADERS],
    ['an agent may lack quotes', [`- ${BROWSER}`, '- Mozilla/5.0 (X11)'], '%{Other}i %{User-Agent}i'],
    ["the proxy's own address is no client", times(3, () => '198.51.100.1'), '%{Other}i'],
    ['a forwarded address is the client', ['198.51.100.1', '198.51.100.1', '198.51.100.2'], '%{X-Forwarded-For}i'],
  ])('%s', (_, tails, expected) => {
    const lines = tails.map((tail, index) => `192.0.2.${index} - u${index} … ${tail}`);
    expect(detected(lines).formats).toEqual([`%h ${SESSION} %u ${USUAL} ${expected}`]);
  });
});

it('reads on while the start of a log is silent on its agent', () => {
  const lines = [...times(4000, () => '192.0.2.1 - ann … "-" "-"'), '192.0.2.1 - ann … "-" "Staff"'];
  expect(detected(lines).formats[0]).toMatch(/"%\{Referer\}i" "%\{Other\}i"$/);
});

it('reads a log whose layout changes far into it', async () => {
  const lines = [...times(4000, () => '192.0.2.1 - ann …'), ...times(12000, () => `192.0.2.2 ${IDS[0]} - bob …`)];
  const { totals, requests } = await ingested({ 'a.log': logOf(lines) }, oneFeed({ format: undefined }));
  expect(totals).toMatchObject({ malformed: 0, kept: 16000 });
  expect(new Set(requests.map(({ visitor, visitor_kind }) => visitor_kind + visitor)).size).toBe(2);
});

it('fails a log whose readings would count differently, and shows the choices without any value', async () => {
  const log = logOf(['192.0.2.1 ann x9 …', '192.0.2.2 ann y8 …', '192.0.2.3 bob y8 …', '192.0.2.4 cyd x9 …']);
  const [{ state, error }] = (await ingested({ 'a.log': log }, oneFeed({ format: undefined }))).files;
  expect(state).toBe('failed');
  expect(error).toContain('field 2: words of 3 characters, 3 different in 4 of 4 lines');
  expect(error).not.toMatch(/\b(?:ann|bob|x9|192\.0)/);
  const visitors = [];
  for (const [, format] of error.matchAll(/format: '(.*)'/g)) {
    visitors.push(
      new Set((await ingested({ 'a.log': log }, oneFeed({ format }))).requests.map(({ visitor }) => visitor)).size,
    );
  }
  expect(visitors).toEqual([3, 2]);
});
