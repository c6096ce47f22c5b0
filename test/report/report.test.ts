import { beforeAll, describe, expect, it } from 'vitest';

import { carrel } from '../support/cli.js';
import { libraryLake } from '../support/library.js';
import { line } from '../support/logs.js';
import { report } from './report-page.js';

let folder: string;
beforeAll(async () => {
  folder = await libraryLake();
});

describe('a report', () => {
  let page: Awaited<ReturnType<typeof report>>;
  beforeAll(async () => {
    page = await report(folder);
  });

  it("keeps the databases' visitors apart from the collection's", () => {
    expect(page.texts('#findings li').slice(0, 3)).toEqual([
      '6 visitors reached a database, in 8 sessions, and made 12 uses of 2 databases.',
      "The proxy's logs have lines for 3 of the period's 4 days. They cover none of those, as a day is covered only if its requests span some hours. Use on the days without logs is unknown, and is not counted.",
      "JSTOR was used most, with 92% of the databases' uses. Next came Nature.",
    ]);
    expect(page.texts('header .tiles div')).toEqual([
      'Database visitors6',
      'Database sessions8',
      'Database uses12',
      'Database queries2',
    ]);
    expect(page.text('findings')).toContain("the library's own collections had 9 uses, by 4 visitors in 4 sessions");
  });

  it('lists its sections, and opens with the review', () => {
    const ids = [...page.document.querySelectorAll('section')].map(({ id }) => `#${id}`);
    expect([...page.document.querySelectorAll('nav a')].map((link) => link.getAttribute('href'))).toEqual(ids);
    expect(ids[0]).toBe('#review');
  });

  it('counts a visitor once over the months', () => {
    expect(page.rows('databases')).toEqual([
      ['JSTOR', '11', '2', '1', '8', '6'],
      ['Nature', '1', '0', '0', '1', '1'],
    ]);
  });

  it('marks partial periods, and does not call an unknown name unused', () => {
    expect(page.rows('costs')).toContainEqual([
      'JSTOR',
      '900',
      '9',
      'at most100.00',
      'at most150.00',
      '20.00',
      '0 of 366',
    ]);
    expect(page.text('costs')).toMatch(/Cost per use.*Unused subscriptions.*Scopus.*Not counted.*Scopos/);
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
  expect(text('findings')).toContain('1 visitor reached a database, in 1 session');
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
  expect(text('review')).toMatch(/Not ranked.*JSTOR Too little to tell/);
  expect(text('review')).not.toContain('Unused');
  expect(rows('costs')).toContainEqual(['JSTOR', '900', '1', 'at most900.00', '1', '20.00', '0 of 366']);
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
  for (const id of ['review', 'findings', 'costs', 'groups', 'crossings']) expect(text(id)).toContain(hostile);
});
