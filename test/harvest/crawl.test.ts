import { once } from 'node:events';
import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { retryAfterMs } from '../../lib/http/retry-after.js';
import { crawl, html, links, redirect, reply, serve } from './support.js';

const numbered = (count) => Array.from({ length: count }, (_, index) => `/item/${index}`);
const siteOf = (paths, route) => ({ '/': links(...paths), ...Object.fromEntries(paths.map((path) => [path, route])) });
const robots = (rules) => reply(200, { 'content-type': 'text/plain' }, rules);

describe('links', () => {
  it('fetches each URL once, names itself, and keeps to the origin and out of skip', async () => {
    const other = await serve({});
    const server = await serve({
      '/': links(
        '/item/1',
        '/item/1#a',
        '#top',
        '/login',
        '/?sort=a',
        'mailto:a@example.edu',
        'javascript:go()',
        'http://[',
      ),
      '/item/1': `<h1>One</h1><base href="/shelf/">${links('a', '/', `${other.origin}/item/9`)}`,
      '/shelf/a': `<noscript>${links('../item/2')}</noscript><meta http-equiv="Refresh" content="0; URL='/item/3'">`,
      '/item/2': '<h1>Two</h1>',
      '/item/3': '<h1>Three</h1>',
    });
    const result = await crawl(server, { skip: ['/login', '\\?sort='] });
    expect(result).toMatchObject({ titles: ['One', 'Three', 'Two'], broken: [] });
    expect(server.paths()).toEqual(['/', '/item/1', '/item/2', '/item/3', '/robots.txt', '/shelf/a']);
    expect(other.requests).toEqual([]);
    for (const { headers } of server.requests) expect(headers['user-agent']).toMatch(/^Carrel\/\d/);
  });

  it('writes an item once, under its last URL, however many redirects lead to it', async () => {
    const other = await serve({});
    const server = await serve({
      '/': links('/a', '/b', '/item/1', '/away', '/in', '/hide', '/moved', '/raw'),
      '/robots.txt': robots('User-agent: *\nDisallow: /private'),
      '/a': redirect('/item/1#x'),
      '/b': redirect('a'),
      '/item/1': '<h1>One</h1>',
      '/away': redirect(`${other.origin}/`),
      '/in': redirect('/login'),
      '/hide': redirect('/private'),
      '/moved': redirect('/gone'),
      '/raw': redirect(Buffer.from('/é').toString('latin1')),
      '/%C3%A9': 'Found',
    });
    const result = await crawl(server, { skip: '/login' });
    expect(result.written).toEqual([{ url: `${server.origin}/item/1`, title: 'One' }]);
    expect(result).toMatchObject({ leftSite: 2, disallowed: 1, broken: [['/gone', '404 Not Found', '/']] });
    expect(['/item/1', '/a', '/login', '/private'].map((path) => server.hits(path).length)).toEqual([1, 1, 0, 0]);
    expect(other.requests).toEqual([]);
  });

  it('lists loops and endless chains of redirects as broken', async () => {
    const chain = Array.from({ length: 20 }, (_, hop) => [`/hop/${hop}`, redirect(`/hop/${hop + 1}`)]);
    const server = await serve({
      '/': links('/a', '/self', '/hop/0'),
      '/a': redirect('/b'),
      '/b': redirect('/a'),
      '/self': redirect('/self'),
      ...Object.fromEntries(chain),
    });
    expect((await crawl(server)).broken).toEqual([
      ['/b', 'a loop of redirects', '/'],
      ['/hop/10', 'more than 10 redirects', '/'],
      ['/self', 'a loop of redirects', '/'],
    ]);
  });

  it('hangs up on a file that is not HTML', async () => {
    let closed: Promise<unknown> | undefined;
    const endless = (response) => {
      closed = once(response, 'close');
      response.writeHead(200, { 'content-type': 'application/pdf' }).write('%PDF-');
    };
    expect(await crawl(await serve(siteOf(['/item/1'], endless)))).toMatchObject({ files: 1, items: 0, broken: [] });
    await closed;
  });

  it('reads the charset from the header, the page or the settings', async () => {
    const latin = (text) => Buffer.from(text, 'latin1');
    const server = await serve({
      '/': links(...numbered(3)),
      '/item/0': reply(200, { 'content-type': 'text/html; charset="ISO-8859-1"' }, latin('<h1>Café</h1>')),
      '/item/1': html(latin('<meta charset="windows-1252"><h1>Crème</h1>')),
      '/item/2': '<h1>Ü</h1>',
    });
    expect((await crawl(server)).titles).toEqual(['Café', 'Crème', 'Ü']);
    server.routes['/item/2'] = html(latin('<h1>Ü</h1>'));
    expect((await crawl(server, { charset: 'latin1' })).titles).toEqual(['Café', 'Crème', 'Ü']);
  });
});

