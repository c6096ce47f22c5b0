import { randomBytes } from 'node:crypto';
import { buffer } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { gunzip } from '../../lib/log/gunzip.js';

async function* inPieces(bytes, size) {
  for (let at = 0; at < bytes.length; at += size) yield bytes.subarray(at, at + size);
}

const nuls = (count) => Buffer.alloc(count);
const [one, two, three] = ['one\n', 'two\n', 'three\n'].map((text) => gzipSync(text));

describe.each([1, 7, one.length, one.length + 1, 1 << 18])('in pieces of %i bytes', (size) => {
  const unpacked = async (...parts) => (await buffer(gunzip(inPieces(Buffer.concat(parts), size)))).toString();

  it('reads every member, whatever padding lies between and after them', async () => {
    expect(await unpacked(one, nuls(1), two, nuls(512), three, one, nuls(30))).toBe('one\ntwo\nthree\none\n');
  });

  it.each([
    ['text', Buffer.from('a line that was appended\n')],
    ['a member that is cut off', two.subarray(0, 15)],
  ])('refuses %s after the padding', async (_, rest) => {
    await expect(unpacked(one, nuls(8), rest)).rejects.toThrow('The gzip is cut off or corrupt');
  });
});

it('reads members that are larger than its buffers', async () => {
  const texts = [randomBytes(3 << 20), Buffer.alloc(5 << 20, 'a')];
  const packed = Buffer.concat(texts.flatMap((text) => [gzipSync(text, { level: 1 }), nuls(100)]));
  expect((await buffer(gunzip(inPieces(packed, 1 << 18)))).equals(Buffer.concat(texts))).toBe(true);
});

it("passes on its source's error", async () => {
  async function* broken() {
    yield one.subarray(0, 12);
    throw new Error('The disk failed');
  }
  await expect(buffer(gunzip(broken()))).rejects.toThrow('The disk failed');
});
