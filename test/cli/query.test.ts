import { beforeAll, describe, expect, it } from 'vitest';
import { carrel, query } from '../support/cli.js';
import { oneFeed, TestLake } from '../support/lake.js';
import { after, line } from '../support/logs.js';

const searches = ['=1+1', '@SUM(A1)', '-2+3', 'salt, "marsh"', '图书馆'];
const lake = new TestLake(oneFeed());
const run = (sql, ...args) => carrel('.', ['query', sql, '--lake', lake.root, ...args]);

beforeAll(() => {
  const urls = searches.map((text) => `https://www.jstor.org/action/doBasicSearch?Query=${encodeURIComponent(text)}`);
  const log = [...urls, 'https://db.example.com/\u001b[2J\u009b\u202e'].map((url, n) => line({ url, at: after(n) }));
  return lake.ingest({ 'a.log': log });
});

describe('carrel query', () => {
  it('prints JSON as one array, with numbers as numbers', async () => {
    const sql = 'SELECT day, started, requests, databases, requests / 4 AS share, NULL AS nothing FROM sessions';
    expect(await query('.', sql, '--lake', lake.root)).toEqual([
      {
        day: '2024-03-12',
        started: '2024-03-12T09:00:00Z',
        requests: 6,
        databases: ['JSTOR'],
        share: 1.5,
        nothing: null,
      },
    ]);
  });

  it.each([0, 5000])('prints valid JSON for %i rows', async (count) => {
    expect(await query('.', `FROM range(${count})`, '--lake', lake.root)).toHaveLength(count);
  });

  it('prints CSV that a spreadsheet will not run', async () => {
    const { stdout } = await run(
      "SELECT search_text, -1 AS n, doi FROM requests WHERE action = 'search' ORDER BY ts",
      '--format',
      'csv',
    );
    expect(stdout.split('\n')).toEqual([
      'search_text,n,doi',
      "'=1+1,-1,",
      "'@SUM(A1),-1,",
      "'-2+3,-1,",
      '"salt, ""marsh""",-1,',
      '图书馆,-1,',
      '',
    ]);
  });

  it('prints a table with nothing in it that a terminal would obey', async () => {
    const { stdout } = await run("SELECT url FROM requests WHERE domain = 'example.com'");
    expect(stdout).toContain('https://db.example.com/');
    expect(stdout.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u202e]/u);
  });

  it.each([
    ['a wrong name', 'SELECT titel FROM requests', 'titel'],
    ['a failure after many rows', "SELECT if(range < 9000, 1, error('too late')) FROM range(9999)", 'too late'],
  ])('exits with 1 and prints no result on %s', async (_, sql, cause) => {
    expect(await run(sql, '--format', 'json')).toEqual({ code: 1, stdout: '', stderr: expect.stringContaining(cause) });
  });
});
