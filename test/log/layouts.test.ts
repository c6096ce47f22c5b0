import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { openLake } from '../../lib/api/index.js';
import { folderWith } from '../support/folders.js';

// Small logs of kinds that people have reported or configured. Their expected values are model-labelled.
const CASES = 'test/cases/layouts';

it.each(readdirSync(CASES))('reads %s', async (name) => {
  const folder = folderWith({ 'carrel.yaml': '' });
  cpSync(join(CASES, name), folder, { recursive: true });
  const { rows, visitors, ambiguous: _, ...totals } = JSON.parse(readFileSync(join(folder, 'expected.json'), 'utf8'));
  const lake = await openLake({ lake: join(folder, 'lake'), config: join(folder, 'carrel.yaml') });
  const { files } = await lake.ingest(join(folder, 'logs'));
  expect(files.filter(({ state }) => state === 'failed')).toEqual([]);
  expect((await lake.status()).totals).toMatchObject(totals);
  const requests = await lake.query('FROM requests ORDER BY ts');
  if (rows) expect(requests).toMatchObject(rows);
  if (visitors) expect(new Set(requests.map(({ visitor }) => visitor)).size).toBe(visitors);
});
