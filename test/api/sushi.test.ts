// biome-ignore-all lint/suspicious/noTemplateCurlyInString: a vendors file names its variables in this way.
import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeAll, expect, it, onTestFinished, vi } from 'vitest';
import { openLake } from '../../lib/api/index.js';
import { carrel, query, startCarrel } from '../support/cli.js';
import { folderWith } from '../support/folders.js';
import { succeed } from '../support/library.js';
import { FULL, line } from '../support/logs.js';
import { ANY_SECRET, CREDENTIALS, exception, json, reportFor, startSushi, vendorsText } from '../support/sushi.js';

const SPRING = ['--from', '2024-03', '--to', '2024-05'];

let original: string;
beforeAll(async () => {
  original = folderWith({ 'carrel.yaml': `timezone: UTC\nfeeds: { proxy: { format: '${FULL}' } }`, 'a.log': [line()] });
  await succeed(original, 'ingest', 'a.log');
});
afterEach(() => vi.useRealTimers());

/** Each vendor is its entry in the file, with its server's behaviour under `server`. */
async function setUp(...vendors) {
  const folder = folderWith();
  cpSync(original, folder, { recursive: true });
  const servers = await Promise.all(vendors.map(({ server }) => startSushi(server)));
  for (const { stop } of servers) onTestFinished(stop);
  const entries = vendors.map((vendor, index) => ({ url: servers[index].url, ...vendor, server: undefined }));
  writeFileSync(join(folder, 'v.yaml'), vendorsText(...entries));
  const sushi = (args = SPRING, env = {}) => carrel(folder, ['sushi', 'v.yaml', ...args], { env });
  return { folder, servers, sushi };
}

const countsIn = async (folder) =>
  (
    await query(
      folder,
      `SELECT database_name || ' ' || report || ' ' || month || ' ' || coalesce(sum(count), 0) AS row
       FROM vendor_months LEFT JOIN vendor_reports USING (database_name, report, month, metric)
       GROUP BY database_name, report, month ORDER BY 1`,
    )
  ).map(({ row }) => row);

it('loads both releases, goes on past a vendor that fails, and then asks only for what is missing', async () => {
  const { folder, servers, sushi } = await setUp(
    { database: 'Scopus', apiKey: 'wrong' },
    { database: 'jstor', server: { unused: ['2024-03'], last: '2024-04' } },
    { database: 'ScienceDirect', release: 5.1, apiKey: '${KEY}', reports: ['dr', 'IR_M1'], server: { lists: true } },
    { database: 'Nature', apiKey: '${NO_KEY}' },
  );
  const { code, stdout } = await sushi(SPRING, { KEY: CREDENTIALS.apiKey });
  expect(
    stdout,
  ).toBe(`Scopus: failed. The vendor does not accept the API key (exception 2020, "APIKey Invalid"). Check apiKey.
  TR: Still missing: 2024-03 to 2024-05.
JSTOR: done.
  TR: Loaded 2 months: 2024-03 to 2024-04. Still missing: 2024-05.
    2024-05: The vendor does not have it ready (exception 3031). Run it again later.
ScienceDirect: done.
  DR: Loaded 3 months: 2024-03 to 2024-05.
  IR_M1: Skipped.
    The server answered 404 Not Found. It does not offer this report at this url.
Nature: failed. The environment has no value for NO_KEY. Set it.
2 of 4 vendors failed.
`);
  expect(code).toBe(1);
  expect(await countsIn(folder)).toEqual([
    'JSTOR TR 2024-03 0',
    'JSTOR TR 2024-04 4',
    ...[3, 4, 5].map((month) => `ScienceDirect DR 2024-0${month} ${month}`),
  ]);

  for (const { requests } of servers) requests.length = 0;
  await sushi(['--from', '2024/2', '--to', '2024-05-31'], { KEY: CREDENTIALS.apiKey });
  expect(servers[1].asked()).toEqual(['TR 2024-05 2024-05', 'TR 2024-02 2024-02']);
  expect(servers[2].asked()).toEqual(['DR 2024-02 2024-02', 'IR_M1 2024-02 2024-05']);
});

