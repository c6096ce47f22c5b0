import { describe, expect, it } from 'vitest';
import { addMonths } from '../../../lib/base/month-runs.js';
import { csvOf, sorted } from '../../../lib/report/dashboard/figures/rows.js';
import { fiscalYearOf, scopeOf } from '../../../lib/report/dashboard/figures/scope.js';
import { titleMatcher } from '../../../lib/report/dashboard/figures/titles.js';
import { changed, hashOf, movedTo, refiltered, stateOf } from '../../../lib/report/dashboard/state.js';

describe('a link', () => {
  it('restores any name', () => {
    const state = { page: 'database', choices: { name: 'A & B? #1 = 100% + é', year: '2026' } };
    expect(stateOf(hashOf(state))).toEqual(state);
    expect(stateOf('')).toEqual({ page: 'overview', choices: {} });
  });

  it('takes only the filters to another page', () => {
    expect(hashOf(movedTo(stateOf('#titles?find=x&year=2026&subject=Law'), 'groups'))).toBe(
      '#groups?year=2026&subject=Law',
    );
  });

  it("keeps a table's page until its rows change", () => {
    const state = stateOf('#titles?titles.page=3&find=x');
    expect(hashOf(changed(state, { find: '' }))).toBe('#titles?titles.page=3');
    expect(hashOf(refiltered(state, { find: 'y' }))).toBe('#titles?find=y');
  });
});

describe('the filters', () => {
  const data = {
    months: Array.from({ length: 16 }, (_, at) => addMonths('2024-05', at)),
    fiscalYearStart: 7,
    databases: [{ name: 'A' }, { name: 'B' }],
    subjects: [{ name: 'Law', databases: [1] }],
  };

  it('name a fiscal year by its end', () => {
    const years = [
      ['2024-06', 7],
      ['2024-07', 7],
      ['2024-01', 1],
      ['2024-12', 1],
    ].map((args) => fiscalYearOf(...args));
    expect(years).toEqual([2024, 2025, 2024, 2024]);
  });

  it.each([
    [{}, 'all', 0, 16],
    [{ year: '2025' }, 'FY2025', 2, 12],
    [{ from: '2024-07', to: '2025-06' }, 'FY2025', 2, 12],
    [{ from: '2020-01', to: '2024-06' }, 'FY2024', 0, 2],
    [{ from: '2024-08', to: '2024-08' }, '2024-08', 3, 1],
    [{ from: '2024-08', to: '2025-07' }, null, 3, 12],
  ])('know whether the visitors of %j were counted', (choices, key, start, length) => {
    expect(scopeOf(data, choices)).toMatchObject({ period: { key, start, months: { length } }, ignored: [] });
  });

  it.each([{ year: '1999' }, { from: 'May' }, { from: '2025-02', to: '2025-01' }, { subject: 'Art' }])(
    'say that they ignore %j',
    (choices) => {
      expect(scopeOf(data, choices)).toMatchObject({
        period: { key: 'all' },
        databases: { size: 2 },
        ignored: { length: 1 },
      });
    },
  );

  it("keep a subject's databases in their places", () => {
    expect([...scopeOf(data, { subject: 'Law' }).databases]).toEqual([[1, { name: 'B' }]]);
  });
});

describe('a search for a title', () => {
  const title = { name: 'Études d’œnologie & Neuro-Oncology', numbers: ['0999-100X', '9780306406157'] };

  it.each([
    'ETUDES',
    "d'oenologie and",
    'oncology études',
    'neuro oncology',
    '0999100x',
    'ISSN: 0999–100X',
    '0999 100X',
    '0-306-40615-2',
    '978-0-306-40615-7',
    ' ',
  ])('finds it by %j', (query) => expect(titleMatcher(query)(title)).toBe(true));

  it.each(['etudes rurales', '0999-1018'])('does not find it by %j', (query) =>
    expect(titleMatcher(query)(title)).toBe(false),
  );
});

describe("a table's rows", () => {
  const field = { head: 'Uses', value: (row) => row };
  const rows = [{ missing: 'unknown' }, 10, { atLeast: 3 }, 0];

  it('put the unknown last in either order', () => {
    expect(sorted(rows, field, false)).toEqual([0, { atLeast: 3 }, 10, { missing: 'unknown' }]);
    expect(sorted(rows, field, true)).toEqual([10, { atLeast: 3 }, 0, { missing: 'unknown' }]);
  });

  it('keep their words in CSV, and run no formula', () => {
    expect(csvOf([field], [...rows, -0.123456, '=A1', 'a,b'])).toBe(
      '\ufeffUses\nunknown\n10\nat least 3\n0\n-0.1235\n\'=A1\n"a,b"\n',
    );
  });
});
