import { expect, it } from 'vitest';
import { withScratchDuck } from '../../lib/duckdb/scratch-duck.js';
import { Block } from '../../lib/log/block.js';
import { SpanMemo } from '../../lib/log/span-memo.js';
import { catalog } from '../support/lake.js';

it('shares one tagger among the hosts that the catalogue does not know', () => {
  expect(catalog.taggerOn('www.site1.org')).toBe(catalog.taggerOn('www.site2.org'));
});

it('reserves little for a memo table until it is used', () => {
  const before = process.memoryUsage().arrayBuffers;
  const memos = Array.from({ length: 100 }, () => new SpanMemo((text) => text));
  expect((process.memoryUsage().arrayBuffers - before) / memos.length).toBeLessThan(20_000);
});

it('keeps what a memo table knows as it grows', () => {
  let computed = 0;
  const memo = new SpanMemo(() => computed++);
  const blocks = Array.from({ length: 2000 }, (_, at) => Block.of(String(at).padEnd(at % 1000, 'x')));
  const recall = () => blocks.map((block) => memo.get(block, 0, block.bytes.length));
  expect([recall(), recall()]).toEqual(Array(2).fill([...blocks.keys()]));
});

it('hands a column of very many labels to DuckDB as text', async () => {
  const hosts = Array.from({ length: 90_000 }, (_, at) => (at % 7 === 0 || at > 85_000 ? null : `www.site${at}`));
  const read = await withScratchDuck(100, (duck) =>
    duck.inWorkspace(async (workspace) => {
      const rows = workspace.rows({ host: 'label' });
      for (const host of hosts) {
        rows.row.host.set(host);
        rows.endRow();
      }
      rows.close();
      return workspace.connection.runAndReadAll(`FROM ${rows.sql}`);
    }),
  );
  expect(String(read.columnType(0))).toBe('VARCHAR');
  expect(read.getColumns()[0]).toEqual(hosts);
});
