import { join } from 'node:path';
import { afterEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { ConfigFiles } from '../../lib/api/config-files.js';
import { LocalBackend } from '../../lib/api/local/local-backend.js';
import { QueryError } from '../../lib/base/errors.js';
import { allRows } from '../../lib/query/engine.js';
import { lastFinishedMonth } from '../../lib/reference/sushi/months.js';
import { deadlinesWithin, refresh } from '../../lib/refresh/refresh.js';
import { errorPage, startCrossref } from '../support/crossref.js';
import { folderWith } from '../support/folders.js';
import { FULL, line, text } from '../support/logs.js';
import { ANY_SECRET, startSushi, vendorsText } from '../support/sushi.js';

const MONTH = lastFinishedMonth(Date.now());
const BOTH = { schedule: 'weekly', vendors: 'carrel/vendors', mailto: 'library@example.edu' };
const NEVER = new Promise(() => {});
// Crossref is asked for 50 at a time.
const log = Array.from({ length: 60 }, (_, item) =>
  line({
    at: `2024-03-12T12:${String(item).padStart(2, '0')}:00Z`,
    url: `https://onlinelibrary.wiley.com/doi/pdf/10.1002/t.${item}`,
  }),
);

afterEach(() => vi.restoreAllMocks());

async function started(start, options) {
  const server = await start(options);
  onTestFinished(server.stop);
  return server;
}
const vendor = (options = {}) => started(startSushi, { first: MONTH, lists: true, ...options });

/** A local lake in the place of a stack. A test ends a share of the run's time with `timeUp`, so no clock is involved. */
async function place({ isEmpty = false } = {}) {
  const folder = folderWith({ 'carrel.yaml': JSON.stringify({ feeds: { a: { format: FULL } } }), 'a.log': text(log) });
  const quiet = { warn() {}, progress() {} };
  const configs = new ConfigFiles(join(folder, 'carrel.yaml'), quiet.warn);
  const backend = new LocalBackend(join(folder, 'lake'), { ...quiet, configs, guard: (engine) => engine });
  await backend.create();
  if (!isEmpty) await backend.ingest([{ path: join(folder, 'a.log'), name: 'a.log', bytes: text(log).length }], {});
  const deadlines = new Map();
  const deadlineAt = (share) => deadlines.get(share) ?? deadlines.set(share, new AbortController()).get(share);

  async function run(settings, { secret = '', crossrefApi = 'http://127.0.0.1:9', query = undefined, ...more } = {}) {
    deadlines.clear();
    const [outcomes, pages] = [{}, {}];
    const failed = await backend.read(({ engine, store, config, settings: viewSettings }) =>
      refresh(
        {
          sources: {
            engine: query ? { dialect: engine.dialect, query } : engine,
            lake: store,
            config: { ...config, refresh: settings },
            settings: viewSettings(),
          },
          references: (table, change) => backend.changeReferences((_, references) => references(table, change)),
          crossrefApi,
          readSecret: async () => secret,
          writePage: async (page, html) => Object.assign(pages, { [page]: html }),
          report: (outcome) => Object.assign(outcomes, { [outcome.task]: outcome }),
          ...more,
        },
        (share) => deadlineAt(share).signal,
      ),
    );
    return { failed, outcomes, pages: Object.keys(pages).sort() };
  }
  return {
    run,
    rows: (sql) => backend.read(({ engine }) => allRows(engine, sql), []),
    timeUp(share) {
      deadlineAt(share).abort();
      return NEVER;
    },
  };
}

const PAGES = ['dashboard', 'report'];

it('writes only the pages unless it is told of more, also for a lake without logs', async () => {
  const { failed, outcomes, pages } = await (await place({ isEmpty: true })).run({ schedule: 'daily' });
  expect({ failed, pages, tasks: Object.keys(outcomes).sort() }).toEqual({ failed: [], pages: PAGES, tasks: PAGES });
});

describe('when the time runs out', () => {
  it('keeps what it has, writes the pages, fails nothing, and goes on at the next run', async () => {
    const { run, rows, timeUp } = await place();
    const crossref = await started(startCrossref, { intercept: (_, turn) => (turn === 2 ? timeUp(0.25) : undefined) });
    const sushi = await vendor({ intercept: (_, turn) => (turn === 2 ? timeUp(0.5) : undefined) });
    const given = {
      crossrefApi: crossref.api,
      secret: vendorsText({ url: sushi.url, release: '5.1', reports: ['TR', 'DR'] }),
    };

    expect(await run(BOTH, given)).toMatchObject({
      failed: [],
      pages: PAGES,
      outcomes: {
        crossref: { state: 'stopped', counts: { found: 50, left: 10 } },
        vendors: {
          state: 'stopped',
          counts: { months: 1 },
          notes: expect.arrayContaining(['JSTOR: the time ran out.']),
        },
      },
    });
    expect((await run(BOTH, given)).outcomes).toMatchObject({
      crossref: { state: 'done', counts: { found: 10, left: 0 } },
      vendors: { state: 'done', counts: { months: 1 } },
    });
    expect(sushi.asked().map((asked) => asked.slice(0, 2))).toEqual(['TR', 'DR', 'DR']);
    expect(await rows('SELECT count(*) AS works FROM works WHERE found')).toEqual([{ works: 60 }]);
  });

  it('fails a task that stored nothing, as it might never get further', async () => {
    const { run, timeUp } = await place();
    const crossref = await started(startCrossref, { intercept: () => timeUp(0.25) });
    const sushi = await vendor({ intercept: () => timeUp(0.5) });
    const result = await run(BOTH, { crossrefApi: crossref.api, secret: vendorsText({ url: sushi.url }) });
    expect(result).toMatchObject({ failed: ['crossref', 'vendors'], pages: PAGES });
  });

  it("cancels the pages' queries, and replaces no page", async () => {
    const { run, timeUp } = await place({ isEmpty: true });
    async function query(_, signal) {
      void timeUp(0.95);
      throw signal.aborted ? new QueryError('The query was cancelled.') : new Error('It ran on.');
    }
    const { failed, outcomes, pages } = await run({ schedule: 'daily' }, { query });
    expect({ failed: failed.sort(), pages }).toEqual({ failed: PAGES, pages: [] });
    expect(outcomes.report.notes[0]).toContain('time ran out');
  });

  it("counts each deadline from the run's start", () => {
    const now = vi.spyOn(performance, 'now').mockReturnValue(5000);
    const timeout = vi.spyOn(AbortSignal, 'timeout');
    const deadline = deadlinesWithin(900_000);
    now.mockReturnValue(305_000);
    for (const share of [0.25, 0.5]) deadline(share);
    expect(timeout.mock.calls).toEqual([[0], [150_000]]);
  });
});

describe('a failure stops no other task', () => {
  it("Crossref's, or a page's", async () => {
    const crossref = await started(startCrossref, { intercept: () => errorPage(403) });
    const secret = vendorsText({ url: (await vendor()).url });
    async function writePage(page) {
      if (page === 'dashboard') throw new Error('Refused.');
    }
    const { failed, outcomes } = await (await place()).run(BOTH, { crossrefApi: crossref.api, secret, writePage });
    expect(failed).toEqual(['crossref', 'dashboard']);
    expect(outcomes).toMatchObject({ vendors: { state: 'done' }, report: { state: 'done' } });
  });

  const denied = Object.assign(new Error('No.'), { name: 'AccessDeniedException' });
  it.each([
    [
      'a secret that is missing',
      { readSecret: () => Promise.reject(denied) },
      /refresh\.vendors: the secret carrel\/vendors cannot/,
    ],
    [
      'a secret that is no vendors file',
      { secret: '{"apiKey":"beluga"}' },
      /^The secret carrel\/vendors: write "vendors:"/,
    ],
  ])('that of %s', async (_, given, message) => {
    const { run } = await place({ isEmpty: true });
    const { failed, outcomes, pages } = await run({ ...BOTH, mailto: undefined }, given);
    expect({ failed, pages }).toEqual({ failed: ['vendors'], pages: PAGES });
    expect(outcomes.vendors.error.message).toMatch(message);
    expect(outcomes.vendors.error.message).not.toMatch(ANY_SECRET);
  });
});

it("sends no vendor a value from the function's environment", async () => {
  const sushi = await vendor();
  const secret = vendorsText({ url: sushi.url, apiKey: `\${AWS_SECRET_ACCESS_KEY}` });
  const { failed } = await (await place({ isEmpty: true })).run({ ...BOTH, mailto: undefined }, { secret });
  expect({ failed, requests: sushi.requests }).toEqual({ failed: ['vendors'], requests: [] });
});
