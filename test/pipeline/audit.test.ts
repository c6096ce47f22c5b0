import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { stringify } from 'yaml';
import { sampleFiles } from '../../bin/dev/samples/files.js';
import { LakeKey } from '../../lib/lake/key.js';
import { decodedFiles, leaks } from '../support/audit.js';
import { carrel, carrelJson, query } from '../support/cli.js';
import { folderWith, writeFiles } from '../support/folders.js';
import { oneFeed, TestLake } from '../support/lake.js';
import { AUDIT_HEADER, after as at, auditLine, CRAWLER, FULL, line, text } from '../support/logs.js';

const [ANN, BOB] = ['aB3dE5gH7jK9mN1', 'pQ2rS4tU6vW8xY0'];
const DAY = 86_400;
const audit = (...events) => [AUDIT_HEADER, ...events.map(auditLine)];
const request = (session, second, more = {}) =>
  line({ user: '-', session, at: at(second), url: `https://db.example.com/p/${second}`, ...more });
const logins = audit({ user: 'Ann.Lee', session: ANN }, { user: 'bob77', session: BOB });
const requests = [request(ANN, 5), request(ANN, 50), request(BOB, 60)];

const lakeWith = (files, feed = {}) => new TestLake(oneFeed({ audit: true, ...feed })).ingest(files);
const kinds = async (lake) =>
  (await lake.query('SELECT visitor_kind FROM requests ORDER BY ts')).map((row) => row.visitor_kind);

/** A folder with a config, and a function that runs a command there which must succeed. */
function library(files, feed = { audit: true }, top = {}) {
  const folder = folderWith(files);
  const configure = (own, more = top) => writeFiles(folder, { 'carrel.yaml': stringify(oneFeed(own, more)) });
  configure(feed);
  const run = async (...args) => {
    const result = await carrel(folder, args);
    expect(result.code, result.stderr).toBe(0);
    return result;
  };
  const status = () => carrelJson(folder, ['status', '--json']);
  return { folder, configure, run, status, stored: () => decodedFiles(join(folder, 'lake')) };
}

