import { expect, it } from 'vitest';
import { NO_TAGS } from '../../lib/catalog/tags.js';
import { withScratchDuck } from '../../lib/duckdb/scratch-duck.js';
import { sessionsTable } from '../../lib/lake/tables.js';
import { Block } from '../../lib/log/block.js';
import { SpanMemo } from '../../lib/log/span-memo.js';
import { DaySessions } from '../../lib/pipeline/build/day-sessions.js';
import { catalog, TestLake } from '../support/lake.js';
import { after, line } from '../support/logs.js';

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

it("reads a day's chunks in time order, and each visitor's requests together, so that few sessions are held open", async () => {
  const [chunks, perChunk, visitors] = [8, 60, 6];
  const lines = Array.from({ length: chunks * perChunk }, (_, at) =>
    line({ at: after(at), user: `reader${at % visitors}`, url: `https://db.example.com/${1000 + at}` }),
  );
  const chunkBytes = (lines[0].length + 1) * perChunk;
  const lake = await new TestLake().ingest({ 'a.log': lines }, { chunkBytes });
  // A local lake stores the requests in the order in which the build read them.
  const rows = await lake.query('SELECT visitor, CAST(right(url, 4) AS INTEGER) - 1000 AS place FROM requests');
  expect(rows.map(({ place }) => Math.floor(place / perChunk))).toEqual(
    lines.map((_, at) => Math.floor(at / perChunk)),
  );
  expect(rows.filter(({ visitor }, at) => visitor !== rows[at - 1]?.visitor)).toHaveLength(chunks * visitors);
});

it('writes a session whose items are too many for DuckDB to sort in its memory', async () => {
  const requests = 450_000;
  const text = { copy: () => 'visitor' };
  const read = await withScratchDuck(40, (duck) =>
    duck.inWorkspace(async (workspace) => {
      const assignment = { sessions: [{ started: 0, requests }] };
      const sessions = new DaySessions(workspace, { start: 0, end: 1 }, assignment, () => {});
      const session = sessions.sessionOf(0, 'main', { visitor: text, visitorKind: text }, 0);
      for (let item = requests; item > 0; item--)
        sessions.add(0, session, { time: 0, answer: 'success', tags: { ...NO_TAGS, itemId: String(1e6 + item) } });
      const path = await workspace.toParquet(sessionsTable.columns, sessions.close(), 'table');
      return workspace.connection.runAndReadAll(`SELECT CAST(len(items) AS INTEGER), items[1] FROM '${path}'`);
    }),
  );
  expect(read.getRows()).toEqual([[requests, '1000001']]);
});
