import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeAll, expect, it, onTestFinished, vi } from 'vitest';
import { openLake } from '../../lib/api/index.js';
import { carrel, query, startCarrel } from '../support/cli.js';
import { anyWork, errorPage, startCrossref } from '../support/crossref.js';
import { folderWith } from '../support/folders.js';
import { succeed } from '../support/library.js';
import { after, FULL, line } from '../support/logs.js';

const mailto = 'library@example.edu';
const PII = 'S0999001121000011';
const wiley = (suffix, page = 'pdf') => `https://onlinelibrary.wiley.com/doi/${page}/10.1111/${suffix}`;
const visits = [
  ...['u1001', 'u1002', 'u1003'].map((user) => ({ user, url: wiley('popular') })),
  ...['u1001', 'u1002'].map((user) => ({ user, url: `https://www.sciencedirect.com/science/article/pii/${PII}` })),
  { user: 'u1001', url: `http://journals.cambridge.org/article_${PII}` },
  { user: 'u1001', url: 'http://journals.cambridge.org/article_S0999001121000029' },
  { user: 'u1001', url: 'https://www.jstor.org/stable/pdf/11.pdf' },
  { user: 'u1001', url: wiley('glanced', 'abs') },
  { user: 'u1001', url: wiley('copy_u1001') },
  { user: 'u1001', url: wiley('someone@example.edu') },
  { user: 'u1002', url: wiley('denied'), status: 403 },
  { user: 'u1004', url: wiley('unknown'), at: after(86_400) },
];
const WANTED = ['10.1111/denied', '10.1111/popular', '10.1111/unknown', PII];

let original: string;
beforeAll(async () => {
  original = folderWith({
    'carrel.yaml': `timezone: UTC\nfeeds: { proxy: { format: '${FULL}' } }`,
    'a.log': visits.map((visit, index) => line({ at: after(index * 60), ...visit })),
  });
  await succeed(original, 'ingest', 'a.log');
});
afterEach(() => vi.useRealTimers());

async function setUp(behaviour = {}) {
  const folder = folderWith();
  cpSync(original, folder, { recursive: true });
  const find = (id) => (id.endsWith('unknown') ? undefined : anyWork(id));
  const { api, requests, stop } = await startCrossref({ find, ...behaviour });
  onTestFinished(stop);
  const lake = await openLake({ lake: join(folder, 'lake') });
  return {
    folder,
    lake,
    requests,
    args: ['resolve', '--mailto', mailto, '--api', api],
    resolve: (options) => lake.resolve({ mailto, ...options, api }),
    asked: () => requests.splice(0).flatMap(({ ids }) => ids),
    stored: async () => (await lake.query('SELECT id FROM works ORDER BY 1')).map(({ id }) => id),
  };
}

it('asks once for what was used or denied, and again for a miss after a month', async () => {
  const { folder, args, requests, asked, resolve, lake } = await setUp();
  const { stdout, stderr } = await succeed(folder, ...args);
  expect(stdout).toBe('Looked up 4 identifiers: 3 found, 1 unknown to Crossref.\n');
  expect(stderr).toContain('4 of 4 identifiers looked up');
  expect(requests[0].url).toContain('mailto=library%40example.edu');
  expect(asked()).toEqual(WANTED);
  expect(await lake.query("SELECT * FROM works WHERE id LIKE 's%'")).toMatchObject([
    { id: PII.toLowerCase(), found: true, container_title: 'Tides & Shores', print_issn: '0999-0011', year: 2021 },
  ]);

  expect((await succeed(folder, ...args)).stdout).toContain('nothing to look up');
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 28 * 86_400_000 });
  await resolve();
  expect(asked()).toEqual([]);
  vi.setSystemTime(Date.now() + 2 * 86_400_000);
  await resolve();
  await resolve();
  expect(asked()).toEqual(['10.1111/unknown']);
  expect(await lake.query('SELECT id FROM works')).toHaveLength(4);
});

it('knows the PIIs of old articles and of books', async () => {
  const { resolve, asked, lake } = await setUp();
  const piis = ['099900119100001K', 'B0198526636000012', 'B9780306406157000012'];
  const urls = [...piis, 'NOPII'].map((pii) => `https://www.sciencedirect.com/science/article/pii/${pii}`);
  await lake.ingest(folderWith({ 'b.log': urls.map((url) => line({ url, at: '2025-01-01T09:00:00Z' })) }));
  await resolve({ from: '2025-01-01' });
  expect(asked()).toEqual(piis);
});

it('takes the most used first, and keeps to a first day', async () => {
  const { resolve, asked } = await setUp();
  expect(await resolve({ limit: 2 })).toMatchObject({ state: 'done', found: 2, left: 2 });
  expect(asked()).toEqual(['10.1111/popular', PII]);
  const from = new Date(after(86_400)).toISOString().slice(0, 10);
  expect(await resolve({ from })).toMatchObject({ missing: 1, left: 0, dropped: 0 });
  expect(asked()).toEqual(['10.1111/unknown']);
});

