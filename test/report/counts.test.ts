import { join } from 'node:path';
import { parseHTML } from 'linkedom';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { Discovery } from '../../lib/analysis/discovery.js';
import { gather } from '../../lib/analysis/report-data.js';
import { Queries } from '../../lib/analysis/report-queries.js';
import { Scope } from '../../lib/analysis/scope.js';
import { slicesOf } from '../../lib/analysis/slices.js';
import { topItems } from '../../lib/analysis/top-items.js';
import { VisitQueries } from '../../lib/analysis/visits.js';
import { loadConfig } from '../../lib/config/load.js';
import { readStatus } from '../../lib/lake/status.js';
import { openDuckEngine } from '../../lib/query/duckdb.js';
import { allRows } from '../../lib/query/engine.js';
import { reportPage } from '../../lib/report/page.js';
import { FolderStore } from '../../lib/store/folder-store.js';
import { viewSettings } from '../../lib/views/settings.js';
import { library, libraryLake } from '../support/library.js';
import { line } from '../support/logs.js';

const pdf = (id) => `https://www.jstor.org/stable/pdf/${id}.pdf`;
const by = (user, time, url, more) => line({ user, at: `2024-${time}Z`, url, ...more });

// Sessions that run past both midnights. The first is in bulk, though neither of its days is.
const overnight = [
  by('u1001', '06-29T23:50:00', pdf(71)),
  by('u1001', '06-29T23:55:00', pdf(72)),
  by('u1001', '06-30T00:05:00', pdf(73), { address: '198.51.100.7' }),
  by('u1002', '06-30T23:55:00', 'https://www.nature.com/'),
  by('u1002', '07-01T00:05:00', pdf(71)),
  by('u1003', '07-01T12:00:00', 'https://onlinelibrary.wiley.com/doi/pdf/10.1002/abc.1', { status: 403 }),
  ...Array.from({ length: 20 }, (_, id) =>
    by('u1004', `07-01T13:00:${10 + id}`, `https://www.jstor.org/stable/info/9${id}`),
  ),
];

let engine: Awaited<ReturnType<typeof openDuckEngine>>;
let sources: Parameters<typeof gather>[0];
let records: Parameters<typeof slicesOf>[1];
beforeAll(async () => {
  const folder = await libraryLake(undefined, { 'logs/proxy/a.log': [...library['logs/proxy/a.log'], ...overnight] });
  const config = loadConfig(join(folder, 'carrel.yaml'));
  const settings = viewSettings(config);
  engine = await openDuckEngine(join(folder, 'lake'), { settings });
  sources = { engine, config, settings, lake: new FolderStore(join(folder, 'lake')) };
  records = (await readStatus(sources.lake, undefined)).days;
});
afterAll(() => engine.close());

const values = async (sql) => (await allRows(engine, `${sql} ORDER BY ALL`)).map(Object.values);

describe.each([{}, { from: '2024-06-30' }, { to: '2024-06-29' }, { from: '2024-06-30', to: '2024-06-30' }])(
  'in %o',
  (period) => {
    it('the sessions table gives what the requests give', async () => {
      const scope = new Scope(period, sources.settings);
      const byRequests = Object.assign(new Scope(period, sources.settings), { isAllUse: false });
      for (const question of ['totals', 'databases', 'groups'])
        expect(await new VisitQueries(engine, scope)[question]()).toEqual(
          await new VisitQueries(engine, byRequests)[question](),
        );
      for (const candidates of [1, 200])
        expect(await topItems(engine, scope, false, candidates)).toEqual(await topItems(engine, byRequests, false));
    });

    it('a day at a time gives what the whole period gives', async () => {
      const scope = new Scope(period, sources.settings);
      const [sliced, whole] = [slicesOf(period, records, 1), [period]].map(
        (slices) => new Queries(engine, scope, slices),
      );
      for (const question of ['hours', 'campus', 'crossings'])
        expect(await sliced[question]()).toEqual(await whole[question]());
    });
  },
);

