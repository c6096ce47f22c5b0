import { expect, it } from 'vitest';
import { letterPairsOf } from '../../lib/catalog/path-prefilter.js';
import { targetAt } from '../../lib/catalog/target.js';
import { Block } from '../../lib/log/block.js';

it.each([
  ['https://example.com/a/b?q=1/2?3', true, '/a/b', 'q=1/2?3'],
  ['http://example.com', false, '/', ''],
  ['http://example.com?to=/a', false, '/', 'to=/a'],
  ['/a//b?', false, '/a//b', ''],
  ['https://example.com/é/10.5555%252Fa;jsessionid=1', true, '/é/10.5555/a', ''],
  ['https://example.com/10.5555/a;2-X', true, '/10.5555/a;2-X', ''],
  ['http', false, '/', ''],
  ['', false, '/', ''],
])('splits %s, whatever lies beside it', (url, secure, path, query) => {
  const block = Block.of(`?/${url}s//%41?x`);
  expect(targetAt(block, 2, 2 + Buffer.byteLength(url))).toEqual({
    secure,
    path,
    letterPairs: letterPairsOf(path),
    query,
  });
});
