import { expect, it } from 'vitest';
import { daysIn, trendOf } from '../../lib/analysis/trend.js';
import { trendText } from '../../lib/report/trend-words.js';

const month = (name, count, more) => ({ month: name, count, loggedDays: daysIn(name), ...more });

it('compares the months that are whole in both years', () => {
  const months = [
    ...[month('2024-01', 100), month('2024-02', 900, { loggedDays: 28 }), month('2024-03', 100), month('2024-04', 900)],
    ...[month('2025-01', 150), month('2025-02', 5), month('2025-03', 100), month('2025-04', 5, { loggedDays: 3 })],
  ];
  expect(trendText(trendOf(months))).toBe(
    'Uses were 250 in Jan 2025 and Mar 2025, against 200 in Jan 2024 and Mar 2024 (+25%).',
  );
  expect(trendOf(months, { from: '2025-03' })).toMatchObject({ before: ['2024-03'], after: ['2025-03'], change: 0 });
});

it('falls back on the last two whole months, and on nothing less', () => {
  const months = [month('2025-10', 345), month('2025-11', 339), month('2025-12', 9, { loggedDays: 2 })];
  expect(trendText(trendOf(months))).toBe('Uses fell from 345 in Oct 2025 to 339 in Nov 2025 (−2%).');
  expect(trendOf(months.slice(1))).toBeUndefined();
  expect(trendOf([month('2025-10', null), month('2025-11', 339)])).toBeUndefined();
});

it('gives no share of a small count', () => {
  expect(trendText(trendOf([month('2025-10', 2), month('2025-11', 9)]))).toBe(
    'Uses rose from 2 in Oct 2025 to 9 in Nov 2025.',
  );
});

it.each([
  [0, 180, true],
  [0, 20, false],
  [170, 180, false],
])('takes bulk of %i and then %i to explain a rise: %s', (before, after, isFromBulk) => {
  const months = [month('2025-10', 180, { bulk: before }), month('2025-11', 357, { bulk: after })];
  expect(trendOf(months).isFromBulk).toBe(isFromBulk);
});
