import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { carrel, query } from '../support/cli.js';
import { folderWith, writeFiles } from '../support/folders.js';
import { oneFeed } from '../support/lake.js';
import { after, line, pages } from '../support/logs.js';

const DAY = 86_400;
const configure = (folder, feed) => writeFiles(folder, { 'carrel.yaml': JSON.stringify(oneFeed(feed)) });
const keptByDay = async (folder) =>
  (await query(folder, 'SELECT count(*) AS n FROM requests GROUP BY day ORDER BY day')).map(({ n }) => n);

/** A lake of two days, each with one request that is repeated after a minute. */
async function lakeOfTwoDays() {
  const folder = folderWith({ 'a.log': [0, 60, DAY, DAY + 60].map((second) => line({ at: after(second) })) });
  configure(folder, {});
  expect((await carrel(folder, ['ingest', 'a.log'])).code).toBe(0);
  return folder;
}

describe('a changed config', () => {
  it('asks for rebuild after new duplicates, which applies them without the raw logs', async () => {
    const folder = await lakeOfTwoDays();
    rmSync(join(folder, 'a.log'));
    configure(folder, { duplicates: { seconds: 60 } });
    const { code, stderr } = await carrel(folder, ['rebuild', '--from', '2024-03-13', '--to', '2024-03-13']);
    expect([code, await keptByDay(folder)]).toEqual([0, [2, 1]]);
    expect(stderr).toContain('carrel rebuild');
    expect(stderr).not.toContain('--again');
    expect((await carrel(folder, ['status'])).stderr).toMatch(/1 day.*carrel rebuild/);
    expect(await carrel(folder, ['rebuild'])).toMatchObject({ code: 0, stderr: '' });
    expect(await keptByDay(folder)).toEqual([1, 1]);
    expect((await carrel(folder, ['status'])).stderr).toBe('');
  });

  it('asks for --again after a newly excluded network, which rebuild does not apply', async () => {
    const folder = await lakeOfTwoDays();
    configure(folder, { exclude: { networks: ['192.0.2.0/24'] } });
    expect((await carrel(folder, ['rebuild'])).stderr).toContain('ingest --again');
    expect(await keptByDay(folder)).toEqual([2, 2]);
    expect((await carrel(folder, ['status'])).stderr).toContain('ingest --again');
    expect((await carrel(folder, ['ingest', 'a.log', '--again'])).stdout).toMatch(/^excluded +4 /m);
    expect(await keptByDay(folder)).toEqual([]);
    expect((await carrel(folder, ['status'])).stderr).toBe('');
  });

  it('is named by status before any command has applied it', async () => {
    const folder = await lakeOfTwoDays();
    configure(folder, { sessions: { minutes: 5 } });
    expect((await carrel(folder, ['status', '--config', 'carrel.yaml'])).stderr).toContain('rebuild');
  });

  it('does not count a log twice after its feed is renamed, unless it says so', async () => {
    const folder = folderWith({ 'a.log': pages(2) });
    await carrel(folder, ['ingest', 'a.log']);
    configure(folder, {});
    const { stderr } = await carrel(folder, ['ingest', 'a.log', '--again']);
    const [kept] = await keptByDay(folder);
    expect(kept === 2 || stderr.includes('default'), `${kept} requests from 2 lines, and no warning`).toBe(true);
  });
});

it('a lake remembers its config, exclusions included', async () => {
  const settings = oneFeed({ exclude: { users: ['u2077'] } }, { timezone: 'Asia/Singapore' });
  const folder = folderWith({
    'my.yaml': JSON.stringify(settings),
    'a.log': pages(1),
    'b.log': [line({ user: 'u2077' }), ...pages(1, 5)],
  });
  await carrel(folder, ['ingest', 'a.log', '--config', 'my.yaml']);
  rmSync(join(folder, 'my.yaml'));
  expect(await carrel(folder, ['ingest', 'b.log'])).toMatchObject({ code: 0, stderr: '' });
  expect(await query(folder, 'SELECT feed, hour FROM requests')).toEqual(Array(2).fill({ feed: 'main', hour: 17 }));
});
