import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { carrel, carrelJson, query } from '../support/cli.js';
import { filesBelow, writeFiles } from '../support/folders.js';
import { copyOf, env, releasedViews } from './fixtures.js';

const statusOf = (folder) => carrelJson(folder, ['status', '--json']);
const formatOf = (folder) => JSON.parse(readFileSync(join(folder, 'lake/lake.json'), 'utf8')).format;
const aboutRebuilding = (lines) => lines.filter((line) => line.includes('carrel rebuild'));

async function reportOf(folder, ...args) {
  expect((await carrel(folder, ['report', '--out', 'report.html', ...args])).code).toBe(0);
  return readFileSync(join(folder, 'report.html'), 'utf8');
}

it('reading a lake of format 1 changes no file of it, and status counts its days', async () => {
  const folder = copyOf('format-1');
  const contents = () => filesBelow(folder).map((path) => [path, readFileSync(path, 'base64')]);
  const before = contents();
  await query(folder, 'FROM database_usage');
  const { daysToRebuild, warnings } = await statusOf(folder);
  expect(daysToRebuild).toBe(2);
  expect(aboutRebuilding(warnings)).toEqual([expect.stringContaining('2 days left to rebuild')]);
  expect(contents()).toEqual(before);
});

it('the first write gives it format 2, and alone says that a rebuild is due', async () => {
  const folder = copyOf('format-1');
  const advice = async (day) => {
    const request = '"GET https://www.jstor.org:443/stable/9 HTTP/1.1" 200 512 "-" "Mozilla/5.0 Firefox/128.0"';
    writeFiles(folder, { [`${day}.log`]: [`192.0.2.10 - u1 [${day}/Mar/2024:09:00:00 +0000] ${request}`] });
    return aboutRebuilding((await carrel(folder, ['ingest', `${day}.log`], { env })).stderr.split('\n'));
  };
  expect(await advice(20)).toEqual([expect.stringContaining('2 days left to rebuild')]);
  expect(formatOf(folder)).toBe(2);
  expect(await advice(25)).toEqual([]);
  expect(aboutRebuilding((await statusOf(folder)).warnings)).toEqual([expect.stringContaining('2 days left')]);
});

describe('a lake with an old day and a rebuilt one', () => {
  const folder = copyOf('format-1-full');
  const views = releasedViews('format-1-full');
  beforeAll(() => carrel(folder, ['rebuild', '--from', '2024-03-13'], { env }));

  it('has NULL in the newer columns of the old day alone', async () => {
    const sql = 'SELECT day, count(is_use) = count(*) AS on_all, count(is_use) > 0 AS on_any FROM requests GROUP BY 1';
    expect(await query(folder, `${sql} ORDER BY 1`)).toEqual([
      { day: '2024-03-12', on_all: false, on_any: false },
      { day: '2024-03-13', on_all: true, on_any: true },
    ]);
  });

  it('answers every released view in full', async () => {
    for (const [view, { sql, rows }] of Object.entries(views)) expect(await query(folder, sql), view).toEqual(rows);
  });

  it('says in the report how many days of its period await a rebuild', async () => {
    expect(await reportOf(folder)).toContain('An older version of Carrel counted 1 day of this period');
    expect(await reportOf(folder, '--from', '2024-03-13')).not.toContain('await a rebuild');
  });

  it('gives no count of uses or queries that would be short, until the last day is rebuilt', async () => {
    const sql = "SELECT uses, queries FROM database_usage WHERE database_name = 'JSTOR'";
    expect(await query(folder, sql)).toEqual([{ uses: null, queries: null }]);
    expect((await statusOf(folder)).daysToRebuild).toBe(1);
    await carrel(folder, ['rebuild'], { env });
    expect(await query(folder, sql)).toEqual([{ uses: 14, queries: 5 }]);
    const { daysToRebuild, warnings } = await statusOf(folder);
    expect([daysToRebuild, aboutRebuilding(warnings)]).toEqual([0, []]);
  });
});
