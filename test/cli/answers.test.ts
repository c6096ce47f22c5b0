import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { beforeAll, describe, expect, it } from 'vitest';
import { Calendar } from '../../lib/base/calendar.js';
import { momentOf } from '../../lib/base/moments.js';
import { views } from '../../lib/views/views.js';
import { decodedFiles, leaks } from '../support/audit.js';
import { carrel, carrelJson } from '../support/cli.js';
import { libraryLake, succeed } from '../support/library.js';

let folder: string;
beforeAll(async () => {
  folder = await libraryLake(['items', 'subscriptions'], {
    'items.csv': 'item_id,title\na1,"=1+1 <b>&é"\n',
    'users.txt': 'U1003\nu7777\n',
  });
});

describe('export views', () => {
  it('writes a CSV file for each view, in which no text is a formula', async () => {
    await succeed(folder, 'export', 'views', '--format', 'csv', '--out', 'out');
    expect(readdirSync(join(folder, 'out')).sort()).toEqual(views.map(({ name }) => `${name}.csv`).sort());
    const text = readFileSync(join(folder, 'out/item_usage.csv'), 'utf8');
    expect(text).toMatch(/^\ufeffmonth,database_name,item_id,title,/);
    expect(text).toContain("\n2024-06,,a1,'=1+1 <b>&é,3,3,3,0\n");
  });

  it('writes a sheet for each view, with numbers as numbers and text as text', async () => {
    await succeed(folder, 'export', 'views', '--out', 'out.xlsx');
    const files = unzipSync(readFileSync(join(folder, 'out.xlsx')));
    const part = (name) => strFromU8(files[`xl/${name}.xml`]);
    const sheet = (view) => part(`worksheets/sheet${views.findIndex(({ name }) => name === view) + 1}`);
    expect(part('workbook').match(/(?<=<sheet [^>]*name=")\w+/g)).toEqual([
      ...views.map(({ name }) => name),
      'columns',
    ]);
    expect(part('sharedStrings')).toContain('=1+1 &lt;b&gt;&amp;é');
    expect(sheet('item_usage')).not.toContain('<f>');
    expect(sheet('cost_per_use')).toMatch(/<c r="C2"(?: s="\d+")?><v>500<\/v>/);
  });
});

it('export sessions writes those with a served request, in the layout of digital-library scripts', async () => {
  const rows = async (...args) =>
    (await succeed(folder, 'export', 'sessions', '--format', 'jsonl', ...args)).stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
  const all = await rows();
  const start = Date.parse('2024-06-28T12:10:00Z') / 1000;
  expect(all).toHaveLength(12);
  expect(all[0]).toEqual({
    arks: ['a1', 'a2'],
    ip_hash: expect.stringMatching(/^[0-9a-f]{32}$/),
    timestamp_start: start,
    timestamp_end: start + 1,
  });
  expect(await rows('--feed', 'portal')).toEqual(all.slice(0, 4));
});

describe('investigate', () => {
  const command = ['investigate', '--database', 'jstor', '--format', 'json'];

  it('ranks the visitors, names those in the list, adds signed-in bots, and stores nothing', async () => {
    const rows = await carrelJson(folder, [
      ...command,
      '--from',
      '2024-06-30 10:00',
      '--to',
      '2024-06-30T12:05:10+02:00',
      '--users',
      'users.txt',
    ]);
    expect(rows).toMatchObject([
      {
        user: 'U1003',
        downloads: 3,
        items: 3,
        per_minute: 3,
        busiest_minute: 3,
        last: '2024-06-30T10:00:30Z',
        bot_lines: 0,
      },
      { user: null, downloads: 1 },
      { user: null, downloads: 0, bot_lines: 1 },
    ]);
    expect(leaks(await decodedFiles(join(folder, 'lake')), ['u1003', 'u7777'])).toEqual([]);
  });

  it('keeps to the visitors of one item', async () => {
    const period = ['--from', '2024-06-29', '--to', '2024-06-29'];
    expect(await carrelJson(folder, [...command, ...period, '--item', '11'])).toMatchObject([
      { views: 1 },
      { views: 0 },
    ]);
    expect(await carrelJson(folder, [...command, ...period, '--item', "' OR ''='"])).toEqual([]);
  });

  it('suggests a name', async () => {
    const { code, stderr } = await carrel(folder, [
      'investigate',
      '--database',
      'jstore',
      '--from',
      '2024-06-29',
      '--to',
      '2024-06-29',
    ]);
    expect([code, stderr]).toEqual([2, expect.stringContaining('Did you mean "JSTOR"')]);
  });

  it.each([
    ['2024-03-12 9:15', '2024-03-12T08:15:00.000Z'],
    ['2024-03-12T09:15:02Z', '2024-03-12T09:15:02.000Z'],
    ['2024/3/12 09:15 UTC-5', '2024-03-12T14:15:00.000Z'],
    ['[12/Mar/2024:09:15:02 +0530]', '2024-03-12T03:45:02.000Z'],
    ['2024-03-12', '2024-03-12T22:59:59.999Z'],
  ])('reads --to %s', (typed, instant) => {
    expect(new Date(momentOf('--to', typed, new Calendar('Europe/Paris'))).toISOString()).toBe(instant);
  });

  it.each(['03/12/2024 09:15', '2024-03-12 09:15 EST', '2024-03-12 25:00'])('refuses --from %s', (typed) => {
    expect(() => momentOf('--from', typed, new Calendar('UTC'))).toThrow('is not a time');
  });
});