describe('the join', () => {
  it("gives the samples' tables, whether their names are in the access log or in the audit log", async () => {
    const lines = [...sampleFiles().values()][0]
      .trim()
      .split('\n')
      .filter((each) => !each.includes(' monitor '));
    const first = new Map(lines.toReversed().map((each) => [each.split(' ')[1], each]));
    const events = [...first.values()].map((each) => {
      const [, session, user, date, offset] = each.split(' ');
      return { session, user, at: Date.parse(`${date.slice(1).replace(':', ' ')} ${offset.slice(0, -1)}`) };
    });
    const feed = { format: `${FULL} %{ezproxy-groups}i`, logTimezone: 'UTC' };
    const named = await (await lakeWith({ 'a.log': lines }, feed)).read();
    const nameless = lines.map((each) => each.replace(/^(\S+ \S+) \S+/, '$1 -'));
    const joined = await (await lakeWith({ 'a.log': nameless, 'audit/1.txt': audit(...events) }, feed)).read();
    expect(named.requests.length).toBeGreaterThan(500);
    for (const table of ['requests', 'sessions', 'tallies', 'totals'])
      expect(joined[table], table).toEqual(named[table]);
  });

  it.each([
    ['three days before', -3 * DAY, 'user'],
    ['longer before', -3 * DAY - 1, 'session'],
    ['five minutes after', 300, 'user'],
    ['longer after', 301, 'session'],
  ])('for a login %s a request', async (_, second, kind) => {
    const lake = await lakeWith({ 'a.log': [request(ANN, 0)] });
    await lake.ingest({ 'audit/1.txt': audit({ session: ANN, at: at(second) }) });
    expect(await kinds(lake)).toEqual([kind]);
  });

  it('reads an id that a pasted format takes for the user', async () => {
    const lake = await lakeWith({
      'a.log': [line({ user: ANN }), line({ user: 'ann.lee', at: at(99) })],
      'b.txt': logins,
    });
    expect(await lake.query('SELECT count(DISTINCT visitor) AS visitors FROM requests')).toEqual([{ visitors: 1 }]);
  });

  it("takes the times to be in the lake's zone", async () => {
    const lake = new TestLake(oneFeed({ audit: true }, { timezone: 'Asia/Tokyo' }));
    await lake.ingest({ 'a.log': [request(ANN, -60)], 'b.txt': audit({ session: ANN, at: at(9 * 3600) }) });
    expect(await kinds(lake)).toEqual(['user']);
  });

  it.each([
    ['gzipped', gzipSync(text(logins))],
    ['from Windows', `\ufeff${logins.join('\r\n')}\r\n\r\n`],
    ['without a header', logins.slice(1)],
    ['without its last cells', logins.map((each) => each.trimEnd())],
    [
      'with other columns',
      logins.map((each) => each.split('\t').reverse().join('\t').replace(/^\t/, '-\t').replace('Username', 'USERNAME')),
    ],
  ])('reads an audit file %s', async (_, content) => {
    const lake = await lakeWith({ 'a.log': requests, '20240312.txt': content });
    expect(await kinds(lake)).toEqual(['user', 'user', 'user']);
    expect((await lake.status()).totals).toMatchObject({ lines: 3, malformed: 0 });
  });

  it('fails an audit file that has no session ids, and says so', async () => {
    const lake = await lakeWith({ 'audit/1.txt': ['Date/Time\tEvent\tUsername', '2024-03-12 09:00:00\tLogout\tann'] });
    expect((await lake.status()).files).toMatchObject([
      { state: 'failed', error: expect.stringContaining('column Session') },
    ]);
  });

  it('is suggested, reads the skipped files once it is on, and reports how far it got', async () => {
    const later = [request('zZ9yY8xX7wW6vV5', 2 * DAY), request(ANN, 2 * DAY + 9)];
    const early = audit({ at: at(-DAY), event: 'System', user: '' });
    const files = { 'logs/a.log': [...requests, ...later], 'logs/audit/12.txt': logins, 'logs/audit/11.txt': early };
    const { folder, configure, run, status } = library(files, {});
    expect((await run('init', 'logs', '--config', 'new.yaml')).stdout).toContain('set audit: true');
    await run('ingest', 'logs');
    expect((await status()).warnings.join()).toContain('set audit: true in feeds.main');
    rmSync(join(folder, 'logs/a.log'));

    configure({ audit: true });
    await run('ingest', 'logs');
    const { audit: coverage, files: read, warnings } = await status();
    expect(coverage).toEqual([
      { feed: 'main', sessionIds: 4, joined: 3, share: 0.75, daysWithoutAudit: ['2024-03-14'] },
    ]);
    expect(read.map(({ state }) => state)).toEqual(['done', 'done', 'done']);
    expect(warnings).toEqual([]);
    const { stdout } = await run('status');
    expect(stdout).toContain('75% of session ids found a user');
    expect(stdout).toContain('2 days, from 2024-03-12 to 2024-03-14');

    configure({ audit: false });
    await run('rebuild');
    expect(await query(folder, "SELECT * FROM requests WHERE visitor_kind = 'user'")).toEqual([]);
    expect(await query(folder, 'SELECT * FROM logins')).toEqual([]);
    expect((await status()).warnings).toEqual([]);
  });
});