it('asks again for a month that was partial or narrowed, and replaces it', async () => {
  const narrowed = (seen) => {
    const report = reportFor(seen);
    report.Report_Header.Report_Filters.push({ Name: 'YOP', Value: '2020' });
    return report;
  };
  const intercept = (seen, turn) =>
    [json(200, reportFor(seen, { used: [seen.months[0]], exceptions: [exception(3040)] })), json(200, narrowed(seen))][
      turn - 1
    ];
  const { folder, servers, sushi } = await setUp({ server: { intercept } });
  const march = ['--from', '2024-03', '--to', '2024-03'];
  expect((await sushi(march)).stdout).toContain('Partial, to be asked for again: 2024-03.');
  await sushi(march);
  await sushi(march);
  expect(await sushi(march)).toMatchObject({ code: 0, stdout: 'JSTOR: done.\n  TR: Up to date.\n' });
  expect(servers[0].asked()).toHaveLength(3);
  expect(await countsIn(folder)).toEqual(['JSTOR TR 2024-03 3']);
});

it('records a bare 3030 and an empty report as zero, and drops months that were not asked for', async () => {
  const answers = {
    TR: () => json(404, { code: '3030', message: 'No usage' }),
    DR: (seen) => json(200, { body: reportFor(seen, { used: [] }) }),
    PR: (seen) => json(200, reportFor({ ...seen, months: ['2024-02', '2024-03', '2024-04'] })),
  };
  const { folder, sushi } = await setUp({
    reports: undefined,
    server: { intercept: (seen) => answers[seen.report](seen) },
  });
  expect((await sushi(['--from', '2024-03', '--to', '2024-03'])).code).toBe(0);
  expect(await countsIn(folder)).toEqual(['JSTOR DR 2024-03 0', 'JSTOR PR 2024-03 3', 'JSTOR TR 2024-03 0']);
});

