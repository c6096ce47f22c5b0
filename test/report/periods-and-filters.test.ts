import { beforeAll, describe, expect, it } from 'vitest';
import { addDays, weekdayOf } from '../../lib/base/calendar.js';
import { NO_LOGS } from '../../lib/report/charts/palette.js';
import { carrel, query } from '../support/cli.js';
import { folderWith } from '../support/folders.js';
import { succeed } from '../support/library.js';
import { FULL, line } from '../support/logs.js';
import { report } from './report-page.js';

const jstor = (id) => `https://www.jstor.org/stable/pdf/${id}.pdf`;
const NATURE = 'https://www.nature.com/articles/s41586-020-0001-1.pdf';
const at = (user, day, time, url) => line({ user, at: `${day}T${time}:00Z`, url });
const daysOf = (first, count) => Array.from({ length: count }, (_, n) => addDays(first, n));

// Each day has a use of JSTOR at 09:00, by u1 or u2, and one at 15:00 by u3. February 2023 and February 2024 are whole.
// In 2024, five more readers come on Tuesdays at 11:00, u9 downloads in bulk on the 14th, and 1 March is only a scrap.
const [earlier, later] = [daysOf('2023-02-01', 28), daysOf('2024-02-01', 29)];
const log = [
  ...[...earlier, ...later].flatMap((day, n) => [
    at(`u${1 + (n % 2)}`, day, '09:00', jstor(1)),
    at('u3', day, '15:00', jstor(2)),
  ]),
  ...later
    .filter((day) => weekdayOf(day) === 2)
    .flatMap((day) => [4, 5, 6, 7, 8].map((n) => at(`u${n}`, day, '11:00', NATURE))),
  ...Array.from({ length: 30 }, (_, n) => at('u9', '2024-02-14', `12:${10 + n}`, jstor(100 + n))),
  at('u1', '2024-02-20', '19:00', 'https://onlinelibrary.wiley.com/doi/pdf/10.1002/abc.1'),
  at('u1', '2024-02-20', '19:10', 'https://onlinelibrary.wiley.com/doi/pdf/10.1002/abc.2'),
  at('u3', '2024-03-01', '00:05', jstor(3)),
].sort((a, b) => Date.parse(/\[(\S+?):/.exec(a)[1]) - Date.parse(/\[(\S+?):/.exec(b)[1]));

let folder: string;
const IN_2024 = ['--from', '2024-02-01'];
const in2024 = (...args) => report(folder, ...IN_2024, ...args);

beforeAll(async () => {
  folder = folderWith({
    'carrel.yaml': `timezone: UTC\nfiscalYearStart: January\nprivacy: { minGroup: 2 }\nbulk: { downloads: 10 }\nfeeds:\n  proxy: { format: '${FULL}' }\n`,
    'logs/a.log': log,
    'patrons.csv':
      'user,faculty,status\nu1,Law,Staff\nu2,Law,Student\nu3,Music,Staff\nu4,Arts,Student\nu5,Arts,Student\n',
    'subscriptions.csv': `database,year,cost,start,end,package
JSTOR,2024,$3660,,,
Nature,2024,$220,2024-02-01,2024-02-29,Duo
Wiley Online Library,2024,$220,2024-02-01,2024-02-29,Duo
HeinOnline,2024,$50,,,
`,
  });
  await succeed(folder, 'ingest', 'logs');
  for (const kind of ['patrons', 'subscriptions']) await succeed(folder, 'load', kind, `${kind}.csv`);
});

describe('a report on a month and a scrap', () => {
  let page: Awaited<ReturnType<typeof report>>;
  beforeAll(async () => {
    page = await in2024();
  });

  // JSTOR's year over its 89 logged uses would be $41.12. Its 29 covered days cost $290, and had 88 uses.
  it('opens with the worst by comparable figures', () => {
    expect(page.texts('#review ol .entry')).toEqual([
      'HeinOnline Unused $50 paid',
      'Duo Dear per use $10.00 a use · $220 paid',
    ]);
    expect(page.rows('costs', 'dearest').map((row) => row[3])).toEqual(['$10.00', '$3.30projected']);
    expect(page.source).not.toContain('41.12');
  });

  it("counts covered days as the costs' coverage does", () => {
    expect(page.text('findings')).toContain('The logs have lines for all 30 days. They cover only 29 of those');
    expect(page.rows('costs', 'dearest')[1].at(-1)).toBe('29 of 366');
  });

  it('compares with the year before the report, and marks bulk', () => {
    expect(page.text('findings')).toContain(
      'rose from 56 in Feb 2023 to 110 in Feb 2024 (+96%). Bulk downloads explain most of that. Without them: +43%.',
    );
    expect(page.rows('months', 'by month')).toEqual([
      ['Feb 2024', '110', '30', '56', 'all 29'],
      ['Mar 2024', 'at least 1', '0', 'unknown', '0 of 31'],
    ]);
    expect(page.rows('months', 'Change')[0]).toEqual(['JSTOR', '56', '88', '+57%from bulk +4% without it']);
  });

  it('dates each peak, in the chart and in a table', () => {
    expect(page.text('daily')).toContain('Peak: 32 on 14 Feb 2024');
    expect(page.rows('daily')[1]).toEqual(['JSTOR', '14 Feb 2024', '32', '3', '30', '14 Feb 2024']);
  });

  // February 2024 has five Thursdays, and four of each other weekday.
  it('averages each hour over the days on which it was logged', () => {
    expect(page.rows('hours', 'each hour')[15]).toEqual(['15:00', '1', '1', '1', '1', '1', '1', '1']);
    expect(page.rows('hours', 'each hour')[0][5]).toBe('none');
    expect(page.text('findings')).toContain(
      'began at 11:00 on Tuesdays, with 5 sessions on average over 4 logged Tuesdays',
    );
  });
});

it('draws time without logs as such, and claims no habit from one Tuesday', async () => {
  const page = await report(folder, '--from', '2024-02-27', '--to', '2024-03-03');
  expect(page.text('findings')).not.toContain('busiest hour');
  expect(page.rows('hours', 'by weekday').map((row) => row[2])).toEqual([
    'no logs',
    '11:00',
    '09:00',
    '09:00',
    'no logs',
    'no logs',
    'no logs',
  ]);
  // Four weekdays, and the hours of the Tuesday before its first request.
  expect(page.document.querySelectorAll(`#hours .wide [fill="${NO_LOGS}"] rect`)).toHaveLength(4 * 24 + 9);
  expect(page.text('months')).toContain('No change is given');
  expect(page.texts(`#months .wide [fill="${NO_LOGS}"] rect`)).toEqual(['Mar 2024: no logs']);
  expect(page.document.querySelectorAll(`#daily figure:first-of-type .wide [fill="${NO_LOGS}"] rect`)).toHaveLength(1);
});

describe('--database', () => {
  it('adds up, counts a session once, and says what had no use', async () => {
    const page = await in2024(...['nature', 'wiley', 'Nature', 'HeinOnline'].flatMap((name) => ['--database', name]));
    expect(page.rows('databases').map((row) => row.slice(0, 2))).toEqual([
      ['Nature', '20'],
      ['Wiley Online Library', '2'],
    ]);
    expect(page.text('findings')).toContain('6 visitors reached a database, in 21 sessions, and made 22 uses');
    expect(page.text('databases')).toContain('No use in 30 logged days: nothing of HeinOnline');
  });

  it('tells no use from no logs', async () => {
    const page = await in2024('--database', 'HeinOnline');
    expect(page.text('findings')).toContain('No use in 30 logged days');
    expect(page.source + page.stderr).not.toMatch(/carrel ingest|carrel status shows the days/);
    const unlogged = await report(folder, '--database', 'HeinOnline', '--from', '2023-06-01', '--to', '2023-06-30');
    expect(unlogged.text('findings')).toContain('the use of HeinOnline is unknown');
  });

  it('ranks a package among all, and says which figures ignore the filter', async () => {
    const page = await in2024('--database', 'Nature');
    expect(page.text('review')).toContain('The dearest of 2 per use');
    for (const id of ['review', 'costs'])
      expect(page.text(id)).toContain("the whole package's, with Wiley Online Library");
    expect(page.text('lengths')).toContain("each length is the whole session's");
  });
});

describe('--group', () => {
  const groups = (...all) => all.flatMap((group) => ['--group', group]);

  it('adds up the values of an attribute, and narrows by another', async () => {
    const both = await in2024(...groups('faculty=Law', 'faculty=Arts'));
    expect(both.text('findings')).toContain('4 visitors reached a database, in 38 sessions, and made 39 uses');
    const students = await in2024(...groups('faculty=Law', 'status=student', 'faculty=Arts'));
    expect(students.texts('header p')[0]).toContain('faculty: Law or Arts · status: Student');
    expect(students.text('findings')).toContain('3 visitors reached a database, in 22 sessions');
  });

  it('refuses a group that narrowing makes too small', async () => {
    const result = await carrel(folder, ['report', '--out', 'x.html', ...groups('faculty=Law', 'status=Staff')]);
    expect(result).toMatchObject({ code: 2, stderr: expect.stringContaining('fewer than 2 visitors') });
  });

  it('refuses a group of one patron who has two spellings', async () => {
    const other = folderWith({
      'carrel.yaml': `privacy: { minGroup: 2 }\nfeeds:\n  proxy: { format: '${FULL}' }\n`,
      'a.log': [at('u1001', '2024-03-04', '09:00', jstor(1)), at('u1001@example.edu', '2024-03-04', '11:00', jstor(2))],
      'patrons.csv': 'user,faculty\nu1001,Law\n',
    });
    await succeed(other, 'ingest', 'a.log');
    await succeed(other, 'load', 'patrons', 'patrons.csv', '--user-domain', 'example.edu');
    expect(
      await query(other, 'SELECT count(*) AS n FROM requests JOIN patrons p ON requests.visitor IN (p.visitor, alias)'),
    ).toEqual([{ n: 2 }]);
    const result = await carrel(other, ['report', '--out', 'x.html', ...groups('faculty=Law')]);
    expect(result).toMatchObject({ code: 2, stderr: expect.stringContaining('fewer than 2 visitors') });
  });

  it('does not give away a small value beside a large one', async () => {
    const page = await in2024(...groups('faculty=Law', 'faculty=Music'));
    expect(page.rows('groups', 'faculty')).toEqual([]);
  });

  it('keeps totals and shares whole, and says what it hides', async () => {
    const page = await in2024(...groups('faculty=Law'));
    expect(page.texts('header .tiles dd')).toEqual(['2', '30', '31', '0']);
    expect(page.rows('databases').map((row) => row.slice(0, 2))).toEqual([['JSTOR', '29']]);
    expect(page.text('databases')).toContain("Not listed: 2 of the group's 31 uses (6%)");
    expect(page.text('lengths')).toMatch(/97%29.*Shares of 30 sessions\. Not shown: 1 session \(3%\)/);
    expect(page.text('review')).toContain('for all readers, not only this group');
  });
});
