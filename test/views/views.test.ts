import { beforeAll, describe, expect, it } from 'vitest';
import { dayColumn, tables } from '../../lib/lake/tables.js';
import { views } from '../../lib/views/views.js';
import { oneFeed, TestLake, totals } from '../support/lake.js';
import { after, auditLine, CRAWLER, line } from '../support/logs.js';

const JSTOR = 'https://www.jstor.org';
const LOGIN = `https://libproxy.example.edu/login?url=${JSTOR}/`;
const pdf = (id) => `${JSTOR}/stable/pdf/${id}.pdf`;
const by = (user, second, url, more) => line({ user, at: after(second), url, ...more });

const log = [
  // One session with two logins, a search, a landing page, a view and two downloads, of two items.
  by('u1042', 0, LOGIN, { status: 302 }),
  by('u1042', 10, `${JSTOR}/action/doBasicSearch?Query=salt`, { method: 'POST' }),
  by('u1042', 20, `${JSTOR}/stable/info/11`),
  by('u1042', 30, `${JSTOR}/stable/11`),
  by('u1042', 31, `${JSTOR}/logo.png`),
  by('u1042', 32, `${JSTOR}/site.css`),
  by('u1042', 40, pdf(11)),
  by('u1042', 41, pdf(11), { status: 206 }),
  by('u1042', 50, pdf(22)),
  by('u1042', 100, LOGIN, { status: 302 }),
  by('u1042', 110, 'https://db.example.com/a'),
  // The same reader's second session.
  by('u1042', 7200, pdf(11)),
  // A reader who signs in and is refused, and one who never signs in.
  by('u2077', 0, LOGIN, { status: 302 }),
  by('u2077', 5, pdf(33), { status: 403 }),
  by('-', 0, LOGIN),
  by('u3001', 0, pdf(44), { agent: CRAWLER, method: 'POST' }),
  by('-', 1, pdf(44), { agent: CRAWLER }),
  by('monitor', 0, pdf(55)),
  by('-', 2, '', { request: '-', status: 408 }),
  'noise',
  // Still March in UTC, and April in Singapore.
  line({ user: 'u2077', at: '2024-03-31T16:30:00Z', url: pdf(11) }),
];

const lake = new TestLake(
  oneFeed(
    { exclude: { users: ['monitor'] }, audit: true },
    { timezone: 'Asia/Singapore', interests: { enabled: true } },
  ),
);
beforeAll(() => lake.ingest({ 'a.log': log, 'audit.txt': [auditLine()] }));

const values = async (sql) => (await lake.query(sql)).map(Object.values);

describe('a small log', () => {
  it('has outcomes that add up to its lines', async () => {
    expect((await lake.status()).totals).toEqual(
      totals({ malformed: 1, asset: 2, bot: 2, excluded: 2, duplicate: 1, kept: 13 }),
    );
  });

  it('gives database_usage, where only served requests are use', async () => {
    const key = { feed: 'main', database_name: 'JSTOR' };
    const march = { requests: 11, logins: 2, searches: 1, landings: 1, views: 1, downloads: 3, unique_items: 3 };
    const april = { requests: 1, logins: 0, searches: 0, landings: 0, views: 0, downloads: 1, unique_items: 1 };
    expect(await lake.query('FROM database_usage ORDER BY month')).toEqual([
      {
        month: '2024-03',
        ...key,
        ...march,
        visitors: 1,
        sessions: 2,
        redirected_downloads: 0,
        uses: 3,
        queries: 1,
        denials: 1,
      },
      {
        month: '2024-04',
        ...key,
        ...april,
        visitors: 1,
        sessions: 1,
        redirected_downloads: 0,
        uses: 1,
        queries: 0,
        denials: 0,
      },
    ]);
  });

  it('gives domain_usage, which counts dropped lines too', async () => {
    const columns = 'month, domain, lines, posts, post_share, assets, asset_share, bots, requests, visitors, sessions';
    expect(await values(`SELECT ${columns} FROM domain_usage ORDER BY month, domain`)).toEqual([
      ['2024-03', 'example.com', 1, 0, 0, 0, 0, 0, 1, 1, 1],
      ['2024-03', 'jstor.org', 17, 2, 2 / 17, 2, 2 / 17, 2, 11, 1, 2],
      ['2024-03', null, 1, 0, 0, 0, 0, 0, 0, 0, 0],
      ['2024-04', 'jstor.org', 1, 0, 0, 0, 0, 0, 1, 1, 1],
    ]);
  });

  it('gives tallies that name a visitor only for a bot that was signed in', async () => {
    const sql = `SELECT outcome, visitor IS NOT NULL, lines, posts FROM tallies
      WHERE host = 'www.jstor.org' AND day = '2024-03-12' ORDER BY ALL`;
    expect(await values(sql)).toEqual([
      ['asset', false, 2, 0],
      ['bot', false, 1, 0],
      ['bot', true, 1, 1],
      ['duplicate', false, 1, 0],
      ['excluded', false, 1, 0],
      ['kept', false, 11, 1],
    ]);
  });

  it('gives sessions that list only what was served', async () => {
    const sql = "SELECT requests, served, seconds, databases, items FROM sessions WHERE day = '2024-03-12'";
    expect(await values(`${sql} ORDER BY requests, served`)).toEqual([
      [1, 0, 0, [], []],
      [1, 1, 0, ['JSTOR'], ['11']],
      [2, 0, 5, [], []],
      [8, 6, 110, ['JSTOR'], ['11', '22']],
    ]);
  });

  it("gives times in UTC, and days, hours and weeks in the lake's zone", async () => {
    expect(await values('SELECT ts, day, hour, weekday, week FROM requests ORDER BY ts DESC LIMIT 1')).toEqual([
      ['2024-03-31T16:30:00Z', '2024-04-01', 0, 1, '2024-W14'],
    ]);
  });
});