describe('privacy', () => {
  const named = request(ANN, 70, { url: 'https://db.example.com/users/Ann.Lee/shelf?owner=ann.lee&q=salt' });

  it.each([
    ['before', ['audit', 'access']],
    ['after', ['access', 'audit']],
  ])('stores nothing of a name when the audit file comes %s the access log', async (_, order) => {
    const failure = auditLine({ event: 'Login.Failure', user: 'hunter2secret', other: 'private remark' });
    const { folder, run, stored } = library({
      'access/a.log': [...requests, named],
      'audit/1.txt': [...logins, failure],
    });
    for (const each of order) await run('ingest', each);
    const secrets = ['ann.lee', 'bob77', 'hunter2', 'private remark', '192.0.2', ANN, BOB];
    expect(leaks(await stored(), secrets)).toEqual([]);
    expect(await query(folder, "SELECT url FROM requests WHERE url LIKE '%shelf%'")).toEqual([
      { url: 'https://db.example.com/users/REDACTED/shelf?owner=REDACTED&q=salt' },
    ]);
  });

  it.each([
    [['access', 'audit', 'forget']],
    [['access', 'forget', 'audit']],
    [['audit', 'forget', 'access']],
    [['other', 'forget', 'access', 'audit']],
    [['other', 'forget', 'audit', 'access']],
  ])("erases a user's session ids, in the order %j", async (steps) => {
    const own = request(ANN, 80, { url: 'https://db.example.com/what-ann-read' });
    const { folder, run, stored, status } = library({
      'access/a.log': [...requests, own],
      'audit/1.txt': logins,
      'other/b.log': [line({ at: at(-9 * DAY) })],
    });
    for (const step of steps) await (step === 'forget' ? run('forget', '--user', 'ANN.LEE') : run('ingest', step));
    await run('ingest', 'access', 'audit', '--again');
    expect(leaks(await stored(), ['what-ann-read'])).toEqual([]);
    expect(await query(folder, "SELECT url FROM requests WHERE day = '2024-03-12'")).toEqual([
      { url: 'https://db.example.com/p/60' },
    ]);
    expect(await query(folder, 'SELECT count(*) AS logins FROM logins')).toEqual([{ logins: 1 }]);
    expect((await status()).totals.excluded).toBe(3);
    const held = await carrelJson(folder, ['export', 'user', 'ann.lee']);
    expect([held.audit_events, held.scanned_lines, held.logins]).toEqual([[], [], []]);
  });

  it("exports a user's logins, and the lines of their session ids, but not a later user's", async () => {
    const more = audit(
      { event: 'Login.Failure', user: 'ann.lee', at: at(-20 * DAY) },
      { user: 'bob77', session: ANN, at: at(900) },
    );
    const duplicate = request(ANN, 6, { url: 'https://db.example.com/p/5' });
    const { folder, run } = library({
      'logs/a.log': [...requests, duplicate, request(ANN, 999)],
      'logs/1.txt': logins,
      'logs/2.txt': more,
    });
    await run('ingest', 'logs');
    const held = await carrelJson(folder, ['export', 'user', 'ann.lee']);
    expect(held.audit_events.map(({ event }) => event)).toEqual(['failure', 'login']);
    expect(held.scanned_lines.map(({ url }) => url.split('/').at(-1))).toEqual(['5', '5', '50']);
    expect([held.requests.length, held.logins.length]).toEqual([2, 1]);
  });

  it('keeps logins for three days longer than the days that they name', async () => {
    const events = audit({ session: BOB, at: at(-DAY) }, { session: ANN });
    const { folder, run, stored } = library({ 'logs/a.log': [request(ANN, 3 * DAY - 60)], 'logs/1.txt': events });
    await run('ingest', 'logs');
    await run('forget', '--before', '2024-03-15');
    await run('rebuild');
    expect(await query(folder, 'SELECT visitor_kind FROM requests')).toEqual([{ visitor_kind: 'user' }]);
    expect(await query(folder, 'SELECT * FROM logins')).toEqual([]);
    const days = (await stored()).flatMap(({ name }) => /day=(.*)\/audit-/.exec(name)?.[1] ?? []);
    expect(days).toEqual(['2024-03-12']);
    const key = new LakeKey(readFileSync(join(folder, 'lake.key'), 'utf8').trim());
    expect(leaks(await stored(), [key.pseudonym('session', BOB)])).toEqual([]);
    expect(leaks(await stored(), [key.pseudonym('session', ANN)])).not.toEqual([]);
  });
});

describe('exclusions after the fact', () => {
  it('are applied and undone by a rebuild, with no raw log', async () => {
    const lines = [
      ...requests,
      line({ user: 'monitor' }),
      line({ url: 'https://a.ads.example.net/x' }),
      request(BOB, 1, { agent: CRAWLER }),
    ];
    const { folder, configure, run, status } = library({ 'logs/a.log': lines, 'logs/1.txt': logins });
    await run('ingest', 'logs');
    const before = await query(folder, 'FROM requests ORDER BY ALL');
    rmSync(join(folder, 'logs'), { recursive: true });

    configure({ audit: true, exclude: { users: ['Monitor', 'bob77'], hosts: ['ads.example.net'] } });
    const advice = (await carrel(folder, ['status', '--config', 'carrel.yaml'])).stderr;
    expect(advice).toContain('carrel rebuild');
    expect(advice).not.toContain('--again');
    await run('rebuild');
    expect(await status()).toMatchObject({ totals: { kept: 2, excluded: 3, bot: 1 }, warnings: [] });
    expect(await query(folder, 'FROM tallies WHERE visitor IS NOT NULL')).toEqual([]);

    configure({ audit: true });
    await run('rebuild');
    expect(await query(folder, 'FROM requests ORDER BY ALL')).toEqual(before);
    expect((await status()).warnings).toEqual([]);
  });

  it('need the raw log to bring back what the scan dropped', async () => {
    const { configure, run, status } = library(
      { 'a.log': [line({ user: 'monitor' }), line()] },
      { exclude: { users: ['monitor'] } },
    );
    await run('ingest', 'a.log');
    configure({});
    await run('rebuild');
    expect((await status()).warnings.join()).toContain('carrel ingest --again');
  });
});