describe('robots.txt', () => {
  it("obeys each origin's own file, through a redirect, and the group that names Carrel", async () => {
    const first = await serve({
      ...siteOf(numbered(2), '<h1>First</h1>'),
      '/robots.txt': redirect('/rules'),
      '/rules': robots('\ufeffUser-agent: carrel\nDisallow: /item/\nAllow: /item/1\n\nUser-agent: *\nDisallow: /'),
    });
    const second = await serve(siteOf(numbered(2), '<h1>Second</h1>'));
    const result = await crawl(first, { start: [first.origin, second.origin] });
    expect(result).toMatchObject({ titles: ['First', 'Second', 'Second'], disallowed: 1 });
    expect(first.paths()).toEqual(['/', '/item/1', '/robots.txt', '/rules']);
  });

  it.each([
    ['fails', () => reply(503), '503'],
    ['hangs up', () => (response) => response.destroy(), 'could not be read'],
    ['lies on another origin', (other) => redirect(`${other.origin}/robots.txt`), 'not in start'],
  ])('fetches nothing if it %s', async (_, route, reason) => {
    const other = await serve({});
    const server = await serve({ '/': 'Home', '/robots.txt': route(other) });
    expect((await crawl(server)).startFaults).toContain(reason);
    expect([...server.hits('/'), ...other.requests]).toEqual([]);
  });
});

describe('pace', () => {
  // A busy machine can only delay a request, so the nth may not arrive before n intervals have passed.
  const expectPaced = (requests, since, intervalMs) => {
    for (const [index, { at }] of requests.entries()) expect(at - since).toBeGreaterThanOrEqual(index * intervalMs);
  };

  it('spaces the starts of all workers, retries included', async () => {
    const server = await serve(siteOf(numbered(4), [reply(500), '<h1>x</h1>']));
    const since = performance.now();
    await crawl(server, { intervalMs: 60 });
    expect(server.requests).toHaveLength(10);
    expectPaced(server.requests, since, 60);
  });

  it('slows to Crawl-delay', async () => {
    const server = await serve({
      ...siteOf(numbered(3), 'x'),
      '/robots.txt': robots('User-agent: *\nCrawl-delay: 0.15'),
    });
    expect((await crawl(server)).notes).toEqual([expect.stringContaining('0.15 s between requests')]);
    expectPaced(server.requests, server.requests[0].at, 150);
  });

  it('has as many requests in flight as concurrency, and no more', async () => {
    const waiting = [];
    const batches = [];
    const gather = (response) => {
      if (waiting.push(response) !== 3) return;
      setTimeout(() => {
        batches.push(waiting.length);
        waiting.splice(0).forEach(html('x'));
      }, 50);
    };
    await crawl(await serve(siteOf(numbered(9), gather)), { concurrency: 3 });
    expect(batches).toEqual([3, 3, 3]);
  });

  it('holds back every worker for Retry-After', async () => {
    const server = await serve({
      '/': links('/item/0', '/slow'),
      '/item/0': [reply(429, { 'retry-after': '1' }), '<h1>Zero</h1>'],
      '/slow': (response) => setTimeout(html(links('/item/1')), 300, response),
      '/item/1': '<h1>One</h1>',
    });
    expect((await crawl(server)).titles).toEqual(['One', 'Zero']);
    const [refused, retried] = server.hits('/item/0');
    for (const { at } of [retried, ...server.hits('/item/1')]) expect(at - refused.at).toBeGreaterThanOrEqual(1000);
  });

  it('stops when Retry-After asks for more than an hour', async () => {
    const server = await serve(siteOf(numbered(5), reply(503, { 'retry-after': '86400' })));
    await expect(crawl(server, { concurrency: 1 })).rejects.toThrow('a pause of 86400 s');
    expect(server.paths()).toEqual(['/', '/item/0', '/robots.txt']);
  });

  it.each([
    [{ 'retry-after': '120' }, 120_000],
    [{ 'retry-after': 'Tue, 12 Mar 2024 09:00:30 GMT' }, 30_000],
    [{ 'retry-after': 'Tue Mar 12 09:00:30 2024' }, 30_000],
    [{ 'retry-after': 'Tue, 12 Mar 2024 08:00:30 GMT', date: 'Tue, 12 Mar 2024 08:00:20 GMT' }, 10_000],
    [{ 'retry-after': 'Mon, 11 Mar 2024 09:00:00 GMT' }, 0],
    [{ 'retry-after': 'soon' }, undefined],
    [{}, undefined],
  ])('reads %j as %s ms', (headers, wait) => {
    expect(retryAfterMs(new Headers(headers), Date.parse('2024-03-12T09:00:00Z'))).toBe(wait);
  });
});

