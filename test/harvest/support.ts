import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join, resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, expect } from 'vitest';
import { stringify } from 'yaml';
import { Browser } from '../../lib/harvest/browser.js';
import { Crawl } from '../../lib/harvest/crawl.js';
import { CrawlState } from '../../lib/harvest/crawl-state.js';
import { parseSite } from '../../lib/harvest/site.js';
import { termFinder } from '../../lib/text/terms.js';

const servers = [];

afterAll(() => {
  for (const server of servers.splice(0)) server.close().closeAllConnections();
});

export const links = (...paths) => paths.map((path) => `<a href="${path}">link</a>`).join('');
export const reply = (status, headers, body) => (response) => response.writeHead(status, headers).end(body);
export const redirect = (location) => reply(302, { location });
export const html = (body) => reply(200, { 'content-type': 'text/html' }, body);

/** A loopback site. A route is HTML, a handler, or a list of those for one request after another. */
export async function serve(routes) {
  const requests = [];
  const hits = (path) => requests.filter((request) => request.path === path);
  const server = createServer(({ url, headers }, response) => {
    const turns = [routes[url] ?? reply(404)].flat();
    const route = turns[hits(url).length] ?? turns.at(-1);
    requests.push({ path: url, headers, at: performance.now() });
    (typeof route === 'function' ? route : html(route))(response);
  });
  servers.push(server);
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

/** Starts `carrel harvest site.yaml` without blocking the server, which is in this process. */
export function startHarvest(folder, ...args) {
  const child = spawn(process.execPath, [resolve('dist/carrel.js'), 'harvest', 'site.yaml', ...args], { cwd: folder });
  const ended = Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]).then(
    ([stdout, stderr, [code]]) => {
      expect(stderr).not.toMatch(/^\s+at .*:\d+/m);
      return { code, stdout, stderr };
    },
  );
  return { child, ended };
}

export const harvest = (folder, ...args) => startHarvest(folder, ...args).ended;

export const itemsIn = (folder) =>
  readFileSync(join(folder, 'items.jsonl'), 'utf8')
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));