it('takes those without a title before the rest', async () => {
  const { resolve, asked, lake } = await setUp();
  // This work has the ISSN that the PII shows, so it gives that item its journal.
  await resolve({ limit: 1 });
  expect(await lake.query("SELECT title FROM title_keys WHERE match_key = 'issn:0999-0011'")).toEqual([
    { title: 'Tides & Shores' },
  ]);
  await resolve({ limit: 2 });
  expect(asked()).toEqual(['10.1111/popular', '10.1111/denied', '10.1111/unknown']);
});

it('links the works of a run that was killed before it could', async () => {
  const { resolve, folder, lake } = await setUp();
  await resolve();
  for (const path of ['title_keys', 'loaded/title_keys']) rmSync(join(folder, 'lake', path), { recursive: true });
  expect(await resolve()).toMatchObject({ found: 0, missing: 0 });
  expect(await lake.query("SELECT title FROM title_keys WHERE match_key = 'work:10.1111/popular'")).toHaveLength(1);
});

it("titles items in item_usage and the report, but not another database's", async () => {
  const { resolve, lake } = await setUp();
  const counts = () => lake.query('SELECT * EXCLUDE (title) FROM item_usage ORDER BY ALL');
  const before = await counts();
  await resolve();
  expect(await counts()).toEqual(before);
  expect(before.filter(({ item_id }) => item_id === PII)).toHaveLength(2);
  expect(await lake.query('SELECT database_name, title FROM item_usage WHERE title IS NOT NULL ORDER BY 1')).toEqual([
    { database_name: 'ScienceDirect', title: `On ${PII}` },
    { database_name: 'Wiley Online Library', title: 'On popular' },
  ]);
  expect((await lake.report()).match(/On \w+(?=<small>)/g)).toEqual(['On popular', `On ${PII}`]);
});

it('prefers a loaded title', async () => {
  const { resolve, lake } = await setUp();
  await resolve();
  await lake.load('items', join(folderWith({ 'items.csv': `item_id,title\n${PII},Ours\n` }), 'items.csv'));
  expect(await lake.query(`SELECT DISTINCT title FROM item_usage WHERE item_id = '${PII}'`)).toEqual([
    { title: 'Ours' },
  ]);
});

it('keeps what it has when the server fails', async () => {
  const { folder, args, stored } = await setUp({ intercept: (_, count) => (count === 2 ? errorPage(403) : undefined) });
  const { code, stderr } = await carrel(folder, args);
  expect([code, stderr]).toEqual([1, expect.stringMatching(/403 Forbidden.* Kept 3 answers, with 1 left/)]);
  expect(await stored()).toEqual(WANTED.slice(0, 3));
});

it('keeps what it has on Ctrl-C', async () => {
  const intercept = (_, count) => (count === 2 ? new Promise(() => run.child.kill('SIGINT')) : undefined);
  const { folder, args, stored } = await setUp({ intercept });
  const run = startCarrel(folder, args);
  expect(await run.ended).toMatchObject({ code: 130, stdout: expect.stringContaining('1 left') });
  expect(await stored()).toEqual(WANTED.slice(0, 3));
});

it('saves as it goes, holds no lock while it waits, and stops at a signal', async () => {
  const stopping = new AbortController();
  const now = performance.now.bind(performance);
  let meanwhile: string[];
  const { resolve, stored, lake } = await setUp({
    async intercept(_, count) {
      if (count === 1) {
        const clock = vi.spyOn(performance, 'now').mockImplementation(() => now() + 6000);
        return onTestFinished(() => clock.mockRestore());
      }
      await lake.rebuild();
      meanwhile = await stored();
      return new Promise(() => stopping.abort('the deadline'));
    },
  });
  expect(await resolve({ signal: stopping.signal })).toMatchObject({ state: 'stopped', found: 2, missing: 1, left: 1 });
  expect(meanwhile).toEqual(WANTED.slice(0, 3));
});

it('drops what only a forgotten reader asked for', async () => {
  const { resolve, stored, lake } = await setUp();
  await resolve();
  await lake.forget({ user: 'u1002' });
  expect(await resolve()).toMatchObject({ found: 0, dropped: 1 });
  expect(await stored()).toEqual(['10.1111/popular', '10.1111/unknown', PII.toLowerCase()]);
});

it('names a remedy for a lost table, which mends it', async () => {
  const { folder, args, resolve } = await setUp();
  await resolve();
  rmSync(join(folder, 'lake/works'), { recursive: true });
  expect(await carrel(folder, args)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('run carrel resolve again'),
  });
  rmSync(join(folder, 'lake/loaded/works'));
  await resolve();
  expect(await query(folder, 'SELECT id FROM works')).toHaveLength(4);
});

it.each([
  ['--mailto', 'nobody'],
  ['--mailto', 'a@example.edu\r\nx: y'],
  ['--limit', '0'],
  ['--api', 'ftp://127.0.0.1'],
])('refuses %s %j', async (flag, value) => {
  const { folder, args, requests } = await setUp();
  expect(await carrel(folder, [...args, flag, value])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(flag),
  });
  expect(requests).toEqual([]);
});
