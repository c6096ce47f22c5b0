import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { LAKE_FORMAT } from '../../lib/lake/manifest.js';
import { carrel, carrelJson, query } from '../support/cli.js';
import { writeFiles } from '../support/folders.js';
import { copyOf, env, FIXTURES, releasedViews } from './fixtures.js';

const names = readdirSync(FIXTURES).filter((name) => name.startsWith('format-'));

it("has a fixture of today's format", () => {
  expect(names).toContain(`format-${LAKE_FORMAT}`);
});

describe.each(names)('a lake of %s', (name) => {
  const expected = JSON.parse(readFileSync(join(FIXTURES, name, 'expected.json'), 'utf8'));
  const answers = async (folder) =>
    Object.fromEntries(
      await Promise.all(Object.keys(expected.rows).map(async (sql) => [sql, await query(folder, sql)])),
    );

  it('opens whole, and gives the same rows when it is rebuilt from its fragments', async () => {
    const folder = copyOf(name);
    expect(await carrelJson(folder, ['status', '--json'])).toMatchObject(expected.status);
    expect(await answers(folder)).toEqual(expected.rows);
    writeFiles(folder, {
      'new.yaml': `${readFileSync(join(folder, 'carrel.yaml'))}  other: { duplicates: { seconds: 5 } }\n`,
    });
    expect((await carrel(folder, ['rebuild', '--config', 'new.yaml'], { env })).stdout).toContain('0 needed no change');
    expect(await answers(folder)).toEqual(expected.rows);
  });

  it('knows its logs and its tombstones, and takes a log that has grown', async () => {
    const folder = copyOf(name);
    expect((await carrel(folder, ['ingest', 'logs'], { env })).stdout).toContain('0 files read');
    await carrel(folder, ['ingest', 'logs', '--again'], { env });
    expect(await answers(folder)).toEqual(expected.rows);
    expect((await carrel(folder, ['ingest', 'grown.log'], { env })).code).toBe(0);
    expect((await carrelJson(folder, ['status', '--json'])).totals.lines).toBe(expected.status.totals.lines + 1);
  });
});

describe.each(names.filter((name) => existsSync(join(FIXTURES, name, 'views.json'))))('without its key, %s', (name) => {
  const views = releasedViews(name);
  const folder = copyOf(name);

  it.each(Object.keys(views))('answers %s as its release did', async (view) => {
    expect(await query(folder, views[view].sql)).toEqual(views[view].rows);
  });
});

it('a lake of a newer format is refused by every command, and left as it is', async () => {
  const folder = copyOf(`format-${LAKE_FORMAT}`);
  const path = join(folder, 'lake/lake.json');
  const newer = JSON.stringify({ ...JSON.parse(readFileSync(path, 'utf8')), format: LAKE_FORMAT + 1 });
  writeFiles(folder, { 'lake/lake.json': newer });
  for (const command of ['status', 'query 1', 'ingest logs', 'rebuild', 'retry', 'forget --user a', 'export user a']) {
    expect(await carrel(folder, command.split(' '), { env }), command).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('Upgrade Carrel'),
    });
  }
  expect(readFileSync(path, 'utf8')).toBe(newer);
});
