import { cpSync } from 'node:fs';
import { expect, it } from 'vitest';
import { ingested, TestLake } from '../../support/lake.js';
import { line } from '../../support/logs.js';

const files = {
  'a.log': ['2024-03-12T23:50Z', '2024-03-13T00:05Z'].map((at) => line({ at })),
  'b.log': [line({ at: '2024-03-12T23:49:50Z' })],
};

/** A lake whose store fails for good at its `limit`th change. `changes` counts those that were tried. */
function failingAt(limit, lake = new TestLake(), error = new Error('power cut')) {
  const { store } = lake;
  const counter = { changes: 0 };
  lake.store = Object.create(store);
  for (const method of ['write', 'replace', 'upload', 'remove']) {
    lake.store[method] = async (...args) => {
      if (++counter.changes >= limit) throw error;
      return store[method](...args);
    };
  }
  return { lake, store, counter };
}

it('a run that dies at any change to the lake is made good by running it again', async () => {
  const { requests, sessions, tallies, totals } = await ingested(files);
  const whole = failingAt(Number.POSITIVE_INFINITY);
  await whole.lake.ingest(files);
  expect(whole.counter.changes).toBeGreaterThan(10);
  for (let limit = 1; limit <= whole.counter.changes; limit++) {
    const { lake, store } = failingAt(limit);
    await expect(lake.ingest(files)).rejects.toThrow('power cut');
    lake.store = store;
    const result = await (await lake.ingest(files)).read();
    expect(result, `change ${limit}`).toMatchObject({ requests, sessions, tallies, totals });
  }
});

it('a disk that fills at any change leaves each published day old or new', async () => {
  const full = Object.assign(new Error('no space left on device'), { code: 'ENOSPC' });
  const late = { 'late.log': ['2024-03-12T23:55Z', '2024-03-13T00:10Z'].map((at) => line({ at, user: 'u2077' })) };
  const first = await new TestLake().ingest({ 'a.log': files['a.log'] });
  const seen = new Set();
  for (let limit = 1, done = false; !done; limit++) {
    const lake = new TestLake();
    cpSync(first.root, lake.root, { recursive: true });
    failingAt(limit, lake, full);
    const outcome = await lake.ingest(late).catch((error) => error);
    done = outcome === lake;
    if (!done) expect(outcome).toBe(full);
    const days = await lake.query('SELECT count(*) AS n FROM requests GROUP BY day ORDER BY day');
    seen.add(days.map(({ n }) => n).join());
  }
  expect([...seen]).toEqual(['1,1', '2,1', '2,2']);
});
