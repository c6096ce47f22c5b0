import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { decodedFiles, leaks } from '../support/audit.js';
import { carrel, carrelJson, query } from '../support/cli.js';
import { writeFiles } from '../support/folders.js';
import { oneFeed, TestLake } from '../support/lake.js';
import { library, libraryLake, succeed } from '../support/library.js';
import { after, line } from '../support/logs.js';

describe('the views', () => {
  /** Numbers are downloads, and text is a search. */
  const session = (user, start, ...steps) =>
    steps.map((step, at) => {
      const path = typeof step === 'number' ? `stable/pdf/${step}.pdf` : `action/doBasicSearch?Query=${step}`;
      return line({ user, at: after(start + at), url: `https://www.jstor.org/${path}` });
    });
  const many = (count) => Array.from({ length: count }, (_, index) => 1000 + index);
  const lake = new TestLake(oneFeed({}, { interests: { enabled: true } }));
  beforeAll(() =>
    lake.ingest({
      'a.log': [
        ...[1, 2, 3, 4, 5].flatMap((n) => session(`u100${n}`, 0, 'salt+mines', 11, 'coal', 22)),
        // One visitor's five sessions are no group.
        ...[0, 1, 2, 3, 4].flatMap((n) => session('u2001', 3600 * n, 'rare', 33, 44)),
        ...session('u3001', 0, 11),
        ...session('u4001', 0, 'coal', 11, 22, ...many(98)),
        ...session('u4002', 0, 'coal', 11, 22, ...many(99)),
      ],
    }),
  );
  const values = async (view) => (await lake.query(`FROM ${view} ORDER BY ALL`)).map(Object.values);

  it('give each pair once with its lift, without the session of 101 items', async () => {
    // Of 12 sessions, 7 have item 11, 6 have item 22, and 6 have both.
    expect(await values('related_items')).toEqual([['11', '22', 'JSTOR', 'JSTOR', 6, 6, (6 * 12) / (7 * 6)]]);
  });

  it('give a term the items that came before the next search', async () => {
    expect(await values('related_terms')).toEqual([
      ['coal', '22', 'JSTOR', 6, 6],
      ['mines', '11', 'JSTOR', 5, 5],
      ['salt', '11', 'JSTOR', 5, 5],
    ]);
  });
});

// One lake lives through these, so each test starts where the last one ended.
describe('the table', () => {
  let folder: string;
  beforeAll(async () => {
    folder = await libraryLake(['items'], { 'items.csv': 'item_id,title\n11,Salt & <i>Pepper</i>\n' });
  });
  const configure = (text) => writeFiles(folder, { 'carrel.yaml': `${library['carrel.yaml']}interests: ${text}\n` });
  const count = async () => (await query(folder, 'SELECT count(*) AS n FROM interests'))[0].n;

  it('is empty by default', async () => {
    expect([await count(), existsSync(join(folder, 'lake/interests'))]).toEqual([0, false]);
  });

  it('is filled by rebuild, under the numbers given', async () => {
    configure('{ enabled: true, thresholds: { view: 16.5 } }');
    await succeed(folder, 'rebuild');
    // Twelve downloads and two searches. The one long view scores 16.
    expect(await count()).toBe(14);
    configure('{ enabled: true }');
    await succeed(folder, 'rebuild');
    expect(await query(folder, "SELECT item_id, score FROM interests WHERE action = 'view'")).toEqual([
      { item_id: '11', score: 16 },
    ]);
  });

  it('gives the report its top items, and what each filter removed', async () => {
    await succeed(folder, 'report', '--out', 'r.html');
    const source = readFileSync(join(folder, 'r.html'), 'utf8');
    expect(source).toContain('Salt &amp; &lt;i&gt;Pepper&lt;/i&gt;');
    expect(source.replace(/<[^>]*>/g, ' ')).toMatch(
      /by behaviour +2 .*\n.*earlier page +0 .*\n.*by interest +9 .*\n.*Kept +15 /,
    );
  });

  it('is reached by export user and by forget', async () => {
    const { interests, pseudonyms } = await carrelJson(folder, ['export', 'user', 'u1003']);
    expect(interests).toHaveLength(3);
    await succeed(folder, 'forget', '--user', 'u1003');
    expect(await count()).toBe(12);
    expect(leaks(await decodedFiles(join(folder, 'lake')), pseudonyms)).toEqual([`${pseudonyms[0]} in erasures.json`]);
    await succeed(folder, 'forget', '--before', '2024-07-01');
    expect(await count()).toBe(2);
  });

  it('is removed by rebuild', async () => {
    configure('{ enabled: false, minWeight: 0.1 }');
    await succeed(folder, 'rebuild');
    expect((await decodedFiles(join(folder, 'lake'))).filter(({ name }) => name.startsWith('interests'))).toEqual([]);
  });

  it('refuses a bad number by its path', async () => {
    configure('{ enabled: true, weights: { view: -1 } }');
    expect(await carrel(folder, ['rebuild'])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('interests.weights.view'),
    });
  });
});
