import { beforeAll, expect, it } from 'vitest';
import { carrel, query } from '../support/cli.js';
import { writeFiles } from '../support/folders.js';
import { libraryLake, succeed } from '../support/library.js';

// One lake lives through the file, so each test starts where the last one ended.
let folder: string;
beforeAll(async () => {
  folder = await libraryLake(['subscriptions']);
  writeFiles(folder, {
    'list.txt': ['publication_title\tprint_identifier\tonline_identifier', 'Tides\t0028-0836\t1476-4687'],
  });
  await succeed(folder, 'load', 'titles', 'list.txt');
});

function load(...rows) {
  writeFiles(folder, { 'prices.csv': ['Print ISSN,eISSN,Year,List price', ...rows] });
  return carrel(folder, ['load', 'prices', 'prices.csv']);
}
const stored = async () => (await query(folder, 'SELECT * FROM prices ORDER BY year, issn')).map(Object.values);

it('stores a row for each ISSN, and says how many prices are of a known title', async () => {
  expect(await load('280836,1476-4687,FY25,100', '0140-6736,,FY25,200', '2434-561X,,FY25,on request')).toEqual({
    code: 0,
    stdout:
      'Loaded 2 prices for 2025.\nPassed over 1 row without a price.\n1 of 2 prices matched a title in the lake.\n',
    stderr: '',
  });
  expect(await stored()).toEqual([
    ['0028-0836', 2025, 100, null],
    ['0140-6736', 2025, 200, null],
    ['1476-4687', 2025, 100, null],
  ]);
});

it('replaces only the same ISSN and year, and warns of what will not count', async () => {
  const { stderr } = await load(',1476-4687,2025,€150', '0140-6736,,2030,€300');
  expect(await stored()).toEqual([
    ['0028-0836', 2025, 100, null],
    ['0140-6736', 2025, 200, null],
    ['1476-4687', 2025, 150, '€'],
    ['0140-6736', 2030, 300, '€'],
  ]);
  expect(stderr).toMatch(/No subscription is of 2030.* are of 2024, 2025\./);
  expect(stderr).toContain('These prices are in €, and the subscriptions of 2025 name no currency');
  expect(stderr).toContain('such as that of 1476-4687, the lake has a different one');
});

it('keeps the earlier prices when a list is refused', async () => {
  const before = await stored();
  expect(await load('0140-6736,,2025,1', '0140-6736,,2025,2')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('Nothing was loaded'),
  });
  expect(await stored()).toEqual(before);
});
