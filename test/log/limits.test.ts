import { statSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { gzipSync } from 'node:zlib';
import { describe, expect, it, onTestFinished } from 'vitest';
import { DAY } from '../../lib/base/calendar.js';
import { limits, UnpackedSize } from '../../lib/log/limits.js';
import { localLogs } from '../../lib/log/local-logs.js';
import { unpack } from '../../lib/log/unpack.js';
import { carrel, carrelJson } from '../support/cli.js';
import { folderWith } from '../support/folders.js';
import { totals } from '../support/lake.js';
import { after, gzip, line, pages, text, zip } from '../support/logs.js';

const MIB = 2 ** 20;
const member = gzipSync(Buffer.alloc(4 * MIB, 'a'));
const bomb = (mebibytes) => Buffer.concat([gzip(pages(1, 500)), ...Array(mebibytes / 4).fill(member)]);

/** A zip whose directory gives `bytes` as each entry's unpacked size. */
async function declaring(bytes, entries) {
  const archive = await zip(entries);
  for (let at = archive.indexOf('PK\x01\x02'); at >= 0; at = archive.indexOf('PK\x01\x02', at + 1)) {
    archive.writeUInt32LE(bytes, at + 24);
  }
  return archive;
}

const entries = (count, content) => Object.fromEntries(Array.from({ length: count }, (_, n) => [`${n}.log`, content]));

/** How many bytes a file gives, and the message that ends them. */
async function unpacked(content) {
  const folder = folderWith({ upload: content });
  const source = join(folder, 'upload');
  let bytes = 0;
  try {
    for await (const log of unpack(localLogs, { source, bytes: statSync(source).size }, folder)) {
      for await (const part of log.bytes) bytes += part.length;
    }
    return { bytes };
  } catch (error) {
    return { bytes, error: error.message };
  }
}

it('a file past a limit fails with the cause and the remedy, and the others go on', async () => {
  const expands = /more than 500 times its size.*add it unpacked/;
  const bad = {
    'bomb.gz': [bomb(80), expands],
    'bomb.zip': [await declaring(1000 * MIB, entries(1, pages(1))), expands],
    'nested.zip': [await zip({ 'good.log': pages(2, 600), 'bomb.gz': bomb(80) }), expands],
    'lies.zip': [await declaring(100, entries(1, pages(50))), /zip is cut off or corrupt.*Copy it/],
    'many.zip': [await zip(entries(2001, ''), { compress: false }), /2001 entries, and the limit is 2000.*smaller/],
    'huge.log': [pages(1, 700), /more than \d+ GiB, the limit for one file.*smaller/],
    'huge.zip': [await zip(entries(1, pages(1))), /larger than 8 GiB, the limit for a zip.*smaller/],
    'days.log': [Array.from({ length: 2001 }, (_, n) => line({ at: after(0) - n * DAY })), /more than 2000 days/],
    'noise.log': [[...pages(1, 800), 'a', 'b'], /1 of its 3 lines fit.*LogFormat/],
  };
  const files = {
    ...Object.fromEntries(Object.entries(bad).map(([name, [content]]) => [name, content])),
    'half.log': [...pages(1), 'noise'],
    'long-line.log': text([...pages(1, 10), 'a'.repeat(3 * MIB), ...pages(1, 11)]),
  };
  const logs = folderWith(files);
  truncateSync(join(logs, 'huge.log'), limits.unpackedBytes + 1);
  truncateSync(join(logs, 'huge.zip'), limits.zipBytes + 1);
  const folder = folderWith();
  const { code, stderr } = await carrel(folder, ['ingest', logs]);
  expect(code).toBe(1);
  const status = await carrelJson(folder, ['status', '--json']);
  for (const [name, [, message]] of Object.entries(bad)) {
    const file = status.files.find((each) => each.name === name);
    expect(file, `${name}\n${stderr}`).toMatchObject({ state: 'failed', error: expect.stringMatching(message) });
    expect(stderr).toContain(`${name}: ${file.error}`);
  }
  expect(status.totals).toEqual(totals({ kept: 3, malformed: 2 }));
});

it('a line of megabytes does not stop a process in which V8 has given up optimising patterns', async () => {
  setFlagsFromString('--no-regexp-optimization');
  onTestFinished(() => setFlagsFromString('--regexp-optimization'));
  const folder = folderWith({ 'a.log': text([...pages(3), 'a'.repeat(15 * MIB)]) });
  const { code, stderr } = await carrel(folder, ['ingest', 'a.log']);
  expect(code, stderr).toBe(0);
});

describe('the expansion limit', () => {
  it.each([
    ['a gzip', () => bomb(8192)],
    ['a gzip stored in a zip', () => zip({ 'a.gz': bomb(8192) }, { compress: false })],
  ])('stops %s near its start, however large it is', async (_, make) => {
    const { bytes, error } = await unpacked(await make());
    expect(error).toMatch(/500 times/);
    expect(bytes).toBeLessThan(600 * MIB);
  });

  it('adds up the entries of a zip before it reads any', async () => {
    const archive = await declaring(60 * MIB, entries(3, pages(1)));
    expect(await unpacked(archive)).toEqual({ bytes: 0, error: expect.stringMatching(/500 times/) });
  });

  it('lets a small file expand by any ratio', async () => {
    expect(await unpacked(Buffer.concat([member, member]))).toEqual({ bytes: 8 * MIB });
  });

  it('lets a large zip of a usual ratio through', async () => {
    const packed = Buffer.concat(Array(70).fill(gzip(pages(6000))));
    const bytes = 70 * text(pages(6000)).length;
    expect(bytes).toBeGreaterThan(limits.expansionFromBytes);
    expect(await unpacked(await zip({ 'a.gz': packed }, { compress: false }))).toEqual({ bytes });
  });
});

it('the size limit holds for what only unpacking shows', async () => {
  const size = new UnpackedSize(limits.unpackedBytes / 10);
  const parts = Array(limits.unpackedBytes / MIB + 1).fill(Buffer.alloc(MIB));
  let bytes = 0;
  const read = async () => {
    for await (const part of size.counted(size.reading(parts, 0.1))) bytes += part.length;
  };
  await expect(read()).rejects.toThrow('the limit for one file');
  expect(bytes).toBe(limits.unpackedBytes);
});
