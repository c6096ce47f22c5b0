import { existsSync, readFileSync } from 'node:fs';
import { beforeAll, describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { parseConfig } from '../../lib/config/schema.js';
import { readLogsOf } from '../../lib/lake/doubts/read-logs.js';
import { doubtWarnings } from '../../lib/lake/doubts/warnings.js';
import { readRecords } from '../../lib/lake/status.js';
import { carrel, carrelJson } from '../support/cli.js';
import { folderWith, writeFiles } from '../support/folders.js';
import { oneFeed, TestLake } from '../support/lake.js';
import { after, BROWSER, CRAWLER, FULL, line, pages, stamp } from '../support/logs.js';
import { deliver } from '../support/queues.js';

const DAY = 86_400;
const SESSIONS = ['Xk3mPq9ZtR2vLw8', 'b7HnQ4sYd1KcE6u', 'T5gWj0aVr8NzM2p', 'q9LeC3xUo6BfS1h'];

const lines = (count, fields, first = 0) =>
  Array.from({ length: count }, (_, n) =>
    line({ at: after(first + n), url: `https://db.example.com/${n}`, ...fields(n) }),
  );
const address = (n) => `198.51.100.${n + 1}`;
const common = (day) => [0, 1].map((n) => `${address(n)} - ann ${stamp(after(day * DAY + n))} "GET /a HTTP/1.1" 200 5`);
const withHost = (day) => common(day).map((each) => `www.example.edu:443 ${each}`);
const collection = { profile: 'collection', item: '^/(\\d+)' };

const BOTS = /nearly all lines were dropped as bots/;
const UNSERVED = /no request was served/;
const CROWD = /one visitor comes from many addresses/;

const cases = [
  { name: 'four bots', says: BOTS, log: lines(4, () => ({ agent: CRAWLER })) },
  { name: 'one reader among bots', says: BOTS, log: lines(20, (n) => (n > 0 ? { agent: CRAWLER } : {})) },
  { name: 'accepted bots', feed: { accept: 'bots' }, log: lines(4, () => ({ agent: CRAWLER })) },
  {
    name: 'bots, with another warning accepted',
    says: /add bots to feeds/,
    feed: { accept: ['layout'] },
    log: lines(4, () => ({ agent: CRAWLER })),
  },
  { name: 'half bots', log: lines(8, (n) => (n % 2 ? { agent: CRAWLER } : {})) },
  { name: 'a crawled collection', feed: collection, log: lines(260, (n) => (n < 25 ? {} : { agent: CRAWLER })) },
  { name: 'only errors', says: UNSERVED, log: lines(4, () => ({ status: 403 })) },
  {
    name: 'an item pattern that matches nothing',
    says: /item pattern/,
    feed: { profile: 'collection' },
    log: pages(4),
  },
  { name: 'a few excluded lines', feed: { exclude: { users: ['u1042'] } }, log: pages(4) },
  { name: 'only excluded lines', says: UNSERVED, feed: { exclude: { users: ['u1042'] } }, log: pages(10) },
  { name: 'a group as the user', says: CROWD, log: lines(12, (n) => ({ user: 'Staff', address: address(n) })) },
  { name: 'two groups', says: CROWD, log: lines(24, (n) => ({ user: `group${n % 2}`, address: address(n) })) },
  { name: 'a phone, a laptop and a desk', log: lines(12, (n) => ({ address: address(n % 3) })) },
  { name: 'a reader who roams for weeks', log: lines(16, (n) => ({ address: address(n % 9), at: after(n * DAY) })) },
  { name: 'a traveller among others', log: lines(40, (n) => ({ user: `u${Math.max(n, 7)}`, address: address(n) })) },
  { name: 'a load balancer', says: /load balancer/, log: lines(14, (n) => ({ user: '-', agent: `${BROWSER}.${n}` })) },
  { name: 'readers at one address', log: lines(14, (n) => ({ user: `u${n}`, agent: `${BROWSER}.${n}` })) },
  { name: 'sessions as users', says: /Option LogSession/, log: lines(4, (n) => ({ user: SESSIONS[n] })) },
  { name: 'a long name', log: lines(4, () => ({ user: 'JohnSmithsonian' })) },
  { name: 'opaque users with sessions', log: lines(4, (n) => ({ user: SESSIONS[n], session: SESSIONS[3 - n] })) },
];

async function warningsOf(lake, change = (ledgers) => ledgers) {
  const { ledgers, erasures } = await readRecords(lake.store);
  return doubtWarnings(readLogsOf(change([...ledgers.values()]), erasures), parseConfig(lake.settings, 'carrel.yaml'));
}

describe('a result that cannot be right', () => {
  const settings = { feeds: Object.fromEntries(cases.map(({ feed }, n) => [`f${n}`, { format: FULL, ...feed }])) };
  const files = Object.fromEntries(cases.map(({ log }, n) => [`f${n}/a.log`, log]));
  let lake: TestLake;
  let warnings: string[];
  beforeAll(async () => {
    lake = await new TestLake(settings).ingest(files);
    warnings = await warningsOf(lake);
  });

  it.each(cases)('is told from a sound one: $name', (each) => {
    const own = warnings.filter((warning) => warning.startsWith(`f${cases.indexOf(each)}/a.log: `));
    expect(own).toEqual(each.says ? [expect.stringMatching(each.says)] : []);
  });

  it('leaves no name, address, agent or session id in a warning or a ledger', async () => {
    const { ledgers } = await readRecords(lake.store);
    expect(JSON.stringify([warnings, ...ledgers.values()])).not.toMatch(/staff|u1042|198\.51|192\.0|Mozilla|Xk3mPq/i);
  });

  it('is found alike through queues, with a line or two in each chunk', async () => {
    const some = Object.entries(files).filter((_, n) =>
      /four bots|a group|phone|balancer|as users/.test(cases[n].name),
    );
    const queued = new TestLake(settings);
    await deliver(queued, Object.fromEntries(some), { chunkBytes: 256, choices: [5, 3, 11, 2] });
    const expected = warnings.filter((warning) => some.some(([name]) => warning.startsWith(name)));
    expect(expected).toHaveLength(4);
    expect(await warningsOf(queued)).toEqual(expected);
  });

  it('is not looked for in ledgers without signs', async () => {
    const withoutSigns = (ledgers) =>
      JSON.parse(JSON.stringify(ledgers), (key, value) => (key === 'signs' ? undefined : value));
    expect(await warningsOf(lake, withoutSigns)).toEqual([]);
  });
});

it('ingest and status sum up many files, until they are forgotten or read rightly', async () => {
  const names = ['a', 'b', 'c', 'd', 'e'].map((name) => `${name}.log`);
  const folder = folderWith({
    ...Object.fromEntries(names.map((name, n) => [name, lines(4, () => ({}), n * 10)])),
    'carrel.yaml': JSON.stringify(oneFeed({ bots: { patterns: ['Firefox'] } })),
  });
  const standing = async () => (await carrelJson(folder, ['status', '--json'])).warnings;
  const { code, stderr } = await carrel(folder, ['ingest', ...names]);
  const [warning] = await standing();
  expect(warning).toMatch(/^a\.log, b\.log, c\.log and 2 more files: nearly all .*feeds\.main\.bots.*--again/);
  expect([code, stderr]).toEqual([0, expect.stringContaining(warning)]);
  expect((await carrel(folder, ['ingest', ...names])).stderr).toBe('');

  await carrel(folder, ['forget', '--file', 'a.log']);
  expect(await standing()).toEqual([expect.stringMatching(/^b\.log, c\.log, d\.log and 1 more file: /)]);
  writeFiles(folder, { 'carrel.yaml': JSON.stringify(oneFeed()) });
  expect((await carrel(folder, ['ingest', ...names.slice(1), '--again'])).stderr).toBe('');
  expect(await standing()).toEqual([]);
});

it('a change of the detected layout is named whichever log came first, until the new one has settled', async () => {
  const folder = folderWith({
    'old.log': common(0),
    'new.log': withHost(1),
    'next.log': withHost(2),
    'late.log': withHost(92),
  });
  const changed = /new\.log: the feed's detected layout has changed\. .*%v.* old\.log before it/i;
  expect((await carrel(folder, ['ingest', 'new.log'])).stderr).toBe('');
  expect((await carrel(folder, ['ingest', 'old.log'])).stderr).toMatch(changed);
  expect((await carrel(folder, ['ingest', 'next.log'])).stderr).toBe('');
  expect((await carrel(folder, ['status'])).stderr).toMatch(changed);
  writeFiles(folder, { 'accepting.yaml': 'feeds: { default: { accept: layout } }' });
  expect((await carrel(folder, ['status', '--config', 'accepting.yaml'])).stderr).toBe('');
  await carrel(folder, ['ingest', 'late.log']);
  expect((await carrel(folder, ['status'])).stderr).toBe('');
});

describe('no warning is given of', () => {
  it('the sample logs', async () => {
    const lake = new TestLake(parse(readFileSync('sample-logs/carrel.yaml', 'utf8')));
    expect(await warningsOf(await lake.ingest('sample-logs/logs'))).toEqual([]);
  });

  // Real logs are no part of the repository.
  it.skipIf(!existsSync('../shared/logs')).each(['ezproxy', 'apache'])('the real logs of %s', async (server) => {
    expect(await warningsOf(await new TestLake({}).ingest(`../shared/logs/${server}`))).toEqual([]);
  });
});
