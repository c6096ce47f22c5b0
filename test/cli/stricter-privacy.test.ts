import { mkdirSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, it } from 'vitest';
import { writeFiles } from '../support/folders.js';
import { library, libraryLake, succeed } from '../support/library.js';

// One lake lives through the file, so each test starts where the last one ended.
let folder: string;
let elsewhere: string;
beforeAll(async () => {
  folder = await libraryLake([]);
  await succeed(folder, 'load', 'patrons', 'patrons.csv');
  elsewhere = join(folder, 'elsewhere');
  mkdirSync(elsewhere);
});

const setMinGroup = (where, minGroup) =>
  writeFiles(where, { 'carrel.yaml': library['carrel.yaml'].replace('minGroup: 2', `minGroup: ${minGroup}`) });

async function groups(where, ...args) {
  const { stdout, stderr } = await succeed(where, 'query', 'FROM group_usage', '--format', 'json', ...args);
  return { shown: JSON.parse(stdout).length > 0, stderr };
}
const hidden = { shown: false, stderr: expect.stringContaining('The stricter, 50, applies') };

it("obeys a raise in the lake's own file, from any folder", async () => {
  expect(await groups(folder)).toEqual({ shown: true, stderr: '' });
  setMinGroup(folder, 50);
  expect(await groups(folder)).toEqual({ shown: false, stderr: '' });
  expect(await groups(elsewhere, '--lake', '../lake')).toEqual(hidden);
});

it('obeys it after the lake has moved, or says that the file is lost', async () => {
  renameSync(join(folder, 'lake'), join(elsewhere, 'lake'));
  renameSync(join(folder, 'lake.key'), join(elsewhere, 'lake.key'));
  expect(await groups(folder, '--lake', 'elsewhere/lake')).toEqual(hidden);
  expect((await groups(elsewhere)).stderr).toContain('no longer at carrel.yaml');
});

it('is lowered by its own file, but not by one that it comes to lie beside', async () => {
  for (const name of ['lake', 'lake.key']) renameSync(join(elsewhere, name), join(folder, name));
  await succeed(folder, 'rebuild', '--config', 'carrel.yaml');
  setMinGroup(folder, 1);
  expect(await groups(folder)).toEqual({ shown: true, stderr: '' });

  for (const name of ['lake', 'lake.key']) renameSync(join(folder, name), join(elsewhere, name));
  setMinGroup(elsewhere, 1);
  await succeed(elsewhere, 'rebuild');
  expect(await groups(elsewhere)).toEqual(hidden);
  await succeed(elsewhere, 'rebuild', '--config', 'carrel.yaml');
  expect(await groups(elsewhere)).toEqual({ shown: true, stderr: '' });
});