describe('failures and limits', () => {
  it('retries resets, 429 and 5xx with growing waits, and never a 404', async () => {
    const server = await serve({
      '/': links(...numbered(4)),
      '/item/0': [(response) => response.destroy(), '<h1>Reset</h1>'],
      '/item/1': [reply(429), '<h1>Throttled</h1>'],
      '/item/2': reply(502),
    });
    const { titles, broken } = await crawl(server, { retries: 2, backoffMs: 100 });
    expect(titles).toEqual(['Reset', 'Throttled']);
    expect(broken).toEqual([
      ['/item/2', '502 Bad Gateway', '/'],
      ['/item/3', '404 Not Found', '/'],
    ]);
    expect(numbered(4).map((path) => server.hits(path).length)).toEqual([2, 2, 3, 1]);
    const [first, second, third] = server.hits('/item/2').map(({ at }) => at);
    expect(second - first).toBeGreaterThan(95);
    expect(third - second).toBeGreaterThan(195);
  });

  it('gives up on a site that only ever throttles', async () => {
    const { broken } = await crawl(await serve(siteOf(numbered(4), reply(429))), { retries: 2, backoffMs: 10 });
    expect(broken).toEqual(numbered(4).map((path) => [path, '429 Too Many Requests', '/']));
  });

  it('times out on a body that never ends, and tries again', async () => {
    const server = await serve({ '/': (response) => response.writeHead(200).write('<h1>') });
    const { broken } = await crawl(server, { timeoutMs: 1000, retries: 1 });
    expect(broken).toEqual([['/', 'timed out after 1000 ms (timeoutMs)', undefined]]);
    expect(server.hits('/')).toHaveLength(2);
  });

  it('counts bytes after decompression', async () => {
    const packed = (size) => reply(200, { 'content-encoding': 'gzip' }, gzipSync('<h1>Fits</h1>'.padEnd(size)));
    const server = await serve({ '/': links(...numbered(2)), '/item/0': packed(10_000), '/item/1': packed(10_001) });
    expect(await crawl(server, { maxBytes: 10_000 })).toMatchObject({
      titles: ['Fits'],
      broken: [['/item/1', 'larger than 10000 bytes (maxBytes)', '/']],
    });
    expect(server.hits('/item/1')).toHaveLength(1);
  });

  it('stops at maxPages', async () => {
    const server = await serve(siteOf(numbered(10), '<h1>x</h1>'));
    expect(await crawl(server, { maxPages: 4 })).toMatchObject({ items: 3, overLimit: 7 });
    expect(server.requests).toHaveLength(5);
  });
});
