import { expect, it } from 'vitest';
import { Block } from '../../lib/log/block.js';
import { Unwrapper } from '../../lib/url/unwrap.js';
import { catalog } from '../support/lake.js';

const PROXY = 'proxy.example.edu';
const JSTOR = 'https://www.jstor.org/stable/1?a=b';
const WRAPPED = '/https/www.jstor.org/stable/1?a=b';

function unwrapped(url, { proxyHosts = [], server = '', isCollection = false } = {}) {
  const { origin, rest, viaLogin } = new Unwrapper(proxyHosts, catalog, isCollection).unwrap(url, server);
  return [origin.text + rest, viaLogin];
}

it.each([
  [WRAPPED, {}, JSTOR],
  [WRAPPED, { server: PROXY }, JSTOR],
  [WRAPPED, { proxyHosts: [PROXY] }, JSTOR],
  [`https://${PROXY}${WRAPPED}`, {}, JSTOR],
  [`/https/${PROXY}${WRAPPED}`, {}, JSTOR],
  ['/https/WWW.JSTOR.ORG:443/stable/1?a=b', {}, JSTOR],
  ['/https/www.jstor.org', {}, 'https://www.jstor.org'],
  ['/http/db.example.com:8080/a', {}, 'http://db.example.com:8080/a'],
  [`https://${PROXY}/http/db.example.com/a`, { proxyHosts: [PROXY] }, 'http://db.example.com/a'],
])('%s with %j is a request for %s', (url, feed, meant) => {
  expect(unwrapped(url, feed)).toEqual([meant, false]);
});

it.each([
  [WRAPPED, { isCollection: true }],
  [`https://www.sciencedirect.com${WRAPPED}`, {}],
  [`https://db.example.com${WRAPPED}`, { proxyHosts: [PROXY] }],
  ['https://db.example.com/https/www.example.org/a', {}],
  ...['/http/index.html', '/https/readme.md', '/http/index.php/a', '/http/1.1/a', '/https/setup/a'].map((url) => [
    url,
    {},
  ]),
  ['https://db.example.com/form?url=https://www.example.org/', {}],
  ['https://db.example.com/format?qurl=https://www.example.org/', {}],
])('%s with %j is left as it is', (url, feed) => {
  expect(unwrapped(url, feed)).toEqual([url, false]);
});

it.each([`https://${PROXY}/form`, 'https://proxy.openathens.net/login'])('%s?qurl= is a login link', (link) => {
  for (const proxyHosts of [[], [PROXY]]) {
    expect(unwrapped(`${link}?qurl=${encodeURIComponent(JSTOR)}&x=1`, { proxyHosts })).toEqual([JSTOR, true]);
  }
});

it.each([
  [`https://${PROXY}${WRAPPED}`, 'www.jstor.org'],
  [`https://${PROXY}:8443/http/db.example.com/`, 'db.example.com'],
  [`https://www.sciencedirect.com${WRAPPED}`, 'www.sciencedirect.com'],
])('the referrer %s is on %s', (url, host) => {
  expect(new Unwrapper([], catalog).originAt(Block.of(url), { start: 0, end: url.length }).host).toBe(host);
});
