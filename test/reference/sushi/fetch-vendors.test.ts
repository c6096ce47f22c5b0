import { afterAll, afterEach, beforeAll, expect, it, onTestFinished, vi } from 'vitest';
import { Duck } from '../../../lib/duckdb/duck.js';
import { Pacer } from '../../../lib/http/pacer.js';
import { folderReferences } from '../../../lib/lake/reference-store.js';
import { fetchVendors } from '../../../lib/reference/sushi/fetch-vendors.js';
import { FolderStore } from '../../../lib/store/folder-store.js';
import { errorPage } from '../../support/crossref.js';
import { folderWith } from '../../support/folders.js';
import { ANY_SECRET, exception, json, reportFor, startSushi, vendorsText } from '../../support/sushi.js';

const SPRING = ['2024-03', '2024-04', '2024-05'];

// Linking titles and looking up names take most of a store's time, and test/api/sushi.test.ts covers both.
vi.mock('../../../lib/reference/titles/link-titles.js', () => ({ linkTitles: async () => {} }));
vi.mock('../../../lib/reference/counter/vendor-names.js', () => ({
  VendorNames: class {
    chosen = (name) => ({ name });
    product = (name) => name;
    standIn = () => undefined;
  },
}));

let duck: Duck;
beforeAll(async () => {
  duck = await Duck.open(folderWith(), 256);
});
afterAll(() => duck.close());
afterEach(() => vi.restoreAllMocks());

async function openLake() {
  const references = folderReferences(new FolderStore(folderWith()), duck);
  return { catalog: undefined, held: [], change: (work) => work(references) };
}

async function serve(behaviour) {
  const server = await startSushi(behaviour);
  onTestFinished(server.stop);
  return server;
}

/** Runs on empty tables. `waits` are recorded, and not waited. */
async function run(vendors, options = {}) {
  const hold = vi.spyOn(Pacer.prototype, 'hold').mockImplementation(() => {});
  const said = [];
  const result = await fetchVendors({
    text: vendorsText(...vendors),
    name: 'v.yaml',
    environment: {},
    from: '2024-03',
    to: '2024-05',
    openLake,
    warn: (warning) => said.push(warning),
    progress: (_, label) => said.push(label),
    ...options,
  });
  expect(JSON.stringify([result, said])).not.toMatch(ANY_SECRET);
  return { ...result, waits: hold.mock.calls.map(([ms]) => ms / 1000) };
}

async function fetchFrom(behaviour, vendor = {}, options = {}) {
  const server = await serve(behaviour);
  const { vendors, waits } = await run([{ url: server.url, ...vendor }], options);
  return { ...server, waits, vendor: vendors[0], report: vendors[0].reports[0] };
}

const always = (answer) => ({ intercept: (seen, turn) => (turn ? answer(seen) : undefined) });
const inHeader = (seen, code) => json(200, reportFor(seen, { used: [], exceptions: [exception(code)] }));
const halfOf = (seen) => ({ status: 200, body: JSON.stringify(reportFor(seen)).slice(0, -40) });

it.each([
  ['5.0', 'TR', 'Data_Type|Access_Type|Access_Method'],
  ['5.1', 'TR', 'Access_Type|Access_Method'],
  ['5.0', 'PR', 'Data_Type|Access_Method'],
  ['5.1', 'TR_J1', undefined],
])('asks %s for %s with full dates and its attributes', async (release, id, attributes) => {
  const { requests, report } = await fetchFrom({ offered: [id] }, { release, reports: [id], platform: 'tidal' });
  expect(requests.at(-1)).toMatchObject({
    release,
    parameters: { begin_date: '2024-03-01', end_date: '2024-05-31', platform: 'tidal' },
  });
  expect(requests.at(-1).parameters.attributes_to_show).toBe(attributes);
  expect(report.loaded).toEqual(SPRING);
});