it('counts the same visits to collections from the sessions as from the requests', async () => {
  const [whole, limited] = [{}, { from: '2000-01-01' }].map(
    (period) => new Queries(engine, new Scope(period, sources.settings), [period]),
  );
  const rows = await whole.collections();
  expect(rows.length).toBeGreaterThan(0);
  expect(rows).toEqual(await limited.collections());
});

it('cuts a period at whole days', () => {
  expect(slicesOf({ from: '2024-06-30' }, records, 1)).toEqual([
    { from: '2024-06-30', to: '2024-06-30' },
    { from: '2024-07-01' },
  ]);
});

it('lists a session over the limit on each of its days', async () => {
  expect(await values('SELECT day, downloads FROM bulk_downloads')).toEqual([
    ['2024-06-29', 3],
    ['2024-06-30', 1],
    ['2024-06-30', 3],
  ]);
});

it('shows a database that only refused', async () => {
  expect((await gather(sources, {})).databases.at(-1)).toMatchObject({ uses: 0, sessions: 0, denials: 1 });
});

describe('with a day that is not rebuilt', () => {
  let rebuilt: { data: Awaited<ReturnType<typeof gather>>; counter: unknown };
  const released = () => values('SELECT * EXCLUDE (queries) FROM counter_metrics');
  beforeAll(async () => {
    rebuilt = { data: await gather(sources, {}), counter: await released() };
    await engine.query('CREATE TABLE stored AS FROM requests');
    await engine.query(`UPDATE stored SET is_use = NULL, is_query = NULL, is_denial = NULL, denied = NULL,
      sub_database_inferred = NULL, peak_downloads = NULL WHERE day = '2024-06-29'`);
    await engine.query('CREATE OR REPLACE VIEW requests AS FROM stored');
    await engine.query("CREATE TABLE added_up AS FROM activity WHERE day <> '2024-06-29'");
    await engine.query('CREATE OR REPLACE VIEW activity AS FROM added_up');
  });

  it('a new column is NULL in the rows that cover it, and a released one is whole', async () => {
    expect(
      await values("SELECT month, uses, queries, denials FROM database_usage WHERE database_name = 'JSTOR'"),
    ).toEqual([
      ['2024-06', null, null, null],
      ['2024-07', 3, 0, 0],
    ]);
    expect(await values("SELECT DISTINCT uses FROM group_usage WHERE month = '2024-06' AND value = 'Law'")).toEqual([
      [null],
    ]);
    expect(await released()).toEqual(rebuilt.counter);
  });

  it('the report counts every use, and says that it shows searches', async () => {
    const data = await gather(sources, {});
    const usesOf = ({ databases }) => databases.map(({ name, uses, usesByDay }) => [name, uses, usesByDay]);
    expect(usesOf(data)).toEqual(usesOf(rebuilt.data));
    const { textContent } = parseHTML(reportPage(data)).document.getElementById('databases');
    expect(textContent).toMatch(/Searches.*until carrel rebuild has remade 1 day/s);
    expect((await gather(sources, { from: '2024-06-30' })).daysToRebuild).toBe(0);
  });
});

it('takes neither a leg nor a refusal for an uncounted redirect', async () => {
  await engine.query('CREATE TABLE redirects AS FROM requests LIMIT 0');
  await engine.query(`INSERT INTO redirects BY NAME
    SELECT *, 'proxy' AS feed, 's' AS session_id, 'download' AS action, false AS via_login, status = 200 AS served
    FROM (VALUES ('Legs', 'a', 302, false, TIMESTAMP '2024-07-01 10:00:00'), ('Legs', 'b', 200, false, '2024-07-01 10:00:05'),
      ('Legs', 'c', 302, false, '2024-07-01 10:00:09'), ('Refusing', 'd', 302, true, '2024-07-01 10:00:00'),
      ('Unruled', 'e', 302, false, '2024-07-01 10:00:00')) AS given (database_name, url, status, denied, ts)`);
  await engine.query('CREATE OR REPLACE VIEW requests AS FROM redirects');
  expect(await new Discovery(engine, sources.config, {}).uncountedRedirects()).toEqual([
    { database_name: 'Unruled', uncounted: 1, counted: 0 },
  ]);
});
