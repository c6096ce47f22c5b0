import { join } from 'node:path';
import { expect, it } from 'vitest';
import { decodedFiles, leaks } from '../support/audit.js';
import { query } from '../support/cli.js';
import { folderWith } from '../support/folders.js';
import { succeed } from '../support/library.js';

const SPONSORS = ['READER1', 'Reader1', 'CAMPUS\\reader2', 'CAMPUS\\reader2', 'Zymurgy'];
const rows = Array.from({ length: 30 }, (_, at) => [
  `reader${at}@example.edu`,
  at < 18 ? 'N/A' : `2900155500${at}`,
  SPONSORS[at] ?? 'Library',
]);

it("withholds lone values and users' names, in earlier snapshots too", async () => {
  const folder = folderWith({
    'trial.csv': 'user,status\nann,reader7\nbob,Staff\n',
    'all.csv': `user,Library card,Sponsor type\n${rows.join('\n')}\n`,
  });
  await succeed(folder, 'load', 'patrons', 'trial.csv');
  const { stderr } = await succeed(folder, 'load', 'patrons', 'all.csv', '--as-of', '2024-07-01');
  expect(await query(folder, 'SELECT attribute, value, count(*) AS n FROM patrons GROUP BY ALL ORDER BY ALL')).toEqual([
    { attribute: 'sponsor type', value: '(withheld)', n: 5 },
    { attribute: 'sponsor type', value: 'Library', n: 25 },
    { attribute: 'status', value: '(withheld)', n: 1 },
    { attribute: 'status', value: 'Staff', n: 1 },
  ]);
  expect(stderr).toContain('(Library card) was left out');
  expect(stderr).toContain("2024-07-01, sponsor type is stored as (withheld) for 4 patrons: it held a user's name");
  expect(stderr).not.toMatch(/reader\d|Zymurgy|29001555/i);
  expect(leaks(await decodedFiles(join(folder, 'lake')), ['reader1', 'reader7', 'Zymurgy', '29001555'])).toEqual([]);
});
