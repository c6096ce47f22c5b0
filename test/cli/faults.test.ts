import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, describe, expect, it } from 'vitest';
import { FolderStore } from '../../lib/store/folder-store.js';
import { carrel } from '../support/cli.js';
import { filesBelow, folderWith } from '../support/folders.js';
import { TestLake } from '../support/lake.js';
import { line } from '../support/logs.js';

const PROGRAM = resolve('dist/carrel.js');
const FAULT = pathToFileURL(resolve('test/cli/fault-at-rename.mjs')).href;

const visits = (user, ...times) => times.map((at) => line({ user, at }));
const logs = folderWith({
  'first.log': visits('u1042', '2024-03-12T23:50Z', '2024-03-13T00:05Z'),
  'late.log': visits('u2077', '2024-03-12T23:55Z', '2024-03-13T00:10Z'),
});
const ingest = (name) => ['ingest', join(logs, name)];

function copyOf(folder) {
  const copy = folderWith();
  cpSync(folder, copy, { recursive: true });
  return copy;
}

async function start(folder, args, fault = '') {
  const env = { ...process.env, CARREL_KEY: undefined, CARREL_DEBUG: undefined, FAULT: fault };
  const child = spawn(process.execPath, ['--import', FAULT, PROGRAM, ...args], { cwd: folder, env });
  let stderr = '';
  child.stdout.resume();
  child.stderr.on('data', (part) => {
    stderr += part;
  });
  const [code, signal] = await once(child, 'close');
  return { code, signal, stderr };
}

async function read(folder) {
  const root = join(folder, 'lake');
  const { files: _, ...tables } = await Object.assign(new TestLake(), { root, store: new FolderStore(root) }).read();
  return tables;
}

const fragmentCount = (folder) => filesBelow(join(folder, 'lake', 'fragments')).length;

const before = folderWith();
const both = folderWith();
beforeAll(async () => {
  expect((await carrel(before, ingest('first.log'))).code).toBe(0);
  cpSync(before, both, { recursive: true });
  expect((await carrel(both, ingest('late.log'))).code).toBe(0);
});

describe('a process that is killed again and again, each time further on', () => {
  async function killedUntilDone(folder, args) {
    let kills = 0;
    for (let run = await start(folder, args, 'kill 2'); run.code !== 0; ) {
      expect(run.signal, run.stderr).toBe('SIGKILL');
      expect(run.stderr).not.toContain('Waiting');
      run = await start(folder, args, `kill ${2 + 2 * ++kills}`);
    }
    expect(kills).toBeGreaterThan(2);
  }

  it('ends with the one-pass result of an ingest', async () => {
    const folder = copyOf(before);
    await killedUntilDone(folder, ingest('late.log'));
    expect(await read(folder)).toEqual(await read(both));
    expect(fragmentCount(folder)).toBe(fragmentCount(both));
  });

  it('ends with the one-pass result of a forget', async () => {
    const [folder, calm] = [copyOf(both), copyOf(both)];
    const forget = ['forget', '--user', 'u2077'];
    await Promise.all([killedUntilDone(folder, forget), start(calm, forget)]);
    const result = await read(folder);
    expect(result).toEqual(await read(calm));
    expect(result.requests).toEqual((await read(before)).requests);
  });
});

it('two writers at once both succeed, with the one-pass result', async () => {
  const folder = folderWith();
  cpSync(join(before, 'lake.key'), join(folder, 'lake.key'));
  const runs = await Promise.all(['first.log', 'late.log'].map((name) => start(folder, ingest(name))));
  expect(runs).toMatchObject([{ code: 0 }, { code: 0 }]);
  expect(await read(folder)).toEqual(await read(both));
});

it('a full disk is named, and the next run finishes the work', async () => {
  const folder = copyOf(before);
  const run = await start(folder, ingest('late.log'), 'full 7');
  expect(run).toMatchObject({ code: 1, stderr: expect.stringContaining('The disk is full. Free some space') });
  expect((await carrel(folder, ingest('late.log'))).code).toBe(0);
  expect(await read(folder)).toEqual(await read(both));
});

it("a killed query's links go with the next write", async () => {
  const folder = copyOf(before);
  const held = () => readdirSync(join(folder, 'lake')).filter((name) => name.startsWith('.query-'));
  const child = spawn(process.execPath, [PROGRAM, 'query', 'FROM range(1000000)', '--format', 'csv'], { cwd: folder });
  await once(child.stdout, 'readable');
  child.kill('SIGKILL');
  await once(child, 'exit');
  expect(held()).toHaveLength(1);
  expect((await carrel(folder, ingest('first.log'))).code).toBe(0);
  expect(held()).toEqual([]);
});
