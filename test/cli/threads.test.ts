import { join } from 'node:path';
import { expect, it } from 'vitest';
import { carrel, carrelJson, query } from '../support/cli.js';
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

it('gives the same lake on any number of threads, with logs that grow, repeat and fail', async () => {
  const folder = folderWith({
    'logs/a.log': text(lines(0, 2000)).slice(0, -100),
    'logs/b.log': lines(0, 3000),
    'logs/c.log.gz': gzip(lines(0, 3000)),
    'logs/d.log.gz': gzip(lines(9000, 900)).subarray(0, -20),
    'logs/e.log': lines(3000, 1000),
    'carrel.yaml': JSON.stringify(oneFeed()),
  });
  const [one, three] = await Promise.all(
    ['1', '3'].map(async (threads) => {
      const lake = ['--lake', `lake${threads}`];
      const args = ['ingest', 'logs', '--threads', threads, '--chunk-bytes', '2000000', ...lake];
      const { code, stdout, stderr } = await carrel(folder, args, { env: { CARREL_KEY: 'one key' } });
      return {
        run: { code, stdout, stderr },
        status: await carrelJson(folder, ['status', '--json', ...lake]),
        tables: await Promise.all(
          ['requests', 'sessions', 'tallies'].map((table) => query(folder, `FROM ${table} ORDER BY ALL`, ...lake)),
        ),
        files: filesBelow(join(folder, `lake${threads}`)).length,
      };
    }),
  );
  expect(one.status.totals).toMatchObject({ lines: 4000, kept: 4000 });
  expect(one.run.code).toBe(1);
  expect(three).toEqual(one);
});
