import { describe, expect, it } from 'vitest';
import { storedDays } from '../../lib/lake/days.js';
import { eraseFile } from '../../lib/lake/erase-file.js';
import { eraseBefore, eraseVisitors } from '../../lib/lake/erasures.js';
import { sweep } from '../../lib/pipeline/build/sweep.js';
import { changeAndBuild } from '../../lib/pipeline/local/ingest.js';
import { decodedFiles, leaks } from '../support/audit.js';
import { folderWith, writeFiles } from '../support/folders.js';
import { ingested, oneFeed, TestLake } from '../support/lake.js';
import { after, gzip, line, pages, text, zip } from '../support/logs.js';
import { deliver } from '../support/queues.js';

const DAY = 86_400;
const MIDNIGHT = 15 * 3600;

/** Writes a tombstone, and carries it out as the command line does. */
function erase(lake, tombstone) {
  return lake.withServices(async (services) => {
    const result = await tombstone(services);
    await changeAndBuild(() => storedDays(services.lake), { building() {} }, services);
    return result;
  });
}

const forgetFile = (lake, name) => erase(lake, (services) => eraseFile(services.lake, name, new Date(), false));
const pagesIn = async (lake) => (await lake.read()).requests.map(({ url }) => Number(url.split('/').at(-1)));

describe('an erased file', () => {
  const log = text(pages(6));
  const cut = log.slice(0, text(pages(3)).length + 100);

  it.each([
    ['in one run', (lake, files) => lake.ingest(files, { chunkBytes: 400 })],
    ['through queues', (lake, files) => deliver(lake, files, { chunkBytes: 400, choices: [3, 0, 7, 1] })],
  ])('adds only its new lines once it has grown, %s', async (_, add) => {
    const lake = await new TestLake().ingest({ 'a.log': cut });
    await forgetFile(lake, 'a.log');
    await add(lake, { 'a.log': log });
    expect(await pagesIn(lake)).toEqual([4, 5]);
    await add(lake, { 'b.log.gz': gzip(pages(8)) });
    expect(await pagesIn(lake)).toEqual([4, 5, 6, 7]);
    expect((await lake.status()).totals.lines).toBe(4);
    expect(leaks(await decodedFiles(lake.root), ['page/0', 'page/3'])).toEqual([]);
  });

  it('stays out under another name, packed, or as an earlier state of itself', async () => {
    const folder = folderWith({ 'a.log': log });
    const lake = await new TestLake().ingest(folder);
    await forgetFile(lake, 'a.log');
    await lake.ingest({ 'b.log.gz': gzip(pages(6)), 'c.log': pages(2) });
    writeFiles(folder, { 'a.log': pages(1, 50) });
    await lake.ingest({ 'd.log': pages(4) });
    const { requests, files } = await lake.read();
    expect([requests, files.map(({ state }) => state)]).toEqual([[], Array(4).fill('skipped')]);
  });

  it('does not keep out a log that only begins like it', async () => {
    const lake = await new TestLake().ingest({ 'a.log': log });
    await forgetFile(lake, 'a.log');
    await lake.ingest({ 'b.log': [...pages(1), ...pages(1, 20)] });
    expect(await pagesIn(lake)).toEqual([0, 20]);
  });

  it('takes along the shorter logs that it grew from, but never a longer one', async () => {
    const lake = await new TestLake().ingest({ 'one.log': pages(2), 'two.log': pages(4), 'day.log': log });
    expect(await forgetFile(lake, 'one.log')).toMatchObject({ contents: [], heldBy: ['day.log'] });
    expect(await pagesIn(lake)).toHaveLength(6);
    await forgetFile(lake, 'day.log');
    await lake.ingest({ 'one.log': pages(2), 'two.log': pages(4) });
    expect(await pagesIn(lake)).toEqual([]);
  });

  it('is each content that had the name, and each entry of a zip', async () => {
    const lake = await new TestLake().ingest({ 'a.log': pages(1), 'b.log': pages(1, 30) });
    await lake.ingest({ 'a.log': pages(1, 10), 'm.zip': await zip({ x: pages(1, 20), y: pages(1, 21) }) });
    await forgetFile(lake, 'a.log');
    await forgetFile(lake, 'm.zip');
    expect(await pagesIn(lake)).toEqual([30]);
  });
});

describe('the sessions that are left are those of the lines that are left', () => {
  const lines = [-120, -60, 60, 120].map((second) =>
    line({ at: after(MIDNIGHT + second), url: `https://db.example.com/${second}` }),
  );
  const tables = ({ requests, sessions }) => ({ requests, sessions });
  const userUntil =
    (second) =>
    ({ lake, key }) =>
      eraseVisitors(lake, [key.pseudonym('user', 'u1042')], new Date(Date.UTC(2024, 2, 13) + second * 1000));

  it.each([
    ['a user, in the middle of a session', userUntil(-30)],
    ['the day on which a session began', ({ lake }) => eraseBefore(lake, '2024-03-13')],
  ])('after erasing %s', async (_, tombstone) => {
    const lake = await new TestLake().ingest({ 'a.log': lines });
    await erase(lake, tombstone);
    expect(tables(await lake.read())).toEqual(tables(await ingested({ 'a.log': lines.slice(2) })));
  });

  it('after the daily sweep, if the command died once it had written the tombstone', async () => {
    const lake = await new TestLake().ingest({ 'a.log': lines });
    await lake.withServices(userUntil(-30));
    expect((await lake.status()).daysToErase).toBe(2);
    await lake.withServices(async (services) => {
      for (const day of ['2024-03-13', '2024-03-12']) await sweep(day, services);
    });
    expect((await lake.status()).daysToErase).toBe(0);
    expect(tables(await lake.read())).toEqual(tables(await ingested({ 'a.log': lines.slice(2) })));
    expect(leaks(await decodedFiles(lake.root), ['com/-'])).toEqual([]);
  });
});

describe('retention.days', () => {
  const ago = (days) => line({ at: Date.now() - days * DAY * 1000, url: `https://db.example.com/page/${days}` });

  it('is off by default, and has the next ingest erase older days, stored or new', async () => {
    const lake = await new TestLake().ingest({ 'a.log': [ago(400), ago(31), ago(30)] });
    expect(await pagesIn(lake)).toEqual([400, 31, 30]);
    lake.settings = oneFeed({}, { retention: { days: 30 } });
    await lake.ingest({ 'b.log': [ago(90), ago(1)] });
    expect(await pagesIn(lake)).toEqual([30, 1]);
    expect((await lake.status()).files.map(({ state, lines }) => `${state} ${lines}`)).toEqual(['done 1', 'done 1']);
    expect(leaks(await decodedFiles(lake.root), ['page/400', 'page/31', 'page/90'])).toEqual([]);
  });
});
