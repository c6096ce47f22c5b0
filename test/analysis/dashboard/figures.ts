import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { dataOf } from '../../support/dashboard.js';
import { succeed } from '../../support/library.js';

/** Runs the command, and gives the data that its file holds, and what it said. */
export async function dashboardOf(folder, ...args) {
  const { stderr } = await succeed(folder, 'dashboard', '--out', 'dashboard.html', ...args);
  return { data: dataOf(readFileSync(join(folder, 'dashboard.html'), 'utf8')), stderr };
}

export const named = (list, name) => list.find((each) => each.name === name);

/** The count of a sparse series in the month at `place`. */
export function countAt(series, place) {
  const at = series.findIndex((number, index) => index % 2 === 0 && number === place);
  return at === -1 ? 0 : series[at + 1];
}

export const sum = (numbers) => numbers.reduce((all, number) => all + number, 0);
export const sparseSum = (series) => sum(series.filter((_, index) => index % 2 === 1));
