import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeAll, describe, expect, it, vi } from 'vitest';
import * as api from '../../lib/api/index.js';
import { folderWith } from '../support/folders.js';
import { library } from '../support/library.js';
import { pages } from '../support/logs.js';

const { openLake, BadFileError, CarrelError, QueryError, UsageError } = api;

async function opened(files = library) {
  const folder = folderWith(files);
  const heard = { warnings: [], progress: [] };
  const lake = await openLake({
    lake: join(folder, 'lake'),
    config: 'carrel.yaml' in files ? join(folder, 'carrel.yaml') : undefined,
    onWarning: (message) => heard.warnings.push(message),
    onProgress: (progress) => heard.progress.push(progress),
  });
  return { lake, heard, path: (name) => join(folder, name) };
}

afterEach(() => vi.restoreAllMocks());

it('exports only what later releases must keep', () => {
  expect(Object.keys(api).sort()).toEqual(['BadFileError', 'CarrelError', 'QueryError', 'UsageError', 'openLake']);
});

describe('on a small library', () => {
  let lake: api.Lake;
  let path: (name: string) => string;
  let heard: { warnings: string[]; progress: api.Progress[] };
  let ingested: api.IngestResult;
  beforeAll(async () => {
    ({ lake, path, heard } = await opened());
    ingested = await lake.ingest([path('logs')]);
  });

  it('ingest returns what it did, and reports its progress', () => {
    expect(ingested).toMatchObject({
      state: 'done',
      files: [
        { name: 'portal/a.log', state: 'read', error: null },
        { name: 'proxy/a.log', state: 'read', error: null },
      ],
      days: ['2024-06-28', '2024-06-29', '2024-06-30', '2024-07-01'],
      added: { lines: 28, bot: 1, kept: 27 },
      topDatabases: [
        { database: 'JSTOR', served: 16, searches: 2, views: 1, downloads: 11 },
        { database: 'Nature', served: 1, downloads: 1 },
      ],
    });
    const shares = heard.progress.map(({ share }) => share);
    expect(shares).toEqual(shares.toSorted((a, b) => a - b));
    expect(heard.progress.at(-1).label).toBe('building 2024-07-01');
  });

  it('query gives objects, with numbers as numbers', async () => {
    expect(
      await lake.query("SELECT month, downloads FROM database_usage WHERE database_name = 'JSTOR' ORDER BY 1"),
    ).toEqual([
      { month: '2024-06', downloads: 9 },
      { month: '2024-07', downloads: 2 },
    ]);
  });

  it('loads each kind of file, and says how it matched', async () => {
    expect(await lake.load('patrons', path('patrons.csv'))).toMatchObject({
      patrons: 4,
      attributes: ['faculty'],
      inLake: { matched: 3, signedIn: 5 },
    });
    expect(await lake.load('subscriptions', path('subscriptions.csv'))).toMatchObject({ rows: 5, matched: 3 });
    expect(await lake.load('items', path('items.csv'))).toMatchObject({ counts: { items: 4, matched: 3 } });
    expect(heard.warnings.join('\n')).toContain('Scopos');
  });

  it('answers every question without printing', async () => {
    const writes = [vi.spyOn(process.stdout, 'write'), vi.spyOn(process.stderr, 'write'), vi.spyOn(console, 'warn')];
    expect((await lake.status()).totals.lines).toBe(28);
    expect(await lake.report({ database: 'jstor' })).toMatch(/^<!doctype html>/i);
    expect(await lake.discover()).toMatchObject({ requests: 17, named: 17, unnamed: [] });
    expect(await lake.explain('www.jstor.org/stable/pdf/11.pdf')).toMatchObject([
      { action: 'download', item_id: '11' },
    ]);
    const { visitors } = await lake.investigate({
      database: 'JSTOR',
      from: '2024-06-30',
      to: '2024-06-30',
      users: path('patrons.csv'),
    });
    expect(visitors[0]).toMatchObject({ user: 'u1003', downloads: 3 });
    expect((await lake.exportUser('U1003')).requests).toHaveLength(3);
    expect(await lake.exportViews(path('views'), { views: ['Database Usage'] })).toEqual(['database_usage']);
    expect(readdirSync(path('views'))).toEqual(['database_usage.csv']);
    const items = await lake.exportSessions(
      async (all) => {
        const lists = [];
        for await (const page of all) lists.push(...page.map(({ arks }) => arks.join()));
        return lists;
      },
      { feed: 'portal' },
    );
    expect(items).toEqual(['a1,a2', 'a1,a2,a3', 'a2,a3', 'a1,unknown']);
    expect(await lake.rebuild({ from: '2024/7/1' })).toEqual({ state: 'done', days: ['2024-07-01'], changed: [] });
    expect(await lake.retry()).toMatchObject({ retried: [], days: [] });
    for (const write of writes) expect(write).not.toHaveBeenCalled();
  });

  it.each([
    ['a bad query', () => lake.query('SELECT nothing FROM requests'), QueryError],
    ['a cancelled query', () => lake.query('SELECT 1', { signal: AbortSignal.abort() }), QueryError],
    ['a missing log', () => lake.ingest(path('gone')), UsageError],
    ['a day that is none', () => lake.forget({ before: '1 July 2024' }), UsageError],
    ['text for a number', () => lake.discover({ top: '1; DROP VIEW requests' }), UsageError],
    ['no threads', () => lake.rebuild({ threads: 0 }), UsageError],
    ['an unknown kind', () => lake.load('constructor', path('items.csv')), UsageError],
    ['a file of another kind', () => lake.load('subscriptions', path('items.csv')), BadFileError],
    ['a missing config', () => openLake({ config: path('gone.yaml') }), UsageError],
    ['a lake and a stack', () => openLake({ lake: 'a', stack: 'b' }), UsageError],
  ])('throws a named error for %s', async (_, call, type) => {
    const error = await call().catch((thrown) => thrown);
    expect(error).toBeInstanceOf(type);
    expect(error).toBeInstanceOf(CarrelError);
    expect(error.name).toBe(type.name);
  });

  it('forgets a user only when it is no dry run, and the next query sees that', async () => {
    const erased = { kind: 'user', found: { requests: 3, sessions: 1, days: 1 } };
    const count = async () => (await lake.query('SELECT count(*) AS n FROM requests'))[0].n;
    expect(await lake.forget({ user: 'u1003', dryRun: true })).toMatchObject({ state: 'dryRun', erased });
    expect(await count()).toBe(27);
    expect(await lake.forget({ user: 'u1003' })).toMatchObject({ state: 'done', erased });
    expect(await count()).toBe(24);
  });
});

it('returns a bad log as failed, and reads the others', async () => {
  const { lake, path, heard } = await opened({ 'logs/a.log': pages(2), 'logs/b.log': 'no log at all\n' });
  const { files } = await lake.ingest(path('logs'));
  expect(files.map(({ state }) => state)).toEqual(['read', 'failed']);
  expect(heard.warnings).toEqual([`b.log: ${files[1].error}`]);
});

it('close waits for a call that is under way, and refuses later ones', async () => {
  const { lake, path } = await opened({ 'a.log': pages(2) });
  const ended = [];
  const ingesting = lake.ingest(path('a.log')).then(() => ended.push('ingest'));
  await lake.close();
  ended.push('close');
  await ingesting;
  expect(ended).toEqual(['ingest', 'close']);
  await expect(lake.status()).rejects.toThrow('The lake is closed');
});
