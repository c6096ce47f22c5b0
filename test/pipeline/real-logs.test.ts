import { existsSync, readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { beforeAll, describe, expect, it } from 'vitest';
import { filesBelow } from '../support/folders.js';
import { OUTCOMES, TestLake } from '../support/lake.js';

// Real logs are no part of the repository.
const EZPROXY = '../shared/logs/ezproxy';
const APACHE = '../shared/logs/apache';

const linesOf = (folder) =>
  filesBelow(folder).flatMap((path) =>
    gunzipSync(readFileSync(path))
      .toString()
      .split('\n')
      .filter((line) => line.trim() !== ''),
  );

const sum = (totals) => OUTCOMES.reduce((all, outcome) => all + totals[outcome], 0);

/** The addresses and users of the lines at each instant and size, which is as near as a row names its line. */
function identitiesOf(lines) {
  const identities = new Map();
  for (const line of lines) {
    const [, address, user, day, clock, bytes] = /^(\S+) \S+ (.+?) \[(.{11}):(.+?)\] ".*?" \S+ (\d+|-)/.exec(line);
    const key = `${Date.parse(`${day.replaceAll('/', ' ')} ${clock}`)} ${Number(bytes) || 0}`;
    identities.set(key, [...(identities.get(key) ?? []), address, ...(user === '-' ? [] : [user.toLowerCase()])]);
  }
  return identities;
}

/** A row's fields, and the value of each parameter of its URL at every depth. */
function valuesOf(row) {
  let { url } = row;
  for (let depth = 0; depth < 4; depth++) url = unescape(url);
  const parameters = [...url.matchAll(/=([^&;=#]*)/g)].map(([, value]) => value);
  return [...Object.values(row), ...parameters].map((value) => String(value).toLowerCase());
}

async function expectNoOwnIdentity(lake, lines) {
  const identities = identitiesOf(lines);
  const requests = await lake.query('FROM requests');
  expect(requests.length).toBeGreaterThan(1000);
  const leaking = requests.filter((row) => {
    const own = identities.get(`${Date.parse(row.ts)} ${row.bytes}`);
    return valuesOf(row).some((value) => own.includes(value));
  });
  expect(leaking.map(({ ts, host }) => `${ts} ${host}`)).toEqual([]);
}

describe.skipIf(!existsSync(EZPROXY))(`the real EZproxy logs in ${EZPROXY}`, () => {
  let lake: TestLake;
  beforeAll(async () => {
    lake = await new TestLake({ timezone: 'Europe/Paris', since: '2012-11-01' }).ingest(EZPROXY);
  });

  it('have outcomes that add up, within 3% of the expected figures', async () => {
    const { totals } = await lake.status();
    expect([sum(totals), totals.malformed]).toEqual([136_529, 0]);
    for (const [outcome, figure] of Object.entries({ asset: 44_100, duplicate: 13_600, kept: 78_800 })) {
      expect(Math.abs(totals[outcome] / figure - 1), `${outcome}: ${totals[outcome]}`).toBeLessThan(0.03);
    }
  });

  it("have about 3,670 of ScienceDirect's downloads, most of them redirected", async () => {
    const [{ downloads, redirected }] = await lake.query(`SELECT sum(downloads) AS downloads,
      sum(redirected_downloads) AS redirected FROM database_usage WHERE database_name = 'ScienceDirect'`);
    expect(Math.abs(downloads / 3670 - 1), String(downloads)).toBeLessThan(0.01);
    expect(redirected / downloads).toBeGreaterThan(0.95);
  });

  it("have about 200 of ScienceDirect's offers to buy denied, and Nature's 121 answers of 401", async () => {
    const [{ offers, refusals }] = await lake.query(`SELECT
      count(*) FILTER (database_name = 'ScienceDirect' AND status = 200) AS offers,
      count(*) FILTER (database_name = 'Nature' AND status = 401) AS refusals FROM requests WHERE denied`);
    expect(Math.abs(offers / 210 - 1), String(offers)).toBeLessThan(0.05);
    expect(refusals).toBe(121);
  });

  it("have the text of most of ScienceDirect's 1,320 searches, from the redirect before", async () => {
    const [{ searches, texts }] = await lake.query(`SELECT count(*) AS searches, count(search_text) AS texts
      FROM requests WHERE database_name = 'ScienceDirect' AND served AND action = 'search'`);
    expect(searches).toBe(1320);
    expect(texts).toBeGreaterThanOrEqual(24 + 864);
  });

  it('have a database for 97% of served requests, and an action for at most 2% of background calls', async () => {
    const [{ named, counted, calls }] = await lake.query(`SELECT avg((database_name IS NOT NULL)::INT) AS named,
      avg((action IS NOT NULL)::INT) FILTER (is_call) AS counted, count(*) FILTER (is_call) AS calls
      FROM (SELECT *, regexp_matches(split_part(url, '?', 1), 'ajax|suggest|autocomp|mlkt|UserActions|/frag/|/stat$|lookinside|nocache', 'i') AS is_call
        FROM requests WHERE served)`);
    expect(named).toBeGreaterThanOrEqual(0.97);
    expect(calls).toBeGreaterThan(10_000);
    expect(counted).toBeLessThanOrEqual(0.02);
  });

  it("leave no line's own address or user in its row", () => expectNoOwnIdentity(lake, linesOf(EZPROXY)));
});

describe.skipIf(!existsSync(APACHE))(`the real Apache log in ${APACHE}`, () => {
  let lake: TestLake;
  let lines: string[];
  beforeAll(async () => {
    lake = await new TestLake({}).ingest(APACHE);
    lines = linesOf(APACHE);
  });

  it('has outcomes that add up', async () => {
    expect(sum((await lake.status()).totals)).toBe(lines.length);
  });

  it('has its crawlers dropped', async () => {
    const crawled = lines.filter((line) =>
      /"[^"]*(?:Googlebot|bingbot|msnbot|Baiduspider|YandexBot)[^"]*"$/.test(line),
    );
    const { totals } = await (await new TestLake({}).ingest({ 'crawlers.log': crawled })).status();
    expect(totals.bot).toBeGreaterThan(500);
    expect(totals.bot + totals.asset).toBe(crawled.length);
    expect((await lake.status()).totals.bot).toBeGreaterThanOrEqual(totals.bot);
  });

  it("leaves no line's own address in its row", () => expectNoOwnIdentity(lake, lines));
});
