import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { carrel, carrelJson, query } from '../support/cli.js';
import { folderWith } from '../support/folders.js';
import { totals } from '../support/lake.js';
import { after, CRAWLER, gzip, line, pages } from '../support/logs.js';

const PDF = 'https://www.jstor.org/stable/pdf/11.pdf';

describe('carrel ingest', () => {
  it('prints the six outcomes and the top databases, and status agrees', async () => {
    const log = [line({ url: PDF }), line({ url: PDF }), line({ agent: CRAWLER }), 'noise', ...pages(2)];
    const folder = folderWith({ 'logs/2024/a.log': log });
    const { code, stdout, stderr } = await carrel(folder, ['ingest', 'logs']);
    const expected = { malformed: 1, asset: 0, bot: 1, excluded: 0, duplicate: 1, kept: 3 };
    expect(code).toBe(0);
    for (const [outcome, count] of Object.entries(expected))
      expect(stdout).toMatch(new RegExp(`^${outcome} +${count} `, 'm'));
    expect(stdout).toMatch(/^JSTOR +1 /m);
    expect(stderr).toMatch(/^2024\/a\.log: .*line 4[^\r]*$/);
    expect(await carrelJson(folder, ['status', '--json'])).toMatchObject({
      totals: totals(expected),
      files: [{ name: '2024/a.log', state: 'done', lines: 6, malformed: 1, error: null }],
    });
  });

  it('names each bad file, goes on with the others and exits with 1', async () => {
    const folder = folderWith({
      'a.gz': gzip(pages(50)).subarray(0, 200),
      'b\u001b[2J.txt': 'notes\n',
      'c.log': pages(2),
    });
    const { code, stdout, stderr } = await carrel(folder, ['ingest', '.']);
    expect(code).toBe(1);
    expect(stderr).toMatch(/^a\.gz: .*cut off.*again/m);
    expect(stderr).toMatch(/^b.*\.txt: .*feeds\.default\.format/m);
    expect(stdout).toMatch(/^kept +2 /m);
    expect(stderr + (await carrel(folder, ['status'])).stdout).not.toContain('\u001b');
  });

  it('does not take its own lake, key and config for logs', async () => {
    const folder = folderWith({ 'a.log': pages(2), 'carrel.yaml': 'timezone: UTC\n' });
    expect(await Promise.all([1, 2].map(async () => (await carrel(folder, ['ingest', '.'])).code))).toEqual([0, 0]);
    expect((await carrelJson(folder, ['status', '--json'])).files).toMatchObject([{ name: 'a.log', lines: 2 }]);
  });

  it('gives files to the feed of --feed', async () => {
    const folder = folderWith({ 'logs/north/a.log': pages(1), 'carrel.yaml': 'feeds: { north: {}, south: {} }' });
    await carrel(folder, ['ingest', 'logs', '--feed', 'south']);
    expect(await query(folder, 'SELECT feed FROM requests')).toEqual([{ feed: 'south' }]);
  });

  it('says when the log has an offset and no timezone is set', async () => {
    const log = [line({ at: after(0), offset: 480 })];
    expect((await carrel(folderWith({ 'a.log': log }), ['ingest', 'a.log'])).stderr).toMatch(/\+0800.*timezone/);
    const folder = folderWith({ 'a.log': log, 'carrel.yaml': 'timezone: Asia/Singapore' });
    expect(await carrel(folder, ['ingest', 'a.log'])).toMatchObject({ code: 0, stderr: '' });
  });

  it.each([`the library's "lake" [2024] {a,b} *? é 100%`, 'feed=old', 'day=old'])(
    'works in a folder named %s',
    async (name) => {
      const folder = folderWith({
        [`${name}/a.log`]: [line({ at: '2024-03-11T23:59Z' }), line({ at: '2024-03-12T00:01Z' })],
      });
      const lake = ['--lake', join(name, 'lake')];
      expect(await carrel(folder, ['ingest', name, ...lake])).toMatchObject({ code: 0, stderr: '' });
      expect(await query(folder, 'SELECT day, feed, status FROM requests ORDER BY ts', ...lake)).toEqual(
        ['2024-03-11', '2024-03-12'].map((day) => ({ day, feed: 'default', status: 200 })),
      );
    },
  );
});
