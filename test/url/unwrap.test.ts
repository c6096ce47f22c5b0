import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { parseConfig } from '../../lib/config/schema.js';
import { explainer } from '../../lib/pipeline/scan/explain.js';
import { itGives } from '../support/cases.js';
import { catalog, oneFeed } from '../support/lake.js';
import { line } from '../support/logs.js';

const PROXY = 'libproxy.example.edu';
const LOGIN = `https://${PROXY}/login`;
const TARGET = 'https://db.example.com/find?a=1&b=2';
const proxied = { proxyHosts: [PROXY] };

const explainWith = (feed) => explainer(parseConfig(oneFeed(feed), 'carrel.yaml').feeds[0], catalog);
const ezp = (url) => `ezp.2${Buffer.from(url).toString('base64').replaceAll('/', '.').replaceAll('=', '-')}`;

const shared = readFileSync('test/cases/unwrap.jsonl', 'utf8')
  .trim()
  .split('\n')
  .map((text) => JSON.parse(text))
  .map((each) => [each.input, each.expect]);

const logins = [
  `${LOGIN}?URL=${TARGET}`,
  `${LOGIN}/?url=${TARGET}`,
  `${LOGIN}/saml?auth=x&url=${TARGET}`,
  `${LOGIN}?auth=x&amp;url=${TARGET.replace('&', '&amp;')}`,
  `${LOGIN}?url=${encodeURIComponent(TARGET)}`,
  `${LOGIN}?url=${encodeURIComponent(encodeURIComponent(TARGET))}`,
  `${LOGIN}?url=${ezp(TARGET)}`,
  `${LOGIN}?url=${TARGET}#top`,
  `${LOGIN}?returnurl=https://other.example.org/&url=${TARGET}`,
  `${LOGIN}?QURL=${encodeURIComponent(TARGET)}&auth=x`,
  `${LOGIN}?url=${LOGIN}?qurl=${encodeURIComponent(`${LOGIN}?url=${TARGET}`)}`,
  `${LOGIN}?url=https://db-example-com.${PROXY}/find?a=1&b=2`,
  `${LOGIN}?url=HTTPS://DB.EXAMPLE.COM:443/find?a=1&b=2`,
  `http://login.${PROXY}:2048/login?url=${TARGET}`,
  `https://${PROXY.toUpperCase()}/connect?session=s1&qurl=${encodeURIComponent(TARGET)}`,
  `https://${PROXY}/wamvalidate?url=${TARGET}`,
  `https://go.openathens.net/redirector/example.edu?URL=${encodeURIComponent(TARGET)}&x=1`,
].map((url) => [url, { url: TARGET, host: 'db.example.com', via_login: true }]);

const hosts = [
  [`www.jstor.org.${PROXY}`, 'www.jstor.org'],
  [`www.jstor.org.${PROXY}:2048`, 'www.jstor.org'],
  [`0-www.jstor.org.${PROXY}`, 'www.jstor.org'],
  [`p8443-www-jstor-org.${PROXY}`, 'www.jstor.org'],
  [`WWW-JSTOR-ORG.${PROXY.toUpperCase()}`, 'www.jstor.org'],
  [`my-db.example.com.${PROXY}`, 'my-db.example.com'],
  [`ac-els-cdn-com.${PROXY}`, 'ac.els-cdn.com'],
  [`my-db-example-com.${PROXY}`, 'my.db.example.com'],
  ['www-jstor-org.eu1.proxy.openathens.net', 'www.jstor.org'],
  ['www.jstor.org.campus.idm.oclc.org', 'www.jstor.org'],
  [`login.${PROXY}`, `login.${PROXY}`],
  [`www.not${PROXY}`, `www.not${PROXY}`],
  ['0-day.example.com', '0-day.example.com'],
].map(([host, real]) => [`https://${host}/a`, { url: `https://${real}/a`, host: real, via_login: false }]);

const others = [
  [`${LOGIN}?url=${ezp('https://db.example.com/a???>')}`, { url: 'https://db.example.com/a???>' }],
  [
    `${LOGIN}?qurl=https%3A%2F%2Fdb.example.com%2Fa%2520b%3Fq%3D50%+x%E9`,
    { url: 'https://db.example.com/a%20b?q=50%+x%E9' },
  ],
  [`${LOGIN}?url=https://db.example.com/a%20b?q=x%26y`, { url: 'https://db.example.com/a%20b?q=x%26y' }],
  [`${LOGIN}?url=https://db.example.com/logo.png`, { asset: true }],
  [`${LOGIN}?url=`, { host: PROXY, via_login: false }],
  [`https://${PROXY}/loginhelp?url=${TARGET}`, { host: PROXY, via_login: false }],
  [`https://www-nature-com.${PROXY}/login?url=${TARGET}`, { host: 'www.nature.com', via_login: false }],
  ['http://DB.example.com:8080/A%2fb?Q=X', { url: 'http://db.example.com:8080/A%2fb?Q=X', host: 'db.example.com' }],
  ['http://db.example.com:443/a', { url: 'http://db.example.com:443/a' }],
  ['https://db.example.com:443?a=/b', { url: 'https://db.example.com?a=/b', host: 'db.example.com' }],
  ['https://www.lib.ox.ac.uk/', { domain: 'ox.ac.uk', site: 'lib.ox.ac' }],
  ['https://my_db.example.com/', { domain: 'example.com', site: 'mydb.example' }],
  ['https://www2.example.com/', { site: 'www2.example' }],
];

const cases = [...shared, ...logins, ...hosts, ...others];

describe('with proxyHosts, explain', () => {
  const explain = explainWith(proxied);
  it.each(cases)('unwraps %s', (url, expected) => {
    expect(explain(url)).toMatchObject(expected);
  });
});

describe('with proxyHosts, ingest', () => {
  const ingestCase = ([url, { asset, ...columns }]) => [
    `unwraps ${url}`,
    { feed: proxied, log: [line({ url })], ...(asset ? { outcomes: { asset: 1 } } : { rows: [columns] }) },
  ];
  itGives({
    ...Object.fromEntries(cases.map(ingestCase)),
    "drops the proxy's suffix from a referrer": {
      feed: proxied,
      log: [line({ referrer: `https://www-jstor-org.${PROXY}/stable/1` })],
      rows: [{ referrer_host: 'www.jstor.org' }],
    },
    "unwraps a login that is logged as a path on the proxy's host": {
      feed: { ...proxied, host: PROXY },
      log: [line({ url: `/login?url=${TARGET}` })],
      rows: [{ url: TARGET, via_login: true, served: false }],
    },
  });
});

describe('without proxyHosts', () => {
  const explain = explainWith({});

  it.each(['login', 'connect'])('any /%s with an absolute target is a login', (path) => {
    expect(explain(`https://any.example.org/${path}?url=${TARGET}`)).toMatchObject({ url: TARGET, via_login: true });
  });

  it('a login with a relative target is a page of its own site', () => {
    expect(explain('https://any.example.org/login?url=/a')).toMatchObject({
      host: 'any.example.org',
      via_login: false,
    });
  });

  it("a hosted proxy's suffix is dropped, and no other", () => {
    expect(explain('https://www-jstor-org.campus.idm.oclc.org/').host).toBe('www.jstor.org');
    expect(explain(`https://www-jstor-org.${PROXY}/`).host).toBe(`www-jstor-org.${PROXY}`);
  });
});
