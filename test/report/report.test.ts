import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseHTML } from 'linkedom';
import { beforeAll, describe, expect, it } from 'vitest';
import { addDays } from '../../lib/base/calendar.js';
import { trendOf } from '../../lib/report/trend.js';
import { carrel } from '../support/cli.js';
import { libraryLake, succeed } from '../support/library.js';
import { line } from '../support/logs.js';

async function report(folder, ...args) {
  await succeed(folder, 'report', '--out', 'report.html', ...args);
  const source = readFileSync(join(folder, 'report.html'), 'utf8');
  const { document } = parseHTML(source);
  const text = (id) => document.getElementById(id).textContent.replace(/\s+/g, ' ');
  const rows = (id) =>
    [...document.querySelectorAll(`#${id} tbody tr`)].map((row) => [...row.children].map((cell) => cell.textContent));
  return { source, document, text, rows };
}

let folder: string;
beforeAll(async () => {
  folder = await libraryLake();
});

describe('a report', () => {
  let page: Awaited<ReturnType<typeof report>>;
  beforeAll(async () => {
    page = await report(folder);
  });

  it('opens with its findings', () => {
    expect([...page.document.querySelectorAll('#findings li')].map((each) => each.textContent).slice(0, 3)).toEqual([
      '10 visitors came in 12 sessions, and viewed or downloaded 12 items in 2 databases.',
      "The logs cover 3 of the period's 4 days. Use on the other days is not counted.",
      'JSTOR was used most, with 92% of those uses. Next came Nature.',
    ]);
  });

  it('counts a visitor once over the months', () => {
    expect(page.rows('databases')).toEqual([
      ['JSTOR', '11', '2', '1', '8', '6'],
      ['Nature', '1', '0', '0', '1', '1'],
    ]);
  });

  it('marks partial periods, and does not call an unknown name unused', () => {
    expect(page.rows('costs')).toContainEqual(['JSTOR', '900', '9', '100.00', '150.00', '20.00', '0%, partial']);
    expect(page.text('costs')).toMatch(/Cost per proxied use.*Unused subscriptions.*Scopus.*Not counted.*Scopos/);
  });

  it('shows no small group, rare word or pseudonym', () => {
    expect(page.rows('groups')).toEqual([
      ['Law', '4', '2', 'JSTOR'],
      ['(unmatched)', '2', '2', 'JSTOR'],
    ]);
    expect(page.rows('searches')).toEqual([['salt', '2', '2']]);
    expect(page.source).not.toMatch(/Arts|mines|[0-9a-f]{32}|u100\d/);
  });

  it('shows crossings and missing days', () => {
    expect(page.rows('crossings')[0]).toEqual(['Collections', '33%', '1', '3']);
    expect(page.text('quality')).toContain('proxy: 1 of 4 days are missing (28 Jun 2024)');
  });
});

it('keeps to a period and a database', async () => {
  const { rows, text } = await report(folder, '--from', '2024-06-30', '--to', '2024-06-30', '--database', 'nature');
  expect(rows('databases')).toEqual([['Nature', '1', '0', '0', '1', '1']]);
  expect(rows('costs')).toHaveLength(1);
  expect(text('findings')).toContain('1 visitor came in 1 session');
});

it("keeps to a group, and hides a group's rows of too few visitors", async () => {
  const law = await report(folder, '--group', 'Faculty=law');
  expect(law.rows('databases')).toEqual([['JSTOR', '4', '2', '1', '4', '2']]);
  expect(law.text('findings')).toContain('fewer than 2 visitors of this group is left out');
  expect((await report(folder, '--group', 'faculty=(unmatched)')).rows('databases')).toEqual([
    ['JSTOR', '3', '0', '0', '2', '2'],
  ]);
  expect(await carrel(folder, ['report', '--out', 'x.html', '--group', 'faculty=Arts'])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('fewer than 2 visitors'),
  });
});

it('does not call a database unused that was only searched, even outside the days of the report', async () => {
  const log = [line({ at: '2024-06-29T10:00:00Z', url: 'https://www.jstor.org/action/doBasicSearch?Query=salt' })];
  const { text, rows } = await report(
    await libraryLake(['subscriptions'], { 'logs/proxy/a.log': log }),
    '--to',
    '2024-06-28',
  );
  expect(text('findings')).toContain('had no proxied use on the days that were logged: Scopus. Readers visited JSTOR');
  expect(rows('costs')).toContainEqual(['JSTOR', '900', '1', '900.00', '1', '20.00', '0%, partial']);
});

it('says what to load, also of a period without logs', async () => {
  const { text } = await report(await libraryLake([]), '--from', '2020-01-01', '--to', '2020-01-31');
  expect(text('findings')).toContain('No use was logged');
  expect(text('costs')).toContain('carrel load subscriptions');
  expect(text('groups')).toContain('carrel load patrons');
  expect(text('crossings')).toContain('carrel load items');
});

it("keeps strangers' text as text", async () => {
  const hostile = `</svg></title><img src=x onerror=alert(1)>'"`;
  const cell = `"${hostile.replaceAll('"', '""')}"`;
  const lake = await libraryLake(undefined, {
    'patrons.csv': `user,${cell}\n${[1, 2, 3].map((n) => `u100${n},${cell}\n`).join('')}`,
    'subscriptions.csv': `database,year,cost,package\nJSTOR,2024,5,${cell}\n`,
    'items.csv': `item_id,title,collection\n11,${cell},${cell}\n`,
  });
  const { document, text } = await report(lake);
  expect(document.querySelectorAll('img, script')).toHaveLength(0);
  for (const id of ['findings', 'costs', 'groups', 'crossings']) expect(text(id)).toContain(hostile);
});

it('compares whole weeks of logged days', () => {
  const logged = Array.from({ length: 15 }, (_, index) => addDays('2024-01-01', index));
  const usesByDay = new Map(logged.map((day, index) => [day, index < 8 ? 4 : 6]));
  expect(trendOf({ usesByDay }, { quality: { logged }, subject: {} })).toEqual({ points: [28, 42], change: 0.5 });
});
