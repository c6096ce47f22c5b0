import { describe, expect, it } from 'vitest';
import { totalOf, usesOn, visitsIn } from '../../../lib/report/dashboard/figures/amount.js';
import { gapsOf } from '../../../lib/report/dashboard/figures/gaps.js';
import { groupFigures } from '../../../lib/report/dashboard/figures/groups.js';
import { scopeOf } from '../../../lib/report/dashboard/figures/scope.js';
import { titleMonths, titleRow } from '../../../lib/report/dashboard/figures/titles.js';
import { barsOf, dayCounts, logsOf, usageOf } from '../../../lib/report/dashboard/figures/usage.js';
import { vendorFigures } from '../../../lib/report/dashboard/figures/vendor.js';

const UNKNOWN = { missing: 'unknown' };

// February has no logs, and B's March awaits a rebuild.
const A = {
  name: 'A',
  uses: [5, null, 0],
  queries: [1, null, 2],
  denials: [0, null, 1],
  bulkUses: [0, 2],
  bulkDays: [0],
  dailyUses: [5, 0, 0],
};
const B = {
  name: 'B',
  uses: [1, null, 3],
  queries: [4, null, null],
  denials: [0, null, null],
  bulkUses: [],
  bulkDays: [],
  dailyUses: [1, 0, 0],
};
const data = {
  months: ['2025-01', '2025-02', '2025-03'],
  fiscalYearStart: 1,
  databases: [A, B],
  subjects: [
    { name: 'Both', databases: [0, 1] },
    { name: 'First', databases: [0] },
  ],
  quality: { days: ['2025-01-31', '2025-02-01', '2025-03-01'] },
};
const logs = logsOf(data, ['2025-01-31', '2025-03-01']);
const scope = (choices = {}) => scopeOf(data, choices);
const [all, february] = [scope().period, scope({ from: '2025-02', to: '2025-02' }).period];

describe('what is unknown', () => {
  it('is not summed as zero', () => {
    expect(usageOf(data, [A, B])).toMatchObject({ uses: [6, null, 3], bulk: [2, null, 0] });
    expect(totalOf(A.uses, all, logs.byMonth)).toBe(5);
    expect(totalOf(A.uses, february, logs.byMonth)).toEqual(UNKNOWN);
  });

  it('makes a total a lower bound where the month has logs', () => {
    expect(totalOf(B.queries, all, logs.byMonth)).toEqual({ atLeast: 4 });
    expect(totalOf(usageOf(data, [A, B]).queries, all, logs.byMonth)).toEqual({ atLeast: 5 });
  });

  it('includes no use of a database without rules', () => {
    expect([0, 7].map((uses) => usesOn({ hasRules: false, isIndex: false }, uses))).toEqual([UNKNOWN, { atLeast: 7 }]);
    expect(usesOn({ hasRules: true }, 0)).toBe(0);
  });

  it('is not drawn as an idle day', () => {
    expect(dayCounts(data, logs, [A, B], all).map(({ count, isBulk }) => [count, isBulk])).toEqual([
      [6, true],
      [null, false],
      [0, false],
    ]);
  });

  it('includes the year before, unless that month was wholly logged', () => {
    const counts = Array.from({ length: 14 }, (_, at) => ({
      month: at % 12 ? '2024-02' : '2024-01',
      loggedDays: 30,
      count: at,
    }));
    expect(barsOf(counts, { start: 12, months: ['', ''] }).map(({ yearBefore }) => yearBefore)).toEqual([null, 1]);
  });
});

it('gives visitors only for a counted period', () => {
  const visits = { all: { visitors: 9, sessions: 12 }, '2025-01': { visitors: null, sessions: 2 } };
  const visitors = (key, hasLogs = true) => visitsIn(visits, key, hasLogs, 5).visitors;
  expect([
    visitors('all'),
    visitors('2025-01'),
    visitors(null),
    visitors('2025-03'),
    visitors('2025-02', false),
  ]).toEqual([9, { missing: 'fewer than 5' }, { missing: 'not counted' }, 0, UNKNOWN]);
});

describe("a group's figures", () => {
  const group = { total: { all: [40, 9], '2025-01': [30, 8] }, byDatabase: { 0: { all: [25, 6] } } };

  it.each([
    [{}, { uses: 40, visitors: 9 }],
    [{ subject: 'First' }, { uses: 25, visitors: 6 }],
    [{ from: '2025-03' }, { uses: { missing: 'hidden or none' } }],
    [{ to: '2025-02' }, { uses: { atLeast: 30 }, visitors: { missing: 'not counted' }, cells: 2, hidden: 1 }],
    [{ subject: 'Both' }, { uses: { atLeast: 25 }, visitors: { missing: 'not counted' }, cells: 2, hidden: 1 }],
  ])('follow %j', (choices, expected) => expect(groupFigures(group, scope(choices))).toMatchObject(expected));
});

describe('a title', () => {
  const title = {
    usage: [
      [0, [0, 4], [2, 1]],
      [1, [0, 1], []],
    ],
  };

  it('follows the period and the subject', () => {
    expect(titleRow(title, scope())).toMatchObject({ uses: 5, denials: 1, databases: ['A', 'B'] });
    expect(titleRow(title, scope({ subject: 'First' }))).toMatchObject({ uses: 4, databases: ['A'] });
    expect(titleRow(title, scope({ from: '2025-02' }))).toMatchObject({ uses: 0, denials: 1, databases: ['A'] });
  });

  it('has no zero in a month that one of its databases has not counted', () => {
    expect(titleMonths(title, 'uses', data.months, scope())).toEqual([5, null, null]);
    expect(titleMonths(title, 'uses', data.months, scope({ subject: 'First' }))).toEqual([4, null, 0]);
  });
});

it("takes the proxy's share from well logged months, as the report does", () => {
  const compared = [
    { month: '2025-01', uses: 5, vendor_uses: 20, logged_days: 31 },
    { month: '2025-02', uses: null, vendor_uses: 30, logged_days: 0 },
    { month: '2025-03', uses: 1, vendor_uses: 50, logged_days: 2 },
  ];
  expect(vendorFigures({ compared }, all)).toEqual({ reported: 3, uses: 100, share: 0.25, shared: ['2025-01'] });
  expect(vendorFigures({ compared: [] }, all)).toMatchObject({ uses: null, share: null });
});

it("lists a period's gaps as runs of days", () => {
  const days = ['2025-01-30', '2025-01-31', '2025-02-01', '2025-02-02'];
  const quality = { days, feeds: [{ feed: 'proxy', missing: days.slice(1, 3), low: [{ day: days[3] }] }] };
  expect(gapsOf(quality, all).map(({ first, days }) => [first, days])).toEqual([
    ['2025-02-02', 1],
    ['2025-01-31', 2],
  ]);
  expect(gapsOf(quality, february).at(-1)).toMatchObject({ first: '2025-02-01', days: 1, fault: 'No logs' });
});
