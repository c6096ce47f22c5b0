// The files in test/cases/archives were packed by bzip2, xz, zstd, pzstd and GNU tar. Those named 1 and 2 hold `log(1)`
// and `log(2)`, and those named 8-mib hold that much of one letter.
import { readFileSync } from 'node:fs';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import tarStream from 'tar-stream';
import { describe, expect, it } from 'vitest';
import { BadFileError } from '../../../lib/base/errors.js';
import { unpack } from '../../../lib/log/unpack.js';
import { ingested, oneFeed, totals } from '../../support/lake.js';
import { gzip, pages, text, zip } from '../../support/logs.js';

const MIB = 2 ** 20;
const packed = (name) => readFileSync(`test/cases/archives/${name}`);
const log = (n) =>
  text(
    [1, 2, 3].map(
      (i) =>
        `192.0.2.${n} - reader${n} [12/Mar/2024:09:${n}${i}:00 +0000] "GET https://db.example.com/page/${n}${i} HTTP/1.1" 200 512`,
    ),
  );

function tar(entries) {
  const pack = tarStream.pack();
  for (const [header, content = ''] of entries)
    pack.entry(typeof header === 'string' ? { name: header } : header, content);
  pack.finalize();
  return buffer(pack);
}

function logsOf(content, partBytes = 65536) {
  const parts = [];
  for (let at = 0; at < content.length; at += partBytes) parts.push(content.subarray(at, at + partBytes));
  return unpack({ open: async () => Readable.from(parts) }, { source: '', bytes: content.length }, '');
}

async function unpacked(content, partBytes) {
  let all = '';
  for await (const { bytes } of logsOf(content, partBytes)) for await (const part of bytes) all += part;
  return all;
}

describe.each(['bz2', 'xz', 'zst'])('a .%s', (kind) => {
  const [one, two] = [packed(`1.${kind}`), packed(`2.${kind}`)];
  const both = Buffer.concat([one, two]);

  it.each([1, 7, one.length - 1, one.length, 65536])('gives all its streams, read %i bytes at a time', async (size) => {
    expect(await unpacked(both, size)).toBe(log(1) + log(2));
  });

  it('fails wherever it is cut', async () => {
    for (let length = 6; length < both.length; length++) {
      if (length !== one.length)
        await expect(unpacked(both.subarray(0, length)), `${length}`).rejects.toThrow(/cut off/);
    }
  });

  it('never gives other text for a changed byte', async () => {
    for (let at = 10; at < both.length; at += 3) {
      const changed = Buffer.from(both);
      changed[at] ^= 0x10;
      const result = await unpacked(changed).catch((error) => error);
      if (!(result instanceof BadFileError)) expect(result, `${at}`).toBe(log(1) + log(2));
    }
  });

  it('is stopped at the limit on expansion', async () => {
    let bytes = 0;
    const read = async () => {
      for await (const each of logsOf(Buffer.concat(Array(40).fill(packed(`8-mib.${kind}`))))) {
        for await (const part of each.bytes) bytes += part.length;
      }
    };
    await expect(read()).rejects.toThrow('500 times');
    expect(bytes).toBeLessThanOrEqual(64 * MIB);
  });

  it('can be left unread', async () => {
    for await (const { head } of logsOf(packed(`8-mib.${kind}`))) expect(head.toString('latin1', 0, 3)).toBe('aaa');
    expect(await unpacked(one)).toBe(log(1));
  });
});

it("reads an xz's padding, and pzstd's frames", async () => {
  const padding = Buffer.alloc(8);
  expect(await unpacked(Buffer.concat([packed('1.xz'), padding, packed('2.xz'), padding]))).toBe(log(1) + log(2));
  expect(await unpacked(packed('parallel.zst'))).toBe(log(1));
});

