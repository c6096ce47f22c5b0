import { expect, it } from 'vitest';
import { addDays } from '../../lib/base/calendar.js';
import { coverageOf, dayRuns } from '../../lib/lake/coverage.js';
import { noOutcomes } from '../../lib/lake/days.js';

// From Monday 4 March 2024. A null is a day without lines.
const recordsOf = (feed, counts) =>
  counts.flatMap((kept, index) =>
    kept === null ? [] : { day: addDays('2024-03-04', index), feeds: { [feed]: { ...noOutcomes(), kept } } },
  );
const week = [1000, 1000, 1000, 1000, 900, 100, 100];

it('lists the days that each feed covers and misses', () => {
  const records = [...recordsOf('b', [null, 5, 5]), ...recordsOf('a', [5, null, null, 5, null, 5])];
  const [a, b] = coverageOf(records, '2025-01-01');
  expect(a).toMatchObject({ feed: 'a', first: '2024-03-04', last: '2024-03-09', days: 3 });
  expect(dayRuns(a.missing)).toEqual(['2024-03-05 to 2024-03-06', '2024-03-08']);
  expect(b).toMatchObject({ first: '2024-03-05', days: 2, missing: [] });
});

it('holds a day against its like, so that a weekend is not low and a quiet Tuesday is', () => {
  const counts = [...week, ...week.with(1, 100), ...week, ...week];
  expect(coverageOf(recordsOf('a', counts), '2025-01-01')[0].low).toEqual([
    { day: '2024-03-12', lines: 100, usual: 1000 },
  ]);
});

it('finds a low day within one week, but not today, and not in a trickle', () => {
  const lowDays = (counts, today) => coverageOf(recordsOf('a', counts), today)[0].low.map(({ day }) => day);
  expect(lowDays([500, 500, 500, 500, 7], '2024-03-09')).toEqual(['2024-03-08']);
  expect(lowDays([500, 500, 500, 500, 7], '2024-03-08')).toEqual([]);
  expect(lowDays([10, 10, 10, 10, 1], '2024-03-09')).toEqual([]);
});