describe("an aggregator's log", () => {
  const EBSCO = 'https://search.ebscohost.com/login.aspx?direct=true';
  const aggregated = new TestLake();
  beforeAll(() =>
    aggregated.ingest({
      'a.log': [
        by('u1042', 0, `${EBSCO}&db=bth&AN=1`),
        by('u2077', 0, `${EBSCO}&db=bth&AN=1`),
        by('u2077', 1, `${EBSCO}&db=bth&db=a9h&bquery=salt`),
        by('u2077', 2, `${EBSCO}&db=zzq9&AN=2`, { status: 403 }),
        by('u2077', 86_400, 'https://web.p.ebscohost.com/'),
        by('u2077', 172_800, 'https://web.p.ebscohost.com/'),
        by('u2077', 3, 'https://db.example.com/a'),
      ],
    }),
  );
  const rows = async (sql) => (await aggregated.query(sql)).map(Object.values);

  it('gives sub_database_usage', async () => {
    const sql = 'SELECT sub_database, requests, searches, landings, visitors FROM sub_database_usage ORDER BY 1';
    expect(await rows(sql)).toEqual([
      ['Academic Search Complete; Business Source Complete', 1, 1, 0, 1],
      ['Business Source Complete', 2, 0, 2, 2],
      ['zzq9', 1, 0, 0, 0],
    ]);
  });

  it('gives database_hosts', async () => {
    expect(await rows('FROM database_hosts ORDER BY host')).toEqual([
      ['EBSCOhost', 'search.ebscohost.com', 'ebscohost.com', 4, 3, '2024-03-12', '2024-03-12'],
      ['EBSCOhost', 'web.p.ebscohost.com', 'ebscohost.com', 2, 2, '2024-03-13', '2024-03-14'],
    ]);
  });
});

describe('the declared columns', () => {
  const declared = (columns) => columns.map(({ name, type }) => [name, type]);
  const described = (source) => values(`SELECT column_name, column_type FROM (DESCRIBE FROM ${source})`);

  it.each(views)('of the view $name are those that it returns', async ({ name, columns }) => {
    expect(await described(name)).toEqual(declared(columns));
  });

  it.each(tables)('of the table $name are those of its files, which are zstd', async ({ name, columns }) => {
    const files = `'${lake.root}/${name}/day=*/*.parquet'`;
    expect(await described(name)).toEqual(declared([...columns, dayColumn]));
    expect(await described(`read_parquet(${files}, hive_partitioning = false)`)).toEqual(declared(columns));
    expect(await values(`SELECT DISTINCT compression FROM parquet_metadata(${files})`)).toEqual([['ZSTD']]);
  });
});
