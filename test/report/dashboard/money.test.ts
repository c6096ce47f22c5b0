import { describe, expect, it } from 'vitest';
import { fundsOf, proxiedUses, renewalsOf } from '../../../lib/report/dashboard/figures/renewals.js';
import { scopeOf } from '../../../lib/report/dashboard/figures/scope.js';
import { estimateOf, planOf, ticked, typedNumber } from '../../../lib/report/dashboard/figures/unbundling.js';

describe('renewals', () => {
  const paid = (database_name, cost, more) => ({
    ...{
      database_name,
      cost,
      year: 2025,
      currency: '$',
      fund: 'Arts',
      first_day: '2025-01-01',
      last_day: '2025-12-31',
      members: [],
    },
    ...{ uses: 10, uses_without_bulk: 10, served: 10, measurable: true, coverage: 1, logged_days: 365 },
    ...{ projected_cost_per_use: cost / 10, cost_per_query: null, ...more },
  });
  const data = {
    months: ['2025-11', '2025-12', '2026-01'],
    fiscalYearStart: 1,
    databases: [{}, {}],
    subjects: [{ name: 'Law', databases: [1] }],
    subscriptions: [
      paid('Next', 70, {
        year: 2026,
        first_day: '2026-01-01',
        last_day: '2026-12-31',
        uses: 0,
        served: 0,
        coverage: 0,
        logged_days: 0,
      }),
      paid('Cheap', 100, { members: [1] }),
      paid('Middling', 200, { members: [1], fund: null }),
      paid('Dear', 900),
      paid('Euros', 50, { currency: '€' }),
    ],
  };
  const under = (choices) => renewalsOf(data, scopeOf(data, choices));
  const names = (choices) => under(choices).map(({ row }) => row.database_name);

  it('come worst first, and a year without logs last', () => {
    expect(names({})).toEqual(['Dear', 'Middling', 'Cheap', 'Euros', 'Next']);
    expect(proxiedUses(data.subscriptions[0])).toEqual({ missing: 'unknown' });
  });

  it('follow the period', () => {
    expect([names({ year: '2026' }), names({ from: '2026-01' })]).toEqual([['Next'], ['Next']]);
  });

  it('keep their standing under a subject', () => {
    expect(under({ subject: 'Law' }).map(({ standing }) => standing)).toEqual(['fair', 'fair']);
  });

  it('are never totalled across years or currencies', () => {
    expect(
      fundsOf(under({})).map(({ name, year, currency, cost, costToReview }) => [
        name,
        year,
        currency,
        cost,
        costToReview,
      ]),
    ).toEqual([
      ['Arts', 2026, '$', 70, 0],
      ['Arts', 2025, '$', 1000, 900],
      ['(no fund)', 2025, '$', 200, 0],
      ['Arts', 2025, '€', 50, 0],
    ]);
  });
});

describe('an unbundling', () => {
  const titles = ['1', '2', '3', '4'].map((number) => ({ numbers: [number] }));
  const loans = { share: 0.1, cost: 10 };
  // Its cost of 500 is for half a year.
  const row = {
    ...{ cost: 500, cost_unbundled: 340, saving: 660, uses: 1000, unpriced_uses: 0 },
    titles: [
      [0, 200, 400, 300, 'subscribe', null],
      [1, 20, 40, 200, 'borrow', null],
      [2, 500, 1000, 50, 'held elsewhere', 'Other'],
    ],
  };
  const estimate = (choices, changes) => estimateOf({ ...row, ...changes }, titles, planOf(choices, loans));

  it.each([
    [{}, 340],
    [{ keep: '2_3' }, 550],
    [{ drop: '1' }, 440],
    [{ cost: '5' }, 220],
    [{ share: '50' }, 500],
    [{ cost: '-1', share: '101', keep: 'gone' }, 340],
  ])('under %j costs %i', (choices, total) => expect(estimate(choices)).toMatchObject({ total, saving: 1000 - total }));

  it('does not take doubtful loans for none', () => {
    const doubtful = { titles: [...row.titles, [3, 0, 0, 80, null, null]], cost_unbundled: null, saving: null };
    expect(estimate({}, doubtful)).toMatchObject({ total: 340, undecided: 1, saving: null });
    expect(estimate({ keep: '4' }, doubtful)).toMatchObject({ total: 420, undecided: 0 });
  });

  it('has no saving where too much use has no price, as in the report', () => {
    expect(estimate({}, { unpriced_uses: 200 }).saving).toBeNull();
  });

  it('records only the ticks that overrule the advice', () => {
    const [first, second] = estimate({}).titles;
    expect(ticked(planOf({ keep: '2' }, loans), first, false)).toEqual({ keep: '2', drop: '1' });
    expect(ticked(planOf({ keep: '2' }, loans), second, false)).toEqual({ keep: '', drop: '' });
  });

  it('reads a decimal comma, and refuses what may be thousands', () => {
    expect(['17,5', ' 17.50 ', '.5', '1,000', '1e2', ''].map((text) => typedNumber(text, 10_000))).toEqual([
      17.5,
      17.5,
      0.5,
      undefined,
      undefined,
      undefined,
    ]);
  });
});
