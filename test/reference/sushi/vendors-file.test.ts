// biome-ignore-all lint/suspicious/noTemplateCurlyInString: a vendors file names its variables in this way.
import { inspect } from 'node:util';
import { expect, it } from 'vitest';
import { Secrets } from '../../../lib/reference/sushi/secrets.js';
import { addressOf } from '../../../lib/reference/sushi/vendor.js';
import { readVendors } from '../../../lib/reference/sushi/vendors-file.js';
import { CREDENTIALS } from '../../support/sushi.js';

const read = (text, environment = {}) => readVendors(text, 'v.yaml', environment);
const file = (more, url = 'https://sushi.example.com') =>
  `vendors:\n  - database: JSTOR\n    url: ${url}\n    ${more.join('\n    ')}\n`;
const SOUND = ['release: 5.1', 'customerId: c1'];

it('reads a vendor on one line, with a key from the environment', () => {
  const text = `vendors:
  - { database: ScienceDirect, url: https://sushi.example.com, release: '5.1', customerId: c1, requestorId: r1, apiKey: '\${ELSEVIER_KEY}', reports: [TR, DR] }`;
  expect(read(text, { ELSEVIER_KEY: 'a: ${b} $& #c\n' })).toEqual([
    {
      database: 'ScienceDirect',
      url: 'https://sushi.example.com',
      release: '5.1',
      customerId: 'c1',
      requestorId: 'r1',
      apiKey: 'a: ${b} $& #c',
      reports: ['TR', 'DR'],
      dates: 'day',
    },
  ]);
});

it.each([
  ['5', '5.0'],
  ['5.0', '5.0'],
  ['5.0.3', '5.0'],
  ['5.1', '5.1'],
  ['R51', '5.1'],
])('reads release %s, and values as people type them', (typed, release) => {
  const lines = [`Release: ${typed}`, 'customer_id: 00123', 'requestorId: 1e5', 'apiKey:', 'reports: tr_j1, Dr'];
  expect(read(`\ufeff${file(lines).replaceAll('\n', '\r\n')}`)).toMatchObject([
    { release, customerId: '00123', requestorId: '1e5', apiKey: undefined, reports: ['TR_J1', 'DR'] },
  ]);
});

it('lets a variable that is unset or unfit fail only its own vendor', () => {
  const entry = (url, key) => `  - { database: A, url: '${url}', release: 5, customerId: c1, apiKey: '${key}' }\n`;
  const safe = 'https://sushi.example.com';
  const text = `vendors:\n${entry(safe, '${NO_KEY}')}${entry('${PLAIN}', 'k')}${entry(safe, 'k')}`;
  expect(read(text, { PLAIN: 'http://sushi.example.com' }).map(({ problem }) => problem)).toEqual([
    'The environment has no value for NO_KEY. Set it.',
    'v.yaml:3: vendor 2: url: it must start with https, since the credentials travel in it.',
    undefined,
  ]);
});

it.each([
  ['', /write "vendors:"/],
  [file(['release: 5.1']), /v.yaml:2: vendor 1: customerId: this key needs a value/],
  [file(['release: 4', 'customerId: beluga']), /v.yaml:4: vendor 1: release: give 5.0 or 5.1/],
  [file([...SOUND, 'reports: [beluga]']), /reports: list one or more of TR, /],
  [file([...SOUND, 'apiKey: [beluga]']), /apiKey: put the value in single quotes/],
  [file([...SOUND, 'apiKey: "beluga']), /not valid YAML/],
  [file([...SOUND, 'apiKey: *beluga']), /v.yaml:6: this is not valid YAML/],
  [file([...SOUND, 'apiKey: !beluga']), /v.yaml:6: this is not valid YAML/],
  [file([...SOUND, 'beluga: x']), /v.yaml:6: vendor 1 has an unknown or repeated key/],
  [file(SOUND, 'http://sushi.example.com?api_key=beluga'), /v.yaml:3: vendor 1: url: it must start with https/],
  [file(SOUND, 'http://127.0.0.1.example.com'), /must start with https/],
  [file(SOUND, 'https://me:beluga@sushi.example.com'), /may not hold a login/],
  [file(SOUND, 'beluga'), /url: give the address/],
  [`#${'x'.repeat(2 ** 20)}`, /1 MB at most/],
])('refuses bad file %#, and quotes none of it', async (text, cause) => {
  const error = await (async () => read(text))().catch((thrown) => thrown);
  expect(error).toMatchObject({ name: 'UsageError', message: expect.stringMatching(cause) });
  expect(inspect(error)).not.toMatch(/beluga|example\.com/);
});

it.each([
  ['5.1', '', '/r51/reports/tr?'],
  ['5.1', '/sushi//', '/sushi/r51/reports/tr?'],
  ['5.1', '/sushi/r51/', '/sushi/r51/reports/tr?'],
  ['5.1', '/r51/reports', '/r51/reports/tr?'],
  ['5.0', '/c5/reports/', '/c5/reports/tr?'],
  ['5.0', '/c5/reports/tr_j1?site=a%20b#top', '/c5/reports/tr?site=a%20b&'],
])('finds a report of %s under the registered URL "%s"', (release, path, wanted) => {
  const vendor = { url: `https://sushi.example.com${path}`, release, customerId: 'a&b +' };
  expect(addressOf(vendor, 'TR')).toBe(`https://sushi.example.com${wanted}customer_id=a%26b%20%2B`);
});

it('hides credentials in any spelling, and URLs', () => {
  const secrets = new Secrets({ ...CREDENTIALS, url: 'https://sushi.example.com/?token=orca99' });
  const spellings = [String, encodeURIComponent, (text) => encodeURIComponent(encodeURIComponent(text)).toLowerCase()];
  for (const secret of [...Object.values(CREDENTIALS), 'orca99'])
    for (const spell of spellings) expect(secrets.quote(`bad ${spell(secret)}.`)).toBe('bad REDACTED.');
  expect(secrets.quote('walrus+00123 beluga Key\\/9== at https://x.example/a?b\n\u001b[2J')).toBe(
    'REDACTED REDACTED at REDACTED \\u001b[2J',
  );
  expect(new Secrets({ customerId: '20', url: 'https://a.example' }).quote('20 in 2024')).toBe('REDACTED in 2024');
});
