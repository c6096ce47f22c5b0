import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, it } from 'vitest';
import { loadConfig } from '../../lib/config/load.js';
import { zonesWith } from '../../lib/config/zone-guess.js';
import { carrel, carrelJson } from '../support/cli.js';
import { folderWith } from '../support/folders.js';
import { succeed } from '../support/library.js';
import { COMMON, gzip, stamp } from '../support/logs.js';

const configIn = (folder) => loadConfig(join(folder, 'carrel.yaml'));

it("finds the sample proxy's zone, first day and host", async () => {
  const folder = folderWith();
  expect((await succeed(folder, 'init', resolve('sample-logs/logs/ezproxy'))).stdout).not.toContain('cannot give');
  expect(configIn(folder)).toMatchObject({
    timezone: 'America/New_York',
    since: '2025-10-01',
    feeds: [{ profile: 'proxy', proxyHosts: ['libproxy.example.edu'] }],
  });
});

it('takes a log of paths for a collection', async () => {
  const folder = folderWith();
  await succeed(folder, 'init', resolve('sample-logs/logs/portal/access.log'));
  expect(configIn(folder).feeds).toMatchObject([{ profile: 'collection', proxyHosts: [] }]);
});

it('says what a bare format cannot give, names no reader, writes a config that reads the log, and never overwrites', async () => {
  const urls = [
    'https://www-jstor-org.proxy.example.edu/stable/11',
    'https://www.nature.com/login?url=https://idp.example.org/',
  ];
  const lines = urls.map(
    (url) => `198.51.100.77 - - ${stamp('2024-03-11T17:00:00Z', 480)} "GET ${url} HTTP/1.1" 200 5`,
  );
  const folder = folderWith({ 'a.gz': gzip(lines) });
  const { stdout } = await succeed(folder, 'init', 'a.gz');
  const written = readFileSync(join(folder, 'carrel.yaml'), 'utf8');
  expect(stdout).toMatch(
    /no user, so there are no patron groups.*no user agent, so there is no bot filter.*LogFormat %h/s,
  );
  expect(stdout + written).not.toContain('100.77');
  expect(configIn(folder)).toMatchObject({
    since: '2024-03-12',
    feeds: [{ format: COMMON, proxyHosts: ['proxy.example.edu'] }],
  });
  expect((await succeed(folder, 'ingest', 'a.gz')).stdout).toContain('JSTOR');
  expect((await carrelJson(folder, ['status', '--json'])).totals.kept).toBe(2);
  expect(await carrel(folder, ['init', 'a.gz'])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('never overwrites'),
  });
  expect(readFileSync(join(folder, 'carrel.yaml'), 'utf8')).toBe(written);
});

it('writes nothing for a file that is no log', async () => {
  const folder = folderWith({ 'a.txt': 'Dear all,\n' });
  expect(await carrel(folder, ['init', 'a.txt'])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('usual layouts'),
  });
  expect(existsSync(join(folder, 'carrel.yaml'))).toBe(false);
});

it("prefers the machine's zone, if its clocks changed as the log's did", () => {
  const offsets = new Map([
    [Date.parse('2024-01-15'), 3_600_000],
    [Date.parse('2024-07-15'), 7_200_000],
  ]);
  expect(zonesWith(offsets, 'Europe/Oslo')[0]).toBe('Europe/Oslo');
  expect(zonesWith(offsets, 'Africa/Lagos')[0]).toBe('Europe/Paris');
});
