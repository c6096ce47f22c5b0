import { expect, it } from 'vitest';
import { allIn, reviewsOf } from '../../lib/analysis/review.js';
import { caveatsOf, priceText, reasonOf } from '../../lib/report/review-words.js';

/** A row of `cost_per_use` for a year that is wholly logged, unless `more` says otherwise. */
function cost(database_name, paid, uses, more = {}) {
  const { coverage = 1, queries = 0 } = more;
  return {
    ...{ database_name, year: 2026, currency: '$', first_day: '2025-07-01', last_day: '2026-06-30', caveat: null },
    ...{ cost: paid, uses, uses_without_bulk: uses, served: uses + queries, queries, coverage },
    ...{ measurable: true, is_index: false, logged_days: Math.round(365 * coverage) },
    ...{ vendor_uses: null, vendor_coverage: null, projected_cost_per_vendor_use: null },
    projected_cost_per_use: uses && coverage ? (paid * coverage) / uses : null,
    cost_per_query: queries ? paid / queries : null,
    ...more,
  };
}

const standings = (list) => list.map(({ row, standing }) => `${row.database_name} ${standing}`);
const reviewed = (row) => allIn(reviewsOf([row])[0])[0];

it('puts the unused first, and ranks the rest by the projected cost', () => {
  const [review] = reviewsOf([
    cost('Partly logged', 7500, 147, { coverage: 61 / 365 }),
    cost('Dearest', 3900, 225),
    cost('Dear', 1400, 100),
    cost('Cheap', 300, 100),
    cost('Propped', 1000, 1000, { uses_without_bulk: 10 }),
    cost('Searched', 9000, 0, { queries: 4 }),
    cost('Small', 10, 0),
    cost('Large', 20, 0),
  ]);
  expect(standings(review.toReview)).toEqual([
    'Large unused',
    'Small unused',
    'Searched unread',
    'Dearest dear',
    'Dear dear',
    'Propped bulk',
  ]);
  expect(review.fair.map(priceText)).toEqual(['$8.53 a use, projected', '$3.00 a use']);
  expect(reasonOf(review.toReview[3])).toBe(
    'The dearest of 5 per use, and 2.0 times the median of $8.53. It had 225 uses in 365 logged days.',
  );
  expect(caveatsOf(review.toReview[5])).toEqual([
    '990 of its uses were in bulk. Without bulk it would cost about $100.00 a use.',
  ]);
});

it('ranks indexes by the projected cost per query, and the unmeasurable not at all', () => {
  const [review] = reviewsOf([
    cost('Half logged', 1000, 0, { is_index: true, queries: 100, coverage: 0.5 }),
    cost('Logged', 700, 3, { is_index: true, queries: 100 }),
    cost('Vague', 9000, 1, { measurable: false }),
    cost('Barely logged', 50, 0, { coverage: 0 }),
  ]);
  expect(review.toReview).toEqual([]);
  expect(review.indexes.map(priceText)).toEqual(['$7.00 a query', '$5.00 a query, projected']);
  expect(standings(review.unranked)).toEqual(['Barely logged unprojected', 'Vague unmeasurable']);
});

it('compares only within a fiscal year and a currency', () => {
  const reviews = reviewsOf([
    cost('A', 100, 10, { year: 2025 }),
    cost('B', 90_000, 10, { currency: '¥' }),
    cost('C', 100, 10),
    cost('D', 200, 10),
  ]);
  expect(reviews.map(({ year, currency, toReview }) => [year, currency, standings(toReview)])).toEqual([
    [2026, '$', ['D dear']],
    [2026, '¥', []],
    [2025, '$', []],
  ]);
});

it.each([
  [0, 12, 'The vendor does count 12 uses, which the logs did not show: $100.00 a use.'],
  [0, 0, 'The vendor counts no use either.'],
  [0, null, 'Ask the vendor for its count before you decide.'],
  [100, 600, 'The vendor counts far more use, which makes it $2.00 a use. Readers may bypass the proxy.'],
  [100, 120, "By the vendor's count it costs $10.00 a use."],
  [100, 40, 'The vendor counts far less use, which makes it $30.00 a use. Check both counts.'],
])("sets our %i uses beside the vendor's %s", (uses, vendor_uses, caveat) => {
  const projected_cost_per_vendor_use = vendor_uses ? 1200 / vendor_uses : null;
  expect(caveatsOf(reviewed(cost('A', 1200, uses, { vendor_uses, projected_cost_per_vendor_use })))).toEqual([caveat]);
});

it('warns of a projection from a few days', () => {
  expect(caveatsOf(reviewed(cost('A', 1200, 50, { coverage: 2 / 365 })))).toEqual([
    'The logs cover only 2 of its 365 days, which is too few to rely on.',
  ]);
});
