import { readdirSync, readFileSync, renameSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { eraseFile } from '../../../lib/lake/erase-file.js';
import { LakeKey } from '../../../lib/lake/key.js';
import { throughFirstDataLine } from '../../../lib/log/first-data-line.js';
import { carrel } from '../../support/cli.js';
import { filesBelow, folderWith, writeFiles } from '../../support/folders.js';
import { oneFeed, TestLake, totals } from '../../support/lake.js';
import { after, FULL, line, pages, text } from '../../support/logs.js';
import { deliver } from '../../support/queues.js';

const DAY = 86_400;
const HOST = 'digitalcollections.library.example.edu:443';
const withHost = (lines) => lines.map((each) => `${HOST} ${each}`);
const hostedLake = () => new TestLake(oneFeed({ format: `%v ${FULL}` }));
const states = async (lake) => Object.fromEntries((await lake.status()).files.map(({ name, state }) => [name, state]));

/** Ingests files, and then deletes them. */
async function ingestAndDelete(lake, files, options) {
  const folder = folderWith(files);
  await lake.ingest(folder, options);
  rmSync(folder, { recursive: true });
}

/** Turns the lake's one ledger into what a lake of format 1 holds: named by 48 bytes, and without openings. */
function ageLedger(lake, log) {
  const [name] = readdirSync(join(lake.root, 'logs'));
  const [lineage, older] = [
    name.replace('.json', ''),
    new LakeKey(lake.key).id('lineage main', text(log).slice(0, 48)),
  ];
  const path = join(lake.root, 'logs', name);
  writeFileSync(path, readFileSync(path, 'utf8').replace(/"opening":"\w+",/g, ''));
  for (const file of filesBelow(lake.root)) renameSync(file, file.replace(lineage, older));
}

it.each([
  ['a 09:00 x\r\nb 09:01\r\n', 'a 09:00 x'],
  ['a 09:00 x', 'a 09:00 x'],
  [
    '\n#Date: 2024-03-12 00:00:00\n#Fields: date\n2024-03-12 x\ny',
    '\n#Date: 2024-03-12 00:00:00\n#Fields: date\n2024-03-12 x',
  ],
  ['\ufeff#Version: 2024\ntime,url\n1710234000,/a\n', '\ufeff#Version: 2024\ntime,url\n1710234000,/a'],
  ['#Fields: date\n', '#Fields: date\n'],
])('the opening of %j ends with its first line of data', (log, opening) => {
  expect(throughFirstDataLine(Buffer.from(log)).toString()).toBe(opening);
});

describe('logs that only start alike', () => {
  // Monday's lines reach both of its midnights, so it affects Tuesday's sessions.
  const monday = withHost([...pages(3, -8 * 3600), ...pages(3, 14 * 3600)]);
  const tuesday = withHost(pages(2, DAY - 8 * 3600));

  it('have a ledger each', async () => {
    const lake = await hostedLake().ingest({ 'a.log': monday, 'b.log': tuesday });
    expect(readdirSync(join(lake.root, 'logs'))).toHaveLength(2);
  });

  it.each([
    ['a new', () => {}],
    ['an older', ageLedger],
  ])("are not kept out by %s ledger's tombstone, which still keeps out copies of the erased log", async (_, age) => {
    const lake = hostedLake();
    await ingestAndDelete(lake, { 'monday.log': monday });
    age(lake, monday);
    await eraseFile(lake.store, 'monday.log', new Date(), false);
    await lake.ingest({ 'tuesday.log': tuesday, 'start.log': monday.slice(0, 2), 'whole.log': monday });
    expect(await states(lake)).toEqual({
      'monday.log': 'skipped',
      'start.log': 'skipped',
      'whole.log': 'skipped',
      'tuesday.log': 'done',
    });
    expect(await lake.query("SELECT count(*) AS n FROM requests WHERE day = DATE '2024-03-13'")).toEqual([{ n: 2 }]);
  });

  it('leave a log in an older ledger to be known, and to grow', async () => {
    const lake = await hostedLake().ingest({ 'monday.log': monday });
    ageLedger(lake, monday);
    await lake.ingest({
      'copy.log': monday,
      'tuesday.log': tuesday,
      'grown.log': [...monday, ...withHost(pages(1, 14 * 3600 + 9))],
    });
    expect((await lake.status()).totals).toEqual(totals({ kept: 9 }));
  });
});

describe.each([
  ['in one process', (lake, files) => lake.ingest(files, { chunkBytes: 700 })],
  ['through queues', (lake, files) => deliver(lake, files, { chunkBytes: 700, choices: [3, 7, 1] })],
])('an earlier copy of a log whose raw file is gone, %s', (_, run) => {
  const asset = (second) => line({ at: after(second), url: 'https://db.example.com/logo.png' });
  const log = [...pages(5), asset(6), 'noise', ...pages(3, 10), asset(20), ...pages(2, DAY)];

  it('adds nothing, unless it has a line that the full log lacks', async () => {
    const lake = new TestLake();
    await ingestAndDelete(lake, { 'full.log': log }, { chunkBytes: 700 });
    await run(lake, { 'copy.log': log.slice(0, 9), 'cut.log': text(log).slice(0, text(log.slice(0, 2)).length + 30) });
    expect((await lake.status()).totals).toEqual(totals({ kept: 10, asset: 2, malformed: 1 }));
    expect(await states(lake)).toEqual({ 'copy.log': 'done', 'cut.log': 'done', 'full.log': 'done' });
    await run(lake, { 'other.log': [log[0], ...pages(1, 100)] });
    expect((await lake.status()).totals).toMatchObject({ kept: 11, duplicate: 1 });
  });
});

it('a file whose size and time are unchanged is not opened, unless --again asks for it', async () => {
  const folder = folderWith({ 'logs/a.log': pages(2) });
  const path = join(folder, 'logs/a.log');
  const summary = async (...flags) => (await carrel(folder, ['ingest', 'logs', ...flags])).stdout.split('.')[0];
  await summary();
  const { mtime } = statSync(path);
  const rewrite = (lines, time) => {
    writeFiles(folder, { 'logs/a.log': lines });
    utimesSync(path, time, time);
  };
  rewrite(pages(2, 2), mtime);
  expect(await summary()).toBe('0 files read, 1 read before');
  expect(await summary('--again')).toBe('1 file read');
  rewrite(pages(2, 4), new Date(mtime.getTime() + 1000));
  expect(await summary()).toBe('1 file read');
  await carrel(folder, ['forget', '--file', 'a.log']);
  expect(await summary()).toBe('0 files read, 1 skipped');
  rmSync(join(folder, 'lake/logs'), { recursive: true });
  expect(await summary()).toBe('1 file read');
});

it('a shorter log that takes the place of a known one, and parts from it, keeps its own lines', async () => {
  const folder = folderWith({ 'a.log': pages(5) });
  const lake = await new TestLake().ingest(folder);
  writeFiles(folder, { 'a.log': [...pages(1), ...pages(1, 100)] });
  expect((await (await lake.ingest(folder)).status()).totals).toEqual(totals({ kept: 6, duplicate: 1 }));
});
