import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { parse } from 'yaml';
import { carrel } from '../support/cli.js';
import { folderWith } from '../support/folders.js';
import { ingestCases } from '../support/lake.js';
import { succeed } from '../support/library.js';
import { after, BROWSER, line, stamp } from '../support/logs.js';

async function initialised(log) {
  const folder = folderWith({ 'access.log': log });
  const { stdout } = await succeed(folder, 'init', 'access.log');
  const yaml = readFileSync(join(folder, 'carrel.yaml'), 'utf8');
  // The test's lake has a format of its own, which must not stand in for one that init left out.
  return { folder, log, stdout, yaml, feed: { format: undefined, ...Object.values(parse(yaml).feeds)[0] } };
}

const ITEM = '/items/show/12';
const PDF = 'https://www.jstor.org/stable/pdf/11.pdf';
const SAYS_NO_ZONE = "says nothing of your library's zone";

it('writes settings that read each kind of log, and takes no zone from a format that is always in UTC', async () => {
  const w3c = await initialised([
    '#Fields: date time c-ip cs-method cs-uri-stem sc-status',
    `2024-03-12 09:00:00 192.0.2.1 GET ${ITEM} 200`,
    '#Fields: date time cs-method cs-uri-stem sc-status c-ip',
    `2024-03-12 09:01:00 GET ${ITEM} 200 192.0.2.2`,
  ]);
  const balancer = await initialised([
    `https 2024-03-12T09:00:00.000000Z app/site/50dc 192.0.2.1:2817 10.0.0.1:80 0.001 0.002 0.000 200 200 34 366 "GET https://digital.example.edu:443${ITEM} HTTP/1.1" "${BROWSER}" - -`,
  ]);
  const squid = await initialised([
    `1710234000.000 12 192.0.2.1 TCP_MISS/200 512 GET ${PDF} ann HIER_DIRECT/198.51.100.1 text/html`,
  ]);
  const request = { remote_addr: '192.0.2.1', request: 'GET /stable/pdf/11.pdf HTTP/1.1', status: 200 };
  const json = await initialised([
    JSON.stringify({ ...request, time_iso8601: '2024-03-12T09:00:00+09:00', host: 'www-jstor-org.proxy.example.edu' }),
  ]);
  const wrapped = await initialised([line({ url: '/https/www.jstor.org/stable/pdf/11.pdf' })]);

  expect(w3c.feed).toMatchObject({ profile: 'collection', format: undefined });
  expect(balancer.feed).toMatchObject({ profile: 'collection', format: 'alb' });
  expect(squid.feed).toMatchObject({ profile: 'proxy', format: 'squid' });
  expect(json.feed).toMatchObject({ profile: 'proxy', format: 'json', proxyHosts: ['proxy.example.edu'] });
  expect(wrapped.feed.profile).toBe('proxy');
  for (const { stdout } of [w3c, balancer, squid]) {
    expect(stdout).toContain(SAYS_NO_ZONE);
    expect(stdout).not.toContain('LogFormat');
  }
  expect(json.stdout).toContain("A guess from the log's offset");

  const resultOf = await ingestCases([w3c, balancer, squid, json]);
  expect(resultOf(w3c).requests).toMatchObject([{ item_id: '12' }, { item_id: '12' }]);
  expect(resultOf(balancer).requests).toMatchObject([{ item_id: '12' }]);
  for (const proxy of [squid, json]) expect(resultOf(proxy).requests).toMatchObject([{ database_name: 'JSTOR' }]);
});

it('offers logTimezone for times without an offset', async () => {
  const { stdout, yaml } = await initialised([
    JSON.stringify({ time: '2024-03-12 23:30:00', ip: '192.0.2.1', uri: ITEM }),
  ]);
  expect(stdout).toContain(`no offset, so it ${SAYS_NO_ZONE}`);
  expect(yaml).toContain('# logTimezone:');
  expect(parse(yaml).since).toBe('2024-03-12');
});

it('lists both layouts of a log that has two', async () => {
  const two = await initialised(
    [0, 1, 2, 3].map(
      (at) => (at % 2 ? 'proxy.example.edu ' : '') + line({ at: after(at * 60), user: `u10${at}`, url: PDF }),
    ),
  );
  expect(two.feed.format).toHaveLength(2);
  expect((await ingestCases([two]))(two).outcomes).toEqual({ kept: 4 });
});

it('asks which column is the user, shows no value, and reads the log once a line is chosen', async () => {
  const readers = ['annlee wombat', 'bobray numbat', 'annlee numbat', 'bobray wombat'];
  const { folder, stdout, yaml, feed } = await initialised(
    readers.map((names, at) => `192.0.2.${at + 1} ${names} ${stamp(after(at))} "GET ${PDF} HTTP/1.1" 200 5`),
  );
  expect(feed.format).toBeUndefined();
  expect(stdout).toMatch(/Format: not settled.*field 2: .*Choose a format line/s);
  expect(yaml).toMatch(/# +field 2: .*# +field 3: .*# format: '.*# format: '/s);
  expect(stdout + yaml).not.toMatch(/annlee|wombat|192\.0\.2\.1/);
  expect((await carrel(folder, ['ingest', 'access.log'])).code).toBe(1);
  writeFileSync(join(folder, 'carrel.yaml'), yaml.replace('# format:', 'format:'));
  expect((await succeed(folder, 'ingest', 'access.log')).stdout).toContain('JSTOR');
});
