import { existsSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { decodedFiles, leaks } from '../support/audit.js';
import { carrel, query } from '../support/cli.js';
import { folderWith, writeFiles } from '../support/folders.js';
import { pages } from '../support/logs.js';

const withKey = (key) => ({ env: { CARREL_KEY: key } });
const refused = (cause) => ({ code: 2, stdout: '', stderr: expect.stringMatching(cause) });
const logs = () => folderWith({ 'a.log': pages(1), 'b.log': pages(1, 10) });
const counts = (folder) =>
  query(folder, 'SELECT count(*) AS requests, count(DISTINCT visitor) AS visitors FROM requests');

describe('the pseudonym key', () => {
  it('is made beside the lake for its owner alone, is needed to write, and serves as CARREL_KEY', async () => {
    const folder = logs();
    const path = join(folder, 'lake.key');
    await carrel(folder, ['ingest', 'a.log']);
    const key = readFileSync(path, 'utf8').trim();
    expect(statSync(path).mode & 0o777).toBe(0o600);
    expect(leaks(await decodedFiles(join(folder, 'lake')), [key])).toEqual([]);
    rmSync(path);
    expect(await carrel(folder, ['ingest', 'b.log'])).toEqual(refused(/lake\.key.*CARREL_KEY/));
    expect((await carrel(folder, ['ingest', 'b.log'], withKey(key))).code).toBe(0);
    expect(await counts(folder)).toEqual([{ requests: 2, visitors: 1 }]);
  });

  it('is not written down when CARREL_KEY gives it, and another is refused', async () => {
    const folder = logs();
    expect((await carrel(folder, ['ingest', 'a.log'], withKey('the first key'))).code).toBe(0);
    expect(existsSync(join(folder, 'lake.key'))).toBe(false);
    expect(await carrel(folder, ['ingest', 'b.log'], withKey('a second key'))).toEqual(
      refused(/another pseudonym key/),
    );
    expect(await counts(folder)).toEqual([{ requests: 1, visitors: 1 }]);
  });
});

it("a time zone other than the lake's is refused", async () => {
  const folder = logs();
  writeFiles(folder, { 'a.yaml': 'timezone: Asia/Kolkata', 'b.yaml': 'timezone: Europe/Paris' });
  await carrel(folder, ['ingest', 'a.log', '--config', 'a.yaml']);
  expect(await carrel(folder, ['ingest', 'b.log', '--config', 'b.yaml'])).toEqual(
    refused(/Asia\/Kolkata.*Europe\/Paris/),
  );
  expect(await counts(folder)).toEqual([{ requests: 1, visitors: 1 }]);
});