it.each([
  ['large-dictionary.xz', /dictionary/],
  ['sha256.xz', /SHA-256.*Unpack it/],
  ['large-window.zst', /--long/],
])('refuses %s, and names the setting that it cannot follow', async (name, message) => {
  await expect(unpacked(packed(name))).rejects.toThrow(message);
});

it('takes text that only looks packed for text', async () => {
  for (const plain of [`BZh9 ${log(1)}`, `${'m'.repeat(257)}ustard\n`])
    expect(await unpacked(Buffer.from(plain))).toBe(plain);
});

describe('a tar', () => {
  it('fails wherever it is cut before its end mark', async () => {
    const whole = await tar([
      ['a.log', log(1)],
      [`${'long'.repeat(40)}.log`, log(2)],
    ]);
    expect(await unpacked(whole, 100)).toBe(log(1) + log(2));
    for (let length = 384; length <= whole.length - 1024; length += 128) {
      await expect(unpacked(whole.subarray(0, length)), `${length}`).rejects.toThrow(/tar is cut off/);
    }
  });

  it('passes over large entries that are left unread', async () => {
    const large = Buffer.alloc(6 * MIB, 'a');
    const entries = [
      ['a', large],
      ['b', gzipSync(large, { level: 0 })],
      ['c', packed('8-mib.xz')],
      ['d', packed('1.xz')],
    ];
    const starts = [];
    for await (const { head } of logsOf(await tar(entries))) starts.push(head.toString('latin1', 0, 3));
    expect(starts).toEqual(['aaa', 'aaa', 'aaa', '192']);
  });

  it('keeps to the limits', async () => {
    const many = await tar(Array.from({ length: 2001 }, (_, n) => [`${n}.log`]));
    await expect(unpacked(many)).rejects.toThrow('more than 2000 entries');
    const bombs = await tar(Array.from({ length: 12 }, (_, n) => [`${n}.zst`, packed('8-mib.zst')]));
    await expect(unpacked(bombs)).rejects.toThrow('500 times');
  });
});

it('entries are named and chosen as those of a zip are, and a damaged file adds no row', async () => {
  const cut = gzipSync(await tar([['ezp8.log', text(pages(2, 80))]]));
  const { files, totals: counts } = await ingested(
    {
      'march.tgz': gzipSync(
        await tar([
          [{ name: './logs/', type: 'directory' }],
          ['./logs/ezp1.log', text(pages(1, 10))],
          ['./logs/ezp1.log', text(pages(2, 10))],
          ['./logs/._ezp1.log', 'clutter'],
          [{ name: './logs/latest.log', type: 'symlink', linkname: 'ezp1.log' }],
          ['./logs/ezp2.log.gz', gzip(pages(1, 20))],
          ['./logs/spu.log', text(pages(1, 30))],
          ['./logs/empty.log'],
          ['./readme.md', 'Logs'],
        ]),
      ),
      'cut.tar.gz': cut.subarray(0, -4),
      'april.zip': await zip({ 'ezp3.log.bz2': packed('2.bz2') }),
      'nested.log.txz': packed('nested.tar.xz'),
      'ezp4.log.zst': packed('1.zst'),
    },
    oneFeed({ include: ['*.log', '*.txz'] }),
  );
  expect(Object.fromEntries(files.map(({ name, state }) => [name, state]))).toEqual({
    'march.tgz/logs/ezp1.log': 'done',
    'march.tgz/logs/copy-2/ezp1.log': 'done',
    'march.tgz/logs/ezp2.log.gz': 'done',
    'march.tgz/logs/spu.log': 'skipped',
    'march.tgz/logs/empty.log': 'done',
    'march.tgz/readme.md': 'skipped',
    'cut.tar.gz': 'failed',
    'april.zip/ezp3.log.bz2': 'done',
    'nested.log.txz/1.log': 'done',
    'nested.log.txz/2.xz': 'failed',
    'ezp4.log.zst': 'done',
  });
  expect(counts).toEqual(totals({ kept: 9 }));
});
