import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { decodedFiles, leaks } from '../support/audit.js';
import { carrel } from '../support/cli.js';
import { folderWith } from '../support/folders.js';
import { ingested, oneFeed, TestLake } from '../support/lake.js';
import { after, COMMON, CRAWLER, FULL, gzip, line, pages } from '../support/logs.js';

const reader = { user: 'u1042zq', address: '198.51.100.77', session: 'Zq1Bb2Cc3Dd4Ee5' };
const MAIL = 'u2077zq@mail.example.edu';
const secrets = [...Object.values(reader), 'u2077zq', 'u9911zq', '203.0.113.99', '2001:db8::7e'];

const own = (fields) => line({ ...reader, ...fields });
const withoutHeaders = (logged) => logged.replace(/ "[^"]*" "[^"]*"$/, '');

it('no file of a lake, and no output, holds a user, an address, a session id or an e-mail address', async () => {
  const query = `a=${reader.user}&b=${reader.address}&c=${reader.session}&d=${MAIL}`;
  const log = [
    own({ url: `https://db.example.com/a?${query}`, referrer: `https://db.example.com/b?${query}` }),
    own({ url: `https://db.example.com/a?to=${encodeURIComponent(encodeURIComponent(`/b?${query}`))}` }),
    own({ url: `https://libproxy.example.edu/connect?session=${reader.session}&url=menu` }),
    own({ url: `https://www.jstor.org/action/doBasicSearch?Query=${encodeURIComponent(MAIL)}` }),
    own({ url: `http://${reader.address}:8080/a`, referrer: `http://${reader.address}/` }),
    own({ url: `http://${reader.address}/a.png` }),
    own({ url: `https://${reader.user}:x@db.example.com/c` }),
    own({ agent: `${CRAWLER} ${MAIL}` }),
    own({ user: '-', at: after(50) }),
    own({ user: '-', session: '-', address: '2001:db8::7e', url: 'http://[2001:db8::7e]/a' }),
    own({ user: MAIL }),
    own({ user: 'u9911zq' }),
    own({ address: '203.0.113.99' }),
    own({ status: reader.user }),
    own({ request: `${reader.user} ${reader.address}` }),
    own({}).slice(0, 60),
  ];
  const feed = { exclude: { users: ['u9911zq'], networks: ['203.0.113.99'] }, campus: [reader.address] };
  const folder = folderWith({
    'carrel.yaml': JSON.stringify(oneFeed(feed)),
    'logs/a.log': log,
    'logs/cut.gz': gzip(log.slice(1)).subarray(0, 200),
    'logs/patrons.csv': `${reader.user},${MAIL}\n`,
  });
  const commands = [['ingest', 'logs'], ['status'], ['status', '--json'], ['query', 'FROM requests']];
  const outputs = await Promise.all(
    commands.map(async (args) => ({ name: args.join(' '), text: JSON.stringify(await carrel(folder, args)) })),
  );
  const files = await decodedFiles(join(folder, 'lake'));
  expect(leaks([...files, ...outputs], secrets)).toEqual([]);
  // The search does see into fragments, tables and output.
  expect(leaks([...files, ...outputs], ['doBasicSearch']).join()).toMatch(/fragments\/.*requests\/.*query/);
});

describe('a damaged or misread line', () => {
  const victim = own({ url: 'https://db.example.com/b' });
  const among = (logged) => [...pages(3, 10), ...logged];
  const cuts = (logged) => Array.from({ length: logged.length }, (_, length) => logged.slice(0, length + 1));

  it.each([
    ['the common format', COMMON, withoutHeaders],
    ['a format with headers', FULL, (logged) => logged],
    ['a format that ends in groups', `${COMMON} %{ezproxy-groups}i`, (logged) => `${withoutHeaders(logged)} Default`],
    ['a format that ends in the URL', '%h %l %u %t %U', (logged) => logged.replace(/"GET (\S+).*/, '$1')],
    ['a format that ends in the date', '%h %l %u "%r" %t', (logged) => logged.replace(/(\[.*?\]) (".*?").*/, '$2 $1')],
    [
      'a format that starts with the date',
      '%t %h %u %U',
      (logged) => logged.replace(/^(\S+) \S+ (\S+) (\[.*?\]) "GET (\S+).*/, '$3 $1 $2 $4'),
    ],
    [
      'a format of bars',
      '%h|%u|%{sec}t|%U|%s',
      (logged) => logged.replace(/^(\S+) \S+ (\S+) .*"GET (\S+).*/, '$1|$2|1710234000|$3|200'),
    ],
    [
      'a format with an ISO date',
      '%h %l %u %{%FT%T%z}t %r %s %b',
      (logged) =>
        withoutHeaders(logged)
          .replace(/\[.*?\]/, '2024-03-12T09:00:00Z')
          .replaceAll('"', ''),
    ],
    [
      'a format that ends in a bare referrer',
      `${COMMON} %{Referer}i`,
      (logged) => `${withoutHeaders(logged)} https://www.example.org/`,
    ],
    [
      'a format with groups before the date',
      '%h %l %u "%{ezproxy-groups}i" %t "%r" %s %b',
      (logged) => withoutHeaders(logged).replace(' [', ' "Default" ['),
    ],
  ])('leaks nothing of a line that is glued to it, wherever it was cut, in %s', async (_, format, spell) => {
    const log = [...cuts(spell(line())).map((start) => start + spell(victim)), ...pages(300, 10).map(spell)];
    const lake = await new TestLake(oneFeed({ format })).ingest({ 'a.log': log });
    expect((await lake.status()).totals.kept).toBeGreaterThanOrEqual(300);
    expect(leaks(await decodedFiles(lake.root), secrets)).toEqual([]);
  });

  it('leaks nothing from a log whose lines end in a bare carriage return', async () => {
    const lake = await new TestLake().ingest({ 'a.log': among([victim]).join('\r') });
    expect((await lake.status()).files).toHaveLength(1);
    expect(leaks(await decodedFiles(lake.root), secrets)).toEqual([]);
  });

  it('does not have a forwarded address taken for a host when the layout is detected', async () => {
    const log = [`203.0.113.99, ${withoutHeaders(own({ url: '/a' }))}`];
    const { requests } = await ingested({ 'a.log': log }, {});
    expect(requests).toMatchObject([{ url: '/a', host: null }]);
  });
});

describe('a pseudonym', () => {
  const visitors = async (key) => {
    const log = ['u1042', 'U1042', ' u1042 '].map((user) => `"${user}" 1710234902 /a`);
    const lake = await new TestLake(oneFeed({ format: '"%u" %{sec}t %U' }), key).ingest({ 'a.log': log });
    return (await lake.query('SELECT visitor FROM requests')).map(({ visitor }) => visitor);
  };

  it("depends on the key, and not on a name's letter case or padding", async () => {
    const [first, again, other] = [await visitors('one'), await visitors('one'), await visitors('two')];
    expect(first).toEqual([expect.stringMatching(/^[0-9a-f]{32,}$/)]);
    expect(again).toEqual(first);
    expect(other).not.toEqual(first);
  });
});
