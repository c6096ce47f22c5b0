import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { carrel, carrelJson } from '../support/cli.js';
import { folderWith, writeFiles } from '../support/folders.js';
import { FULL, pages, zip } from '../support/logs.js';

const states = async (folder) =>
  (await carrelJson(folder, ['status', '--json'])).files.map(({ feed, name, state }) => `${feed} ${name} ${state}`);

it('reads failed files again under a mended config, and says which still fail', async () => {
  const folder = folderWith({
    'logs/a.log': pages(2),
    'logs/gone.log': pages(1, 5),
    'logs/month.zip': await zip({ 'x.log': pages(1, 10), 'y.log': pages(1, 20) }),
    'logs/portal/c.log': pages(1, 30),
    'carrel.yaml': `feeds: { main: { format: '%t %U %h' } }`,
  });
  expect((await carrel(folder, ['ingest', 'logs'])).code).toBe(1);
  rmSync(join(folder, 'logs/gone.log'));
  writeFiles(folder, { 'carrel.yaml': JSON.stringify({ feeds: { main: { format: FULL }, portal: {} } }) });
  const { code, stderr } = await carrel(folder, ['retry']);
  expect([code, stderr]).toEqual([1, expect.stringContaining('gone.log: It is gone')]);
  expect(await states(folder)).toEqual([
    'main a.log done',
    'main gone.log failed',
    'main month.zip/x.log done',
    'main month.zip/y.log done',
    'portal portal/c.log done',
  ]);
  expect((await carrel(folder, ['forget', '--file', 'gone.log'])).code).toBe(0);
  expect(await carrel(folder, ['retry'])).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('No file has failed'),
  });
});
