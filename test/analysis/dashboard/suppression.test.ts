import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { shownCells } from '../../../lib/analysis/dashboard/suppression.js';
import { cellsOf, linesOf, PARENTS } from './subtraction.js';

const MIN_GROUP = 3;

/** `count` readers of a group, who each use a database once in a month. */
const readers = (count, group, database = 0, month = 0, first = 0) =>
  Array.from({ length: count }, (_, at) => [100 * group + first + at, group, database, month, 1]);

const shownOf = (visits) => shownCells(cellsOf(visits), PARENTS, MIN_GROUP);
const groupsAt = (shown, database, period) =>
  shown
    .filter((cell) => cell.database === database && cell.period === period)
    .map((cell) => cell.group)
    .sort();

describe('among the groups of one database and month', () => {
  const shownGroups = (...sizes) => groupsAt(shownOf(sizes.flatMap((size, group) => readers(size, group))), 0, 0);

  it('hides none that all have enough visitors', () => expect(shownGroups(3, 4, 9)).toEqual([0, 1, 2]));
  it('hides the smallest other beside a small one', () => expect(shownGroups(9, 2, 4, 5)).toEqual([0, 3]));
  it('hides a third if two small ones have too few between them', () => expect(shownGroups(1, 1, 4, 5)).toEqual([3]));
  it('hides no third if two small ones have enough', () => expect(shownGroups(1, 2, 4, 5)).toEqual([2, 3]));

  it('counts a patron who is in two hidden groups once', () => {
    const inBoth = [0, 1].flatMap((group) => [7, 8].map((reader) => [reader, group, 0, 0, 1]));
    expect(groupsAt(shownOf([...inBoth, ...readers(4, 2), ...readers(5, 3)]), 0, 0)).toEqual([3]);
  });
});

it('hides a second month of a year, and keeps the year', () => {
  const shown = shownOf([0, 1].flatMap((group) => [...readers(2, group, 0, 0), ...readers(5, group, 0, 1)]));
  expect([0, 1, 4, 6].map((period) => groupsAt(shown, 0, period))).toEqual([[], [], [0, 1], [0, 1]]);
});

it("hides a third database if a group's two hidden ones have the same few readers", () => {
  const shownWith = (first) =>
    shownOf(
      [0, 1].flatMap((group) => [...readers(2, group, 0), ...readers(2, group, 1, 0, first), ...readers(5, group, 2)]),
    );
  expect(groupsAt(shownWith(0), 2, 0)).toEqual([]);
  expect(groupsAt(shownWith(2), 2, 0)).toEqual([0, 1]);
});

it("does not show that a database's every user is of one group, if some month had few", () => {
  // The database's own count for that month is shown, and would then be the group's.
  const elsewhere = [0, 1].flatMap((group) => [0, 1].flatMap((month) => readers(6, group, 1, month)));
  const shown = shownOf([...readers(1, 0, 0, 0), ...readers(5, 0, 0, 1), ...elsewhere]);
  expect(shown.filter((cell) => cell.database === 0)).toEqual([]);
});

it('hides nothing if minGroup is 1', () => {
  const cells = cellsOf([...readers(1, 0), ...readers(2, 1, 1, 3)]);
  expect(shownCells(cells, PARENTS, 1)).toEqual(cells);
});

describe('in any table', () => {
  const visit = fc.tuple(fc.nat(7), fc.nat(3), fc.nat(2), fc.nat(3), fc.nat(4));
  const tables = fc.array(visit, { maxLength: 250, size: 'max' }).map((visits) => cellsOf(visits));
  const always = (check) =>
    fc.assert(
      fc.property(tables, (cells) => check(cells, shownCells(cells, PARENTS, MIN_GROUP))),
      { numRuns: 60 },
    );

  it('shows no small cell, and leaves no sum with one hidden part, or with hidden parts of too few readers', () =>
    always((cells, shown) => {
      expect(shown.filter((cell) => cell.visitors < MIN_GROUP)).toEqual([]);
      for (const { parts, total } of linesOf(cells)) {
        const hidden = parts.filter((cell) => !shown.includes(cell));
        const isTotalHidden = total !== undefined && !shown.includes(total);
        if (hidden.length === 0) expect(isTotalHidden).toBe(false);
        // Where nothing in a line is shown, nothing says whose its total is.
        else if (hidden.length < parts.length || shown.includes(total)) {
          expect(hidden.length).toBeGreaterThan(1);
          expect(new Set(hidden.flatMap((cell) => cell.readers)).size).toBeGreaterThanOrEqual(MIN_GROUP);
        }
      }
    }));
});
