import { expect, it, onTestFinished } from 'vitest';
import { Crossref, intervalOf } from '../../../lib/reference/works/crossref.js';
import { lookUp } from '../../../lib/reference/works/look-up.js';
import { anyWork, article, errorPage, invalid, startCrossref } from '../../support/crossref.js';

const dois = (count, suffix = '') => Array.from({ length: count }, (_, index) => `10.5555/${100 + index}${suffix}`);
const PII = 's0999001121000011';

async function ask(ids, behaviour, timeoutMs = 20_000) {
  const { api, requests, stop } = await startCrossref(behaviour);
  onTestFinished(stop);
  const patience = { retries: 1, backoffMs: 1, timeoutMs };
  const result = { found: [], missing: [], failed: [], error: undefined, requests };
  try {
    for await (const outcome of lookUp(new Crossref({ api, mailto: 'a@example.edu', patience }, () => {}), ids)) {
      if (outcome.failedId) result.failed.push(outcome.failedId);
      for (const [id, work] of outcome.works ?? []) result[work ? 'found' : 'missing'].push(id);
    }
  } catch (error) {
    result.error = error.message;
  }
  return result;
}

it('asks in sorted batches of one kind, and singly for a DOI with a comma', async () => {
  const odd = ['10.5555/a,b', '10.5555/none,', '10.5555/(sici)1:2<3::a+b>2.0.co;2-#'];
  const { found, missing, requests } = await ask([PII, ...odd, ...dois(70).reverse()], {
    find: (id) => (id.includes('none') ? undefined : anyWork(id.toUpperCase())),
  });
  expect([found.length, missing]).toEqual([73, ['10.5555/none,']]);
  expect(requests.map(({ ids }) => ids.length)).toEqual([1, 1, 1, 50, 21]);
  expect(requests[3].ids).toEqual([odd[2], ...dois(70).slice(21)]);
});

it('keeps URLs short', async () => {
  const { found, requests } = await ask(dois(50, ';'.repeat(200)));
  expect(found).toHaveLength(50);
  expect(Math.max(...requests.map(({ url }) => url.length))).toBeLessThan(4096);
});

it('takes no work that does not list the PII, or that has another DOI', async () => {
  const find = () => article('10.5555/other', { 'alternative-id': ['S0999001121000029'] });
  expect(await ask([PII, '10.5555/a', '10.5555/a,b'], { find })).toMatchObject({
    found: [],
    missing: [PII, '10.5555/a'],
    failed: ['10.5555/a,b'],
  });
});

it('does not take a full page for a miss', async () => {
  const find = (id) => Array(3).fill(article(id));
  expect((await ask(dois(50), { find })).found).toHaveLength(50);
});

it('follows a DOI that was merged into another', async () => {
  const intercept = ({ ids }) => (ids[0].includes(',') ? errorPage(301, { location: '/works/10.5555/b' }) : undefined);
  expect((await ask(['10.5555/a,b'], { intercept })).found).toEqual(['10.5555/a,b']);
});

it.each([
  ['400', invalid('doi-not-valid'), 0],
  ['400', invalid('doi-not-valid'), 49],
  ['500', errorPage(500), 0],
  ['500', errorPage(500), 49],
])('loses one DOI alone to a %s (%#)', async (_, answer, index) => {
  const bad = dois(50)[index];
  const result = await ask(dois(60), { intercept: ({ ids }) => (ids.includes(bad) ? answer : undefined) });
  expect(result).toMatchObject({ found: { length: 59 }, missing: [], failed: [bad], error: undefined });
});

it.each([
  ['429', errorPage(429)],
  ['503', errorPage(503)],
  ['a page of HTML', errorPage(200)],
])('gets over %s', async (_, answer) => {
  const { found } = await ask(dois(5), { intercept: (_, count) => (count === 1 ? answer : undefined) });
  expect(found).toHaveLength(5);
});

it.each([
  ['403 Forbidden', errorPage(403)],
  ['404 Not Found', errorPage(404)],
  ['429 Too Many', errorPage(429)],
  ['500 Internal', errorPage(500)],
  ['400 Bad', invalid('unknown-parameter')],
  ["not Crossref's JSON", errorPage(200)],
  ["not Crossref's JSON", { status: 200, body: '{"message":{"items":[' }],
  ['pause of 86400 s', errorPage(429, { 'retry-after': '86400' })],
  ['redirects to', errorPage(302, { location: 'http://127.0.0.1:9/login' })],
])('soon gives up on %s, and takes it for no miss', async (reason, answer) => {
  const result = await ask(dois(200), { intercept: () => answer });
  expect(result).toMatchObject({ found: [], missing: [], error: expect.stringContaining(reason) });
  expect(result.error).not.toMatch(/5555|example\.edu/);
  expect(result.requests.length).toBeLessThan(50);
});

it('gives up on a server that never answers', async () => {
  const result = await ask(dois(9), { intercept: () => new Promise(() => {}) }, 20);
  expect(result).toMatchObject({ missing: [], error: expect.stringContaining('timed out') });
});

it('waits as the rate headers and Retry-After ask', async () => {
  const intercept = (_, count) => (count === 2 ? errorPage(429, { 'retry-after': '0.3' }) : undefined);
  const [first, second, third] = (await ask(dois(60), { intercept, perSecond: 10 })).requests.map(({ at }) => at);
  expect(second - first).toBeGreaterThanOrEqual(100);
  expect(third - second).toBeGreaterThanOrEqual(300);
});

it.each([
  [{ 'x-rate-limit-limit': '5', 'x-rate-limit-interval': '2s' }, 400],
  [{ 'x-rate-limit-limit': '30', 'x-rate-limit-interval': '1m' }, 2000],
  [{ 'x-rate-limit-limit': '0' }, 334],
  [{}, 334],
])('reads the rate %j', (headers, ms) => expect(intervalOf(new Headers(headers))).toBe(ms));
