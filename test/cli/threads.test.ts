import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, it } from 'vitest';
import { carrelJson, query, spawnCarrel } from '../support/cli.js';
import { filesBelow, folderWith } from '../support/folders.js';
import { oneFeed } from '../support/lake.js';
import { after, gzip, line, text } from '../support/logs.js';

// Long lines make the job large enough for worker threads, with few rows.
const padding = 'x'.repeat(5000);
const lines = (first, count) =>
  Array.from({ length: count }, (_, index) =>
    line({
      user: `u${(first + index) % 7}`,
      at: after((first + index) * 40),
      url: `https://www.jstor.org/stable/${(first + index) % 50}`,
      referrer: `https://www.example.com/${padding}`,
    }),
  );

// Loaded before the program, this notes which step each reply of a worker thread has completed.
const WATCH_WORKERS = `
  import { appendFileSync } from 'node:fs';
  process.on('worker', (worker) =>
    worker.on('message', ({ result }) => {
      if (result?.lines > 0) appendFileSync(process.env.WORKER_STEPS, 'scan ');
      if (result?.changed) appendFileSync(process.env.WORKER_STEPS, 'build ');
    }),
  );`;

async function ingestOn(threads, folder) {
  const lake = ['--lake', `lake${threads}`];
  const env = {
    CARREL_KEY: 'one key',
    NODE_OPTIONS: `--import=${pathToFileURL(join(folder, 'watch-workers.mjs'))}`,
    WORKER_STEPS: join(folderWith({ steps: '' }), 'steps'),
  };
  const args = ['ingest', 'logs', '--threads', threads, '--chunk-bytes', '2000000', ...lake];
  const run = await spawnCarrel(folder, args, { env });
  const tables = [];
  for (const table of ['requests', 'sessions', 'tallies']) {
    tables.push(await query(folder, `FROM ${table} ORDER BY ALL`, ...lake));
  }
  return {
    run,
    status: await carrelJson(folder, ['status', '--json', ...lake]),
    tables,
    files: filesBelow(join(folder, `lake${threads}`)).length,
    workerSteps: new Set(readFileSync(env.WORKER_STEPS, 'utf8').match(/\w+/g)),
  };
}

it('gives the same lake on any number of threads, with logs that grow, repeat and fail', async () => {
  const folder = folderWith({
    'logs/a.log': text(lines(0, 2000)).slice(0, -100),
    'logs/b.log': lines(0, 3000),
    'logs/c.log.gz': gzip(lines(0, 3000)),
    'logs/d.log.gz': gzip(lines(9000, 900)).subarray(0, -20),
    'logs/e.log': lines(3000, 1000),
    'carrel.yaml': JSON.stringify(oneFeed()),
    'watch-workers.mjs': WATCH_WORKERS,
  });
  const one = await ingestOn('1', folder);
  expect(one.status.totals).toMatchObject({ lines: 4000, kept: 4000 });
  expect(one.run.code).toBe(1);
  expect(one.workerSteps).toEqual(new Set());
  expect(await ingestOn('3', folder)).toEqual({ ...one, workerSteps: new Set(['scan', 'build']) });
});
