import { rmSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { decodedFiles, leaks } from '../../support/audit.js';
import { folderWith } from '../../support/folders.js';
import { ingested, oneFeed, TestLake, totals } from '../../support/lake.js';
import { after, FULL, gzip, line, pages, text, zip } from '../../support/logs.js';
import { deliver } from '../../support/queues.js';

const states = ({ files }) => Object.fromEntries(files.map(({ name, state }) => [name, state]));
const cutOff = (bytes) => bytes.subarray(0, bytes.length - 20);

describe('the same content', () => {
  const lines = [...pages(5), 'noise'];

  it('is read once under any name, compression or chunk size', async () => {
    const lake = await new TestLake().ingest({ 'a.log': lines, 'copy.log': lines });
    const packed = { 'gzip.log': gzip(lines), 'plain.gz': lines, 'b.zip': await zip({ 'in/b.gz': gzip(lines) }) };
    const result = await (await lake.ingest(packed, { chunkBytes: 300 })).read();
    expect(result.totals).toEqual(totals({ kept: 5, malformed: 1 }));
    expect(Object.values(states(result))).toEqual(Array(5).fill('done'));
  });

  it('is read for each feed, by the first folder of its name', async () => {
    const settings = { feeds: { north: { format: FULL }, south: { format: FULL } } };
    const { requests, sessions } = await ingested({ 'other/south/a.log': lines, 'south/2024/a.log': lines }, settings);
    expect(requests).toHaveLength(10);
    expect(sessions.map(({ feed }) => feed)).toEqual(['north', 'south']);
    expect(sessions[0].session_id).not.toBe(sessions[1].session_id);
  });

  it('shows in the tallies alone where two files overlap', async () => {
    const result = await ingested({ 'a.log': pages(6), 'b.log': pages(6, 4) });
    expect(result.totals).toEqual(totals({ kept: 10, duplicate: 2 }));
    expect(result.requests).toEqual((await ingested({ 'all.log': pages(10) })).requests);
  });
});

describe('uploads only add', () => {
  it('when a name is used again for other content', async () => {
    const lake = await new TestLake().ingest({ 'access.log': pages(3) });
    await lake.ingest({ 'access.log': pages(4, 100) });
    expect((await lake.read()).totals).toEqual(totals({ kept: 7 }));
  });

  it('when the new content starts with the same line', async () => {
    const lake = await new TestLake().ingest({ 'access.log': pages(3) });
    await lake.ingest({ 'access.log': [...pages(1), ...pages(4, 100)] });
    expect((await lake.read()).totals).toEqual(totals({ kept: 7, duplicate: 1 }));
  });

  it('when an earlier raw log has been deleted', async () => {
    const folder = folderWith({ 'a.log': pages(3) });
    const lake = await new TestLake().ingest(folder);
    rmSync(folder, { recursive: true });
    expect((await (await lake.ingest({ 'b.log': pages(2, 50) })).read()).totals).toEqual(totals({ kept: 5 }));
  });
});

describe('reading again', () => {
  const files = {
    'a.log': [line({ url: 'https://db.example.com/a?card=29001777' }), line({ user: 'u2077' }), 'noise'],
  };

  it("replaces what a file gave under today's settings, fragments included", async () => {
    const lake = await new TestLake().ingest(files);
    lake.settings = oneFeed({ scrub: ['card'], exclude: { users: ['u2077'] } });
    expect((await (await lake.ingest(files)).status()).totals).toEqual(totals({ kept: 2, malformed: 1 }));
    expect(leaks(await decodedFiles(lake.root), ['29001777'])).not.toEqual([]);
    await lake.ingest(files, { again: true, chunkBytes: 100 });
    expect((await lake.status()).totals).toEqual(totals({ kept: 1, excluded: 1, malformed: 1 }));
    expect(leaks(await decodedFiles(lake.root), ['29001777'])).toEqual([]);
  });

  it('withdraws a day that a corrected format no longer fills', async () => {
    const dated = { 'a.log': ['03/02/2024 10:00 u1042 https://db.example.com/a'] };
    const lake = await new TestLake(oneFeed({ format: '%{%m/%d/%Y %R}t %u %U' })).ingest(dated);
    lake.settings = oneFeed({ format: '%{%d/%m/%Y %R}t %u %U' });
    const { requests, sessions, tallies } = await (await lake.ingest(dated, { again: true })).read();
    expect([...requests, ...sessions, ...tallies].map(({ day }) => day)).toEqual(Array(3).fill('2024-02-03'));
  });

  it('keeps the earlier rows when the new format fits nothing', async () => {
    const lake = await new TestLake().ingest(files);
    lake.settings = oneFeed({ format: '%t %u %U' });
    const result = await (await lake.ingest(files, { again: true })).read();
    expect(result.requests).toHaveLength(2);
    expect(result.files.map(({ state }) => state)).toContain('failed');
  });
});

describe('a bad file', () => {
  // Long enough for chunks to be scanned before the damage at its end shows.
  const long = Array.from({ length: 9000 }, (_, n) => line({ at: after(n), url: `https://bad.example.org/${n}` }));

  it.each([
    ['in one process', (lake, files) => lake.ingest(files, { chunkBytes: 500_000 })],
    ['through queues', (lake, files) => deliver(lake, files, { chunkBytes: 500_000, choices: [3, 7, 1] })],
  ])('fails with its cause and adds no row, while the others go on, %s', async (_, run) => {
    const flipped = await zip({ 'good.log': long.slice(0, 3), 'bad.log': long.slice(3, 6) }, { compress: false });
    flipped[flipped.lastIndexOf('/5 HTTP') + 1] ^= 1;
    const bad = {
      'cut.gz': [cutOff(gzip(long)), /gzip is cut off/],
      'cut-member.gz': [Buffer.concat([gzip(long.slice(9, 12)), cutOff(gzip(long.slice(12, 20)))]), /gzip is cut off/],
      'cut.zip': [cutOff(await zip({ 'a.log': long.slice(0, 9) })), /zip is cut off/],
      'flipped.zip': [flipped, /checksum/],
      'report.csv': ['title,uses\nSalt,3\n', /feeds\.main\.format/],
      'wide.log': [Buffer.from(`\ufeff${text(long.slice(0, 2))}`, 'utf16le'), /UTF-16/],
      'twice.gz': [gzipSync(gzip(long.slice(0, 2))), /archive/],
    };
    const lake = new TestLake();
    const contents = Object.entries(bad).map(([name, [content]]) => [name, content]);
    await run(lake, { 'a.log': pages(2), ...Object.fromEntries(contents), 'empty.log': '', 'z.log': pages(3, 10) });
    const result = await lake.read();
    for (const [name, [, cause]] of Object.entries(bad)) {
      expect(result.files).toContainEqual(
        expect.objectContaining({ name, state: 'failed', error: expect.stringMatching(cause) }),
      );
    }
    expect(states(result)).toMatchObject({ 'a.log': 'done', 'empty.log': 'done', 'z.log': 'done' });
    expect(result.totals).toEqual(totals({ kept: 5 }));
    expect(leaks(await decodedFiles(lake.root), ['bad.example.org'])).toEqual([]);
  });

  it('is no longer failed once a whole copy has been read', async () => {
    const lake = await new TestLake().ingest({ 'a.gz': cutOff(gzip(pages(50))) });
    expect(states(await lake.status())).toEqual({ 'a.gz': 'failed' });
    const result = await (await lake.ingest({ 'a.gz': gzip(pages(50)) })).status();
    expect(result.files).toMatchObject([{ state: 'done', lines: 50, error: null }]);
  });

  it('is read without --again once its format is corrected', async () => {
    const lake = await new TestLake(oneFeed({ format: '%t %u %U' })).ingest({ 'a.log': pages(3) });
    expect(states(await lake.status())).toEqual({ 'a.log': 'failed' });
    lake.settings = oneFeed();
    expect((await (await lake.ingest({ 'a.log': pages(3) })).status()).totals).toEqual(totals({ kept: 3 }));
  });
});
