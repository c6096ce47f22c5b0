import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, resolve, sep } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { beforeAll, describe, expect, it } from 'vitest';
import { sampleFiles } from '../bin/dev/samples/files.js';
import { sampleLoads } from '../bin/dev/samples/loads.js';
import { referenceFiles } from '../bin/dev/samples/references.js';
import { query } from './support/cli.js';
import { folderWith } from './support/folders.js';
import { succeed } from './support/library.js';

function filesUnder(folder) {
  const names = readdirSync(folder, { recursive: true }).filter((name) => statSync(join(folder, name)).isFile());
  return names.map((name) => ({ name: name.replaceAll(sep, '/'), bytes: readFileSync(join(folder, name)) }));
}

const logs = filesUnder('sample-logs/logs').map(({ name, bytes }) => ({
  name,
  text: (name.endsWith('.gz') ? gunzipSync(bytes) : bytes).toString(),
}));

it('takes less than 1 MB', () => {
  expect(filesUnder('sample-logs').reduce((sum, { bytes }) => sum + bytes.length, 0)).toBeLessThan(1_000_000);
});

it('is what the generator writes', () => {
  const generated = sampleFiles();
  expect(logs.map(({ name }) => name).sort()).toEqual([...generated.keys()].sort());
  expect(logs.filter(({ name, text }) => text !== generated.get(name)).map(({ name }) => name)).toEqual([]);
});

it.each([...referenceFiles()])('has the %s that the generator writes', (name, text) => {
  expect(readFileSync(join('sample-logs', name), 'utf8')).toBe(text);
});

it('holds only documentation addresses and numbered users', () => {
  const synthetic = /^((192\.0\.2|198\.51\.100|203\.0\.113)\.\d+|2001:db8:\S+) \S+ (u\d{4}|monitor|-) /;
  const lines = logs.flatMap(({ text }) => text.trimEnd().split('\n'));
  expect(lines.filter((line) => !synthetic.test(line))).toEqual([]);
});

it.each(['ezproxy', 'portal'])('has lines of %s on each of 61 days', (feed) => {
  const texts = logs.filter(({ name }) => name.startsWith(`${feed}/`)).map(({ text }) => text);
  expect(new Set(texts.join('').match(/\[\d\d\/\w{3}\/\d{4}/g)).size).toBe(61);
});

describe("the vendors' reports and prices", () => {
  const folder = folderWith();
  const rows = async (sql) => (await query(folder, sql)).map(Object.values);
  beforeAll(async () => {
    await succeed(
      folder,
      'ingest',
      resolve('sample-logs/logs/ezproxy'),
      '--config',
      resolve('sample-logs/carrel.yaml'),
    );
    for (const args of sampleLoads(resolve('sample-logs'))) await succeed(folder, ...args);
  });

  it('agree with the logs, but for one flagged month', async () => {
    const months = await rows(
      'SELECT database_name, month, flag, proxy_share FROM usage_comparison WHERE proxy_share IS NOT NULL',
    );
    expect(months).toHaveLength(14);
    expect(months.filter(([, , flag, share]) => flag || share < 0.25 || share > 0.6)).toEqual([
      ['Wiley Online Library', '2025-11', 'above 1', expect.any(Number)],
    ]);
  });

  it('give each kind of advice, and a saving that is open to question', async () => {
    expect(
      await rows(
        `SELECT advice, count(*) FROM title_value WHERE subscription = 'Sample Collection' AND advice IS NOT NULL GROUP BY 1 ORDER BY 1`,
      ),
    ).toEqual([
      ['borrow', 3],
      ['held elsewhere', 1],
      ['subscribe', 3],
    ]);
    expect(
      await rows(
        'SELECT subscription, source, is_scaled, abs(saving) < cost / 5 FROM unbundling WHERE priced_titles > 0 ORDER BY 1',
      ),
    ).toEqual([
      ['Sample Collection', 'vendor', false, true],
      ['Springer Nature', 'vendor', true, false],
    ]);
  });

  it.each([
    'vendor_usage WHERE product IS NOT NULL',
    'group_estimates WHERE estimated_vendor_uses > 0',
    'annual_statistics WHERE ebook_usage > 0 AND emedia_usage > 0',
    'cost_per_use WHERE vendor_coverage < 1',
  ])('give rows of %s', async (source) => {
    expect(await rows(`SELECT 1 FROM ${source} LIMIT 1`)).toHaveLength(1);
  });
});
