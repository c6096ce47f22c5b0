import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { decodedFiles, leaks } from '../support/audit.js';
import { carrel, carrelJson, query } from '../support/cli.js';
import { folderWith, writeFiles } from '../support/folders.js';
import { oneFeed } from '../support/lake.js';
import { after, CRAWLER, line } from '../support/logs.js';

const DAY = 86_400;
const visit = (user, second, page, more = {}) =>
  line({ user, at: after(second), url: `https://${user}-db.example.com/${page}`, ...more });

async function lakeOf(logs, top = {}) {
  const folder = folderWith({ ...logs, 'carrel.yaml': JSON.stringify(oneFeed({}, top)) });
  await carrel(folder, ['ingest', 'logs']);
  return folder;
}

const twoReaders = () =>
  lakeOf({
    'logs/a.log': [
      visit('u1', 0, 'peat'),
      visit('u1', 5, 'peat'),
      visit('u2', 9, 'salt'),
      visit('u1', 20, 'crawl', { agent: CRAWLER }),
    ],
    'logs/b.log': [visit('u1', DAY, 'moss'), visit('u2', DAY, 'tide')],
  });
const everything = async (folder) => decodedFiles(join(folder, 'lake'));

describe('export user', () => {
  it('writes every row on that user, duplicates too, and none on another', async () => {
    const folder = await twoReaders();
    expect((await carrel(folder, ['export', 'user', ' U1 ', '--out', 'u1.json'])).code).toBe(0);
    const text = readFileSync(join(folder, 'u1.json'), 'utf8');
    const { requests, sessions, tallies, scanned_lines } = JSON.parse(text);
    expect(requests.map(({ url }) => url.split('/').at(-1))).toEqual(['peat', 'moss']);
    expect([sessions.length, tallies.length, scanned_lines.length]).toEqual([2, 1, 4]);
    expect(text).not.toContain('u2-db');
    expect(statSync(join(folder, 'u1.json')).mode & 0o077).toBe(0);
  });
});

describe('forget', () => {
  it('says what would go, and changes nothing, with --dry-run', async () => {
    const folder = await twoReaders();
    const before = await everything(folder);
    const said = await Promise.all(
      [
        ['--user', 'U1'],
        ['--file', 'a.log'],
        ['--before', '2024/3/13'],
      ].map(async (flag) => (await carrel(folder, ['forget', ...flag, '--dry-run'])).stdout.split('\n')[0]),
    );
    expect(said).toEqual([
      "Would erase the user's 2 requests in 2 sessions on 2 days. Nothing was changed.",
      'Would erase 4 lines of a.log. Nothing was changed.',
      'Would erase 1 day before 2024-03-13, with 4 lines. Nothing was changed.',
    ]);
    expect(await everything(folder)).toEqual(before);
  });

  it('leaves nothing of a user but the tombstone, for good, and counts what they do later', async () => {
    const folder = await twoReaders();
    const [{ visitor }] = await query(folder, "SELECT visitor FROM requests WHERE url LIKE '%peat'");
    const { code, stdout } = await carrel(folder, ['forget', '--user', 'u1']);
    expect([code, stdout]).toEqual([0, expect.stringMatching(/cannot erase:\n.*raw logs/)]);
    const traces = async () => leaks(await everything(folder), [visitor, 'u1-db', 'peat']);
    expect(await traces()).toEqual([`${visitor} in erasures.json`]);
    await carrel(folder, ['ingest', 'logs', '--again']);
    expect(await traces()).toEqual([`${visitor} in erasures.json`]);
    expect(await carrelJson(folder, ['status', '--json'])).toMatchObject({
      totals: { lines: 6, excluded: 4, kept: 2 },
      warnings: [],
    });
    writeFiles(folder, { 'logs/c.log': [line({ user: 'u1', at: Date.now() + 5000 })] });
    await carrel(folder, ['ingest', 'logs']);
    expect(await query(folder, `SELECT count(*) AS n FROM requests WHERE visitor = '${visitor}'`)).toEqual([{ n: 1 }]);
  });

  it('erases a file, which then stays out', async () => {
    const folder = await twoReaders();
    expect((await carrel(folder, ['forget', '--file', 'a.log'])).code).toBe(0);
    expect((await carrel(folder, ['ingest', 'logs', '--again'])).stderr).toContain('a.log: skipped, as it was erased');
    expect(leaks(await everything(folder), ['peat', 'salt'])).toEqual([]);
    expect((await carrelJson(folder, ['status', '--json'])).files.map(({ state }) => state)).toEqual([
      'skipped',
      'done',
    ]);
  });

  it('erases old days, which then stay out', async () => {
    const folder = await twoReaders();
    expect((await carrel(folder, ['forget', '--before', '2024-03-13'])).code).toBe(0);
    expect((await carrel(folder, ['ingest', 'logs', '--again'])).stderr).toContain(
      'Days before 2024-03-13 are not kept',
    );
    expect(leaks(await everything(folder), ['peat', 'salt', 'day=2024-03-12'])).toEqual([]);
    const { totals, files } = await carrelJson(folder, ['status', '--json']);
    expect([totals.lines, files.map(({ state, lines }) => `${state} ${lines}`)]).toEqual([2, ['done 0', 'done 2']]);
  });

  it('refuses what it cannot mean', async () => {
    const folder = await twoReaders();
    const refusals = await Promise.all(
      [[], ['--user', 'u1', '--file', 'a.log'], ['--file', 'c.log'], ['--before', '2999-01-01']].map((flags) =>
        carrel(folder, ['forget', ...flags]),
      ),
    );
    expect(refusals.map(({ code, stderr }) => [code, stderr])).toEqual([
      [2, expect.stringContaining('Give one of')],
      [2, expect.stringContaining('Give one of')],
      [2, expect.stringContaining('no file named c.log')],
      [2, expect.stringContaining('yet to come')],
    ]);
  });
});
