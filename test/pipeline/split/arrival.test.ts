import { describe, expect, it } from 'vitest';
import { ingested, oneFeed, TestLake, totals } from '../../support/lake.js';
import { after, COMMON, gzip, line, pages, text, zip } from '../../support/logs.js';
import { deliver } from '../../support/queues.js';

const tablesOf = ({ requests, sessions, tallies, totals }) => ({ requests, sessions, tallies, totals });
const onePass = async (lines) => tablesOf(await ingested({ 'all.log': lines }));
const states = ({ files }) => Object.fromEntries(files.map(({ name, state }) => [name, state]));

describe('a log that is uploaded as it grows, then rotated, then uploaded with its whole folder', () => {
  const monday = [...pages(4), line({ url: 'https://db.example.com/logo.png' }), 'noise', ...pages(4, 3)];
  const tuesday = pages(3, 86_400);
  const whole = text(monday);
  // Within the first line, within a URL, where the cut line still fits, and just before a newline.
  const cuts = [60, whole.indexOf('/page/2'), whole.indexOf(' 512', 900) + 3, whole.length - 1];

  it.each([
    ['in one process', (lake, files) => lake.ingest(files, { chunkBytes: 700 })],
    ['through queues', (lake, files) => deliver(lake, files, { chunkBytes: 700, choices: [3, 7, 1] })],
  ])('counts each line once, %s', async (_, run) => {
    const lake = new TestLake();
    for (const cut of cuts) await run(lake, { 'ezproxy.log': whole.slice(0, cut) });
    const folder = { 'ezproxy.log': tuesday, 'ezproxy.log.1.gz': gzip(monday) };
    await run(lake, folder);
    await run(lake, folder);
    const result = await lake.read();
    expect(tablesOf(result)).toEqual(await onePass([...monday, ...tuesday]));
    expect(result.totals).toEqual(totals({ kept: 10, duplicate: 1, asset: 1, malformed: 1 }));
    expect(new Set(result.files.map(({ state }) => state))).toEqual(new Set(['done']));
  });
});

it('a file that only begins like a known one is read, even at the same length', async () => {
  const lake = await new TestLake().ingest({ 'a.log': [...pages(5), ...pages(2, 10)] }, { chunkBytes: 300 });
  await lake.ingest({ 'b.log': [...pages(5), ...pages(2, 20)] }, { chunkBytes: 300 });
  expect((await lake.read()).requests).toEqual(
    (await onePass([...pages(5), ...pages(2, 10), ...pages(2, 20)])).requests,
  );
});

it('a month in one zip adds only the days that had not come by themselves', async () => {
  const days = Array.from({ length: 30 }, (_, day) => [`ezp${day}.log`, pages(2, day * 86_400)]);
  const lake = await new TestLake().ingest(Object.fromEntries(days.slice(0, 3)));
  const result = await (await lake.ingest({ 'month.zip': await zip(Object.fromEntries(days)) })).read();
  expect(result.totals).toEqual(totals({ kept: 60 }));
  expect(new Set(result.requests.map(({ day }) => day)).size).toBe(30);
});

describe('a format that changed between files', () => {
  const files = {
    'old.log': pages(2).map((each) => each.replace(/ "-" ".*/, '')),
    'new.log': pages(3, 10).map((each) => `proxy.example.edu ${each} 192.0.2.7`),
  };

  it('is detected for each file when none is set', async () => {
    const result = await ingested(files, oneFeed({ format: undefined }));
    expect(result.totals).toEqual(totals({ kept: 5 }));
  });

  it('fails the files that do not fit the one that is set', async () => {
    const result = await ingested(files, oneFeed({ format: COMMON }));
    expect(states(result)).toEqual({ 'old.log': 'done', 'new.log': 'failed' });
    expect(result.totals).toEqual(totals({ kept: 2 }));
  });
});

it("two servers' logs of one name give one session, with duplicates found across them", async () => {
  const lines = [...pages(6), line({ at: after(9), url: 'https://db.example.com/page/1' })];
  const server = (parity) => lines.filter((_, index) => index % 2 === parity);
  const result = await ingested({ 'one/ezproxy.log': server(0), 'two/ezproxy.log': server(1) });
  expect(tablesOf(result)).toEqual(await onePass(lines));
  expect(result.sessions).toMatchObject([{ requests: 6 }]);
});

it('a log with CRLF and a BOM reads as one without, also when it was cut between CR and LF', async () => {
  const windows = `\ufeff${pages(4).join('\r\n')}\r\n`;
  const lake = await new TestLake().ingest({ 'a.log': windows.slice(0, windows.indexOf('\n')) });
  expect(tablesOf(await (await lake.ingest({ 'a.log': windows })).read())).toEqual(await onePass(pages(4)));
});
