import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { stringify } from 'yaml';
import { Browser } from '../../lib/harvest/browser.js';
import { Crawl } from '../../lib/harvest/crawl.js';
import { CrawlState } from '../../lib/harvest/crawl-state.js';
import { parseSite } from '../../lib/harvest/site.js';
import { termFinder } from '../../lib/text/terms.js';
import { carrel, startCarrel } from '../support/cli.js';

export const links = (...paths) => paths.map((path) => `<a href="${path}">link</a>`).join('');
export const reply = (status, headers, body) => (response) => response.writeHead(status, headers).end(body);
export const redirect = (location) => reply(302, { location });
export const html = (body) => reply(200, { 'content-type': 'text/html' }, body);

/** A loopback site for one test. A route is HTML, a handler, or a list of those for one request after another. */
export async function serve(routes) {
  const requests = [];
  const hits = (path) => requests.filter((request) => request.path === path);
  const server = createServer(({ url, headers }, response) => {
    const turns = [routes[url] ?? reply(404)].flat();
    const route = turns[hits(url).length] ?? turns.at(-1);
    requests.push({ path: url, headers, at: performance.now() });
    (typeof route === 'function' ? route : html(route))(response);
  });
  onTestFinished(() => server.close().closeAllConnections());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const paths = () => requests.map(({ path }) => path).sort();
  return { origin: `http://127.0.0.1:${server.address().port}`, routes, requests, hits, paths };
}

export const siteYaml = ({ origin }, settings = {}) =>
  stringify({
    start: `${origin}/`,
    pages: '/item/',
    intervalMs: 0,
    backoffMs: 1,
    fields: { title: 'h1' },
    ...settings,
  });

/** Crawls in this process, and writes no file. */
export async function crawl(server, settings) {
  const site = parseSite(siteYaml(server, settings), 'site.yaml');
  const [items, notes] = [[], []];
  const state = new CrawlState(site.start);
  const browser = new Browser(site, termFinder(), (note) => notes.push(note));
  const run = new Crawl(site, browser, state, (_, item) => item && items.push(item));
  await run.run();
  const short = (url) => url?.replace(server.origin, '');
  return {
    titles: items.map(({ title }) => title).sort(),
    broken: state.broken.map(({ url, reason, linkedFrom }) => [short(url), reason, short(linkedFrom)]).sort(),
    startFaults: run.startFaults().join('\n'),
    notes,
    ...state.counts,
    ...run.passedOver,
    written: items,
  };
}

/** Starts `carrel harvest site.yaml` as a child process, for a test to signal. */
export const startHarvest = (folder, ...args) => startCarrel(folder, ['harvest', 'site.yaml', ...args]);

export const harvest = (folder, ...args) => carrel(folder, ['harvest', 'site.yaml', ...args]);

export const itemsIn = (folder) =>
  readFileSync(join(folder, 'items.jsonl'), 'utf8')
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));