it.each([
  ['202 without a body', () => ({ status: 202 })],
  ['1011 among others', () => json(200, [exception(3060), exception(1011)])],
  ['1011 in an empty report', (seen) => inHeader(seen, 1011)],
  ['1010 in a string', () => json(200, JSON.stringify({ Exception: exception('1010') }))],
  ['1020', () => json(429, exception(1020))],
  ['1000', () => json(500, { body: exception(1000) })],
  ['an invented code', () => json(200, { number: 1001, message: 'executeSushiAnalysis' })],
  ['an error page', () => errorPage(503)],
  ['a page with status 200', () => errorPage(200)],
  ['an empty object', () => json(200, {})],
  ['a header alone', (seen) => json(200, { ...reportFor(seen), Report_Items: undefined })],
  ['half a report', halfOf],
  ['a lost connection', (seen) => ({ ...halfOf(seen), hangsUp: true })],
])('waits and asks again after %s', async (_, answer) => {
  const { report, waits, asked } = await fetchFrom({
    intercept: (seen, turn) => (turn < 3 ? answer(seen) : undefined),
  });
  expect(waits).toEqual([1, 2]);
  expect(asked()).toEqual(Array(3).fill('TR 2024-03 2024-05'));
  expect(report).toMatchObject({ state: 'done', loaded: SPRING });
});

it('honours Retry-After, and gives up on a queue or a pause past its limit', async () => {
  const queued = await fetchFrom(always(() => json(202, exception(1011), { 'retry-after': 3 })));
  expect(queued.waits).toEqual([3, 3, 4, 8, 16, 32, ...Array(13).fill(60)]);
  expect(queued.vendor).toMatchObject({ state: 'failed', problem: expect.stringContaining('15 minutes at most') });
  const quota = await fetchFrom(always(() => json(429, exception(1020), { 'retry-after': 86_400 })));
  expect(quota.requests).toHaveLength(1);
  expect(quota.vendor.problem).toContain('daily quota');
});

it.each([
  [() => json(401, exception(2000)), 'Check requestorId'],
  [(seen) => inHeader(seen, 2010), 'Check customerId'],
  [() => json(500, { code: '2020' }), 'Check apiKey'],
  [() => json(200, [exception(1011), exception(2030)]), 'IP address'],
  [() => json(400, exception(1030)), 'whether it needs a platform'],
  [() => errorPage(403), '403 Forbidden. Check customerId'],
])('leaves a vendor at its first refusal %#', async (answer, remedy) => {
  const { vendor, requests } = await fetchFrom(always(answer), { reports: ['TR', 'DR'] });
  expect(vendor).toMatchObject({
    state: 'failed',
    problem: expect.stringContaining(remedy),
    reports: [{ missing: SPRING }, { missing: SPRING }],
  });
  expect(requests).toHaveLength(1);
});

it.each([
  ['skipped', 'done', () => json(404, exception(3000))],
  ['skipped', 'done', (seen) => inHeader(seen, 3010)],
  ['failed', 'failed', (seen) => inHeader(seen, 3070)],
  ['failed', 'failed', (seen) => inHeader(seen, 2090)],
  ['failed', 'failed', () => errorPage(500)],
  ['failed', 'failed', (seen) => json(200, reportFor({ ...seen, report: 'PR' }))],
])('goes on after a report that is %s (%#), and stores no zero for it', async (state, vendorState, answer) => {
  const intercept = (seen) => (seen.report === 'TR' ? answer(seen) : undefined);
  const { vendor } = await fetchFrom({ intercept }, { reports: ['TR', 'DR'] });
  expect(vendor).toMatchObject({ state: vendorState, reports: [{ state, loaded: [] }, { loaded: SPRING }] });
});

it('fails a vendor that offers nothing, or cannot be reached', async () => {
  const [empty, gone] = [await serve({ offered: [] }), await serve()];
  gone.stop();
  const { vendors } = await run([{ url: empty.url }, { database: 'Scopus', url: gone.url }]);
  expect(vendors[0].problem).toContain('offers none of the reports');
  expect(vendors[1].problem).toContain('ECONNREFUSED');
});

it.each([() => json(400, exception(3062)), (seen) => inHeader(seen, 3050), () => errorPage(400)])(
  'does without the attributes after refusal %#',
  async (answer) => {
    const { report } = await fetchFrom({
      intercept: (seen) => (seen.parameters.attributes_to_show ? answer(seen) : undefined),
    });
    expect(report).toMatchObject({ loaded: SPRING, notes: [expect.stringContaining('refused the attributes')] });
  },
);

