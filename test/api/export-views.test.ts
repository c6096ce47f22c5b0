import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import readExcelFile from 'read-excel-file/node';
import { beforeAll, expect, it } from 'vitest';
import { type Lake, openLake } from '../../lib/api/index.js';
import { views } from '../../lib/views/views.js';
import { folderWith } from '../support/folders.js';
import { FULL, line, text } from '../support/logs.js';

const NOON = Date.parse('2024-03-12T12:00:00Z');
const downloads = [1, 2, 3].map((item) =>
  line({ user: 'u1042', at: NOON + item * 1000, url: `https://www.jstor.org/stable/pdf/100${item}.pdf` }),
);

let folder: string;
let lake: Lake;
const warnings = [];
beforeAll(async () => {
  const config = JSON.stringify({ bulk: { downloads: 2 }, feeds: { ezproxy: { format: FULL } } });
  folder = folderWith({ 'carrel.yaml': config, 'a.log': text(downloads) });
  const onWarning = (message) => warnings.push(message);
  lake = await openLake({ lake: join(folder, 'lake'), config: join(folder, 'carrel.yaml'), onWarning });
  await lake.ingest(join(folder, 'a.log'));
});

async function exported(name, ...chosen) {
  warnings.length = 0;
  await lake.exportViews(join(folder, name), { views: chosen });
  return join(folder, name);
}

it('explains each exported sheet and column in a last sheet', async () => {
  const sheets = await readExcelFile(await exported('guide.xlsx', 'group_usage', 'database_usage'));
  expect(sheets.map(({ sheet }) => sheet)).toEqual(['database_usage', 'group_usage', 'columns']);
  const { data } = sheets.pop();
  for (const { sheet, data: rows } of sheets) {
    expect(data.filter(([name]) => name === sheet).map(([, name]) => name)).toEqual(['(the sheet)', ...rows[0]]);
  }
  expect(data).toContainEqual([
    'group_usage',
    'value',
    'text',
    '(unmatched) for signed-in visitors who are not in the file. Empty for a blank cell.',
  ]);
});

it('freezes each header, and filters every row and column under it', async () => {
  const files = unzipSync(readFileSync(await exported('filters.xlsx', 'bulk_downloads', 'search_terms')));
  const part = (name) => strFromU8(files[`xl/${name}.xml`]);
  expect(part('worksheets/sheet1')).toContain('</sheetData><autoFilter ref="A1:E1"/>');
  expect(part('worksheets/sheet2')).toContain('</sheetData><autoFilter ref="A1:G2"/>');
  expect(part('worksheets/sheet3')).toContain('</sheetData><autoFilter ref="A1:D15"/>');
  expect(part('worksheets/sheet2')).toMatch(/<pane [^>]*ySplit="1"[^>]*state="frozen"/);
  expect(part('workbook')).toContain(`localSheetId="1" hidden="1">'bulk_downloads'!$A$1:$G$2<`);
});

it.each(['people.xlsx', 'people'])(
  'warns of the views in %s that have a pseudonym, and of no empty one',
  async (name) => {
    await exported(name, 'bulk_downloads', 'account_alerts', 'database_usage');
    expect(warnings).toEqual([expect.stringMatching(/holds readers' pseudonyms.* in bulk_downloads\. .*--view/)]);
    await exported(name, 'account_alerts', 'database_usage');
    expect(warnings).toEqual([]);
  },
);

it('has no column about a pseudonym but visitor and its kind, so the warning misses none', () => {
  const columns = views.flatMap((view) => view.columns).filter(({ description }) => /pseudonym/i.test(description));
  expect([...new Set(columns.map(({ name }) => name))]).toEqual(['visitor', 'visitor_kind']);
});