it('lets no URL or credential that a vendor echoes reach the output or the lake', async () => {
  const echo = ({ url }) =>
    [...Object.values(CREDENTIALS).flatMap((secret) => [secret, encodeURIComponent(secret)]), url, '\u001b[2J'].join(
      ' ',
    );
  const echoed = (seen, code) => exception(code, { Message: echo(seen), Data: echo(seen), Help_URL: seen.url });
  function inHeader(seen) {
    const used = seen.report === 'TR' ? seen.months : [];
    const header = { Created_By: echo(seen), Customer_ID: CREDENTIALS.customerId };
    const report = reportFor(seen, { used, header, exceptions: [echoed(seen, 7)] });
    const filters = { ...seen.parameters, Platform: echo(seen), ...(seen.report === 'PR' && { YOP: echo(seen) }) };
    report.Report_Header.Report_Filters = Object.entries(filters).map(([Name, Value]) => ({ Name, Value }));
    return json(200, report);
  }
  const { folder, servers, sushi } = await setUp(
    { reports: undefined, server: { intercept: inHeader } },
    {
      database: 'Scopus',
      server: { intercept: (seen) => json(200, JSON.stringify({ Exception: echoed(seen, 2090) })) },
    },
    { database: 'Nature', server: { intercept: (seen) => json(401, [echoed(seen, 2000)]) } },
  );
  const { stdout, stderr } = await sushi(SPRING, { CARREL_DEBUG: '1' });
  expect(stdout.match(/exception (7|2090|2000), "REDACTED/g)).toHaveLength(5);
  expect(stdout + stderr).not.toMatch(ANY_SECRET);
  expect(stdout).not.toContain('\u001b');
  expect(await countsIn(folder)).toHaveLength(9);
  for (const table of ['vendor_months', 'vendor_reports'])
    expect(JSON.stringify(await query(folder, `FROM ${table}`))).not.toMatch(ANY_SECRET);
  for (const file of readdirSync(join(folder, 'lake'), { recursive: true, withFileTypes: true }))
    if (file.isFile())
      expect(file.name + readFileSync(join(file.parentPath, file.name), 'latin1')).not.toMatch(/walrus|narwhal|beluga/);

  // The request's own parameters are no filters that narrow the report.
  servers[0].requests.length = 0;
  await sushi();
  expect(servers[0].asked()).toEqual(['PR 2024-03 2024-05']);
});

it('checks credentials on a report, and makes no lake', async () => {
  const open = ({ report }) => (report ? undefined : json(200, [{ Report_ID: 'TR' }]));
  const { folder, sushi } = await setUp(
    { release: 5.1, reports: ['IR_M1', 'TR'] },
    { database: 'Scopus', release: 5.1, customerId: 'wrong', server: { intercept: open } },
  );
  const { code, stdout } = await sushi(['--check', '--lake', 'new']);
  expect(stdout).toMatch(/^JSTOR: the credentials were accepted.\nScopus: failed.*Check customerId/);
  expect(code).toBe(1);
  expect(existsSync(join(folder, 'new'))).toBe(false);
});

it('holds no lock while it waits, and keeps what it has on Ctrl-C', async () => {
  const waiting = vi.fn(() => new Promise(() => {}));
  const { folder } = await setUp({
    reports: ['TR', 'DR'],
    server: { intercept: ({ report }) => (report === 'DR' ? waiting() : undefined) },
  });
  const temporary = folderWith();
  const { child, ended } = startCarrel(folder, ['sushi', 'v.yaml', ...SPRING], { env: { TMPDIR: temporary } });
  await vi.waitFor(() => expect(waiting).toHaveBeenCalled(), 20_000);
  await succeed(folder, 'rebuild');
  child.kill('SIGINT');
  expect(await ended).toMatchObject({ code: 130, stdout: expect.stringContaining('DR: Still missing: 2024-03 to') });
  expect(await countsIn(folder)).toHaveLength(3);
  expect(readdirSync(temporary).filter((name) => name.includes('sushi'))).toEqual([]);
});

it('takes the months that vendors keep or list, through the library and into a new lake', async () => {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date('2025-03-10') });
  const { folder, servers } = await setUp(
    { apiKey: '${KEY}' },
    { database: 'Tidal', release: 5.1, server: { lists: true, first: '2022-11', last: '2023-01' } },
  );
  const warnings = [];
  const lake = await openLake({ lake: join(folder, 'new'), onWarning: (warning) => warnings.push(warning) });
  const { vendors } = await lake.sushi(join(folder, 'v.yaml'), { env: { KEY: CREDENTIALS.apiKey } });
  expect(servers[0].asked()).toEqual(['TR 2025-01 2025-02', 'TR 2024-01 2024-12', 'TR 2023-01 2023-12']);
  expect(servers[1].asked()).toEqual(['TR 2022-11 2023-01']);
  expect(vendors[1]).toMatchObject({ state: 'done', reports: [{ loaded: ['2022-11', '2022-12', '2023-01'] }] });
  expect(warnings).toContainEqual(expect.stringContaining('no database "Tidal", so its reports go under'));
});

it.each([
  [['v.yaml', '--from', '03/2024'], '--from: give a month'],
  [['v.yaml', '--to', '2024-13'], '--to: give a month'],
  [['v.yaml', '--from', '1900-01'], 'or a later month'],
  [['v.yaml', '--from', '2999-01'], 'is not over'],
  [['v.yaml', '--from', '2024-05', '--to', '2024-03'], 'is after --to'],
  [['none.yaml'], 'none.yaml: there is no such file'],
  [['v.yaml'], 'write "vendors:"'],
])('refuses %j, and makes no lake', async (args, cause) => {
  const folder = folderWith({ 'v.yaml': 'vendor: 1' });
  expect(await carrel(folder, ['sushi', ...args])).toMatchObject({ code: 2, stderr: expect.stringContaining(cause) });
  expect(readdirSync(folder)).toEqual(['v.yaml']);
});