const outside = ({ months }) => months[0] < '2024-03' || months.at(-1) > '2024-05';
it.each([
  ['beside the months that it has', () => undefined],
  [
    'in place of them',
    (seen) => (outside(seen) ? json(200, exception(seen.months[0] < '2024-03' ? 3032 : 3031)) : undefined),
  ],
  ['as bad dates', (seen) => (outside(seen) ? json(400, exception(3020)) : undefined)],
])('neither loses nor invents a month when a vendor names those that it lacks %s', async (_, intercept) => {
  const behaviour = { first: '2024-03', last: '2024-05', unused: ['2024-03', '2024-05'], intercept };
  const { report } = await fetchFrom(behaviour, {}, { from: '2024-01', to: '2024-07' });
  expect(report).toMatchObject({
    state: 'done',
    loaded: SPRING,
    missing: ['2024-01', '2024-02', '2024-06', '2024-07'],
  });
});

it('does not ask for each of the months that a vendor has dropped', async () => {
  const { report, requests } = await fetchFrom({ first: '2024-03' }, {}, { from: '2019-06' });
  expect(report.notes).toEqual([expect.stringMatching(/^2019-06 to 2024-02: The vendor no longer has it/)]);
  expect(requests.length).toBeLessThan(10);
});

it('names the setting for a vendor that takes no full date', async () => {
  const intercept = ({ parameters }) => (parameters.end_date.length > 7 ? json(400, exception(3020)) : undefined);
  const { report } = await fetchFrom({ intercept });
  expect(report).toMatchObject({
    state: 'failed',
    notes: [expect.any(String), expect.stringContaining('dates: month')],
  });
  expect((await fetchFrom({ intercept }, { dates: 'month' })).report.loaded).toEqual(SPRING);
});

it('asks for fewer months when an answer is too large or too slow', async () => {
  const padded = (seen) => (seen.months.length > 2 ? json(200, 'x'.repeat(5000)) : undefined);
  const large = await fetchFrom({ intercept: padded }, {}, { patience: { maxBytes: 4000 } });
  expect(large.report.loaded).toEqual(SPRING);
  const slow = await fetchFrom(
    always(() => new Promise(() => {})),
    {},
    { patience: { timeoutMs: 20 } },
  );
  expect(slow.report).toMatchObject({ state: 'failed', notes: [expect.stringContaining('timed out')] });
});

it('follows a redirect within a server, and none to another', async () => {
  const other = await serve();
  const to = (location) => ({ status: 302, headers: { location } });
  const within = await fetchFrom({ intercept: ({ url }, turn) => (turn === 1 ? to(`${url}&again`) : undefined) });
  expect(within.report.loaded).toEqual(SPRING);
  const away = await fetchFrom(always(({ url }) => to(other.url + url.slice(url.indexOf('/reports')))));
  expect(away.vendor.problem).toContain('redirects to another host');
  expect(other.requests).toEqual([]);
});

it('asks one host one thing at a time, and other hosts meanwhile', async () => {
  const other = await serve();
  const shared = await serve({
    intercept: () => vi.waitFor(() => void expect(other.requests).toHaveLength(1), 10_000),
  });
  const { vendors } = await run([
    { url: shared.url, reports: ['TR', 'DR'] },
    { url: `${shared.url}/`, database: 'Scopus' },
    { url: other.url, database: 'Nature' },
  ]);
  expect(vendors.map(({ state }) => state)).toEqual(['done', 'done', 'done']);
  expect(shared.requests.map(({ alongside }) => alongside)).toEqual([0, 0, 0]);
});

it('fills in from 5.0 what 5.1 lacks, and lets no second account replace the first', async () => {
  const [older, newer] = [await serve(), await serve({ lists: true, first: '2024-05' })];
  const { vendors } = await run([{ url: older.url }, { url: newer.url, release: '5.1' }, { url: older.url }]);
  expect([older.asked(), newer.asked()]).toEqual([['TR 2024-03 2024-04'], ['TR 2024-05 2024-05']]);
  expect(vendors[2].problem).toContain('one would replace the other');
});

it('stops in the middle of a wait, with what it has', async () => {
  const stopping = new AbortController();
  const { url } = await serve({
    intercept: ({ report }) => (report === 'DR' ? json(202, exception(1011)) : undefined),
  });
  const result = await fetchVendors({
    text: vendorsText({ url, reports: ['TR', 'DR'] }, { url, database: 'Scopus' }),
    name: 'v.yaml',
    environment: {},
    from: '2024-03',
    to: '2024-05',
    openLake,
    patience: { backoffMs: 600_000 },
    signal: stopping.signal,
    warn: () => setImmediate(() => stopping.abort()),
  });
  expect(result).toMatchObject({
    state: 'stopped',
    vendors: [{ reports: [{ loaded: SPRING }, { missing: SPRING }] }, { state: 'stopped' }],
  });
});
