import { truncateSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, it } from 'vitest';
import { carrelJson } from '../support/cli.js';
import { folderWith } from '../support/folders.js';
import { libraryLake, succeed } from '../support/library.js';

const lastDay = (month) =>
  new Date(Date.UTC(Number(month.slice(0, 4)), Number(month.slice(5)), 0)).toISOString().slice(0, 10);

/** A platform report with one count, in its first month. */
const report = (platform, first, last, exceptions = []) =>
  JSON.stringify({
    Report_Header: {
      Release: '5.1',
      Report_ID: 'PR',
      Created: '2025-09-10T00:00:00Z',
      Report_Filters: { Begin_Date: `${first}-01`, End_Date: lastDay(last) },
      Exceptions: exceptions,
    },
    Report_Items: [
      {
        Platform: platform,
        Attribute_Performance: [{ Data_Type: 'Journal', Performance: { Unique_Item_Requests: { [first]: 4 } } }],
      },
    ],
  });

// The lake has no logs.
let folder: string;
beforeAll(async () => {
  folder = folderWith({
    'winter.json': report('JSTOR', '2024-11', '2025-01'),
    'april.json': report('JSTOR', '2025-04', '2025-04', [{ Code: 3040, Message: 'Partial Data Returned' }]),
    'nature.json': report('Nature', '2025-02', '2025-02'),
  });
  await succeed(folder, 'load', 'counter', 'nature.json', 'april.json', 'winter.json');
});

it("shows each vendor's months, with the gaps and the partial ones", async () => {
  expect((await succeed(folder, 'status')).stdout).toContain(`
Vendors' reports:
  JSTOR, PR: 2024-11 to 2025-01, 2025-04
    2 months missing: 2025-02 to 2025-03
    1 month partial: 2025-04
  Nature, PR: 2025-02
`);
  expect((await carrelJson(folder, ['status', '--json'])).vendors).toEqual([
    {
      database: 'JSTOR',
      report: 'PR',
      months: ['2024-11', '2024-12', '2025-01', '2025-04'],
      missing: ['2025-02', '2025-03'],
      partial: ['2025-04'],
    },
    { database: 'Nature', report: 'PR', months: ['2025-02'], missing: [], partial: [] },
  ]);
});

it('does not take a damaged table for one without reports', async () => {
  truncateSync(join(folder, 'lake', 'vendor_months', 'data.parquet'), 40);
  expect(await carrelJson(folder, ['status', '--json'])).toMatchObject({
    vendors: null,
    warnings: [expect.stringContaining('vendor_months')],
  });
});

it('says nothing of vendors where no report is loaded', async () => {
  const plain = await libraryLake([]);
  expect((await succeed(plain, 'status')).stdout).not.toContain('Vendors');
  expect((await carrelJson(plain, ['status', '--json'])).vendors).toEqual([]);
});
