import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { afterAll, afterEach, beforeAll, describe, expect, it } from 'vitest';
import { sampleLoads } from '../../bin/dev/samples/loads.js';
import { storedDays } from '../../lib/lake/days.js';
import { layout } from '../../lib/lake/layout.js';
import { symlinkPublisher } from '../../lib/lake/publish.js';
import { referenceTables } from '../../lib/lake/reference-tables.js';
import { tables } from '../../lib/lake/tables.js';
import { views } from '../../lib/views/views.js';
import { startCrossref } from '../support/crossref.js';
import { dataOf } from '../support/dashboard.js';
import { lakeReads } from './rig/lake-reads.js';
import { expectSameRows, type LocalLake, localLake } from './rig/local-lake.js';
import { type Rig, startRig } from './rig/rig.js';
import { configWithAudit, folderOf, sampleUploads, stolenAccountUploads } from './sample-uploads.js';

const CHUNK_BYTES = 60_000;
const uploads = await sampleUploads();
const everything = [...tables, ...referenceTables, ...views].map(({ name }) => name);
/** The sample's user names and addresses. */
const PERSONAL = /\bu1\d{3}\b|\b(?:192\.0\.2|198\.51\.100|203\.0\.113)\.[1-9]\d*\b/;

// One stack lives through the whole file, so each test starts where the last one ended.
let rig: Rig;
let local: LocalLake;

beforeAll(async () => {
  const config = configWithAudit();
  rig = await startRig({ config, chunkBytes: CHUNK_BYTES, lastListedDay: '2025-12-15' });
  local = localLake(rig, config);
});
afterEach(() => expect([...new Set(rig.gateway.denied.splice(0))]).toEqual([]));
afterAll(() => rig?.stop());

const inFolder = (name, files) => folderOf(join(rig.folder, name), files);
const keys = async (store, prefix) => (await store.list(prefix)).map(({ key }) => key);

async function succeeds(command) {
  const { code, stdout, stderr } = await command;
  expect(code, stderr).toBe(0);
  return stdout;
}

async function statuses() {
  const outputs = await Promise.all([rig.carrel(['status', '--json'], 'query'), local.carrel(['status', '--json'])]);
  return outputs.map(({ stdout }) => {
    const { totals, files } = JSON.parse(stdout);
    return {
      totals,
      files: files.map(({ name, state, lines, malformed, error }) => ({ name, state, lines, malformed, error })),
    };
  });
}

describe('a new stack', () => {
  it('answers with no rows', async () => {
    await rig.drain();
    for (const view of ['database_usage', 'cost_per_use']) expect(await rig.query(`SELECT * FROM ${view}`)).toEqual([]);
  });
});

describe('logs dropped into the bucket', () => {
  it('are read in many chunks, beside a folder marker and bad files', async () => {
    const files = [...uploads.onTime, uploads.cutOff, uploads.prose];
    await rig.upload('ezproxy/', '');
    for (const { name, body } of files) await rig.upload(name, body);
    const handled = await rig.drain();
    expect(handled.split).toBe(files.length + 1);
    expect(handled.scan).toBeGreaterThan(4 * files.length);

    expect((await local.ingest(inFolder('on-time', files))).code).toBe(1);
    await expectSameRows(rig, local, 'SELECT * FROM sessions');
  });

  it('have the states that they have locally', async () => {
    const [inStack, onDisk] = await statuses();
    expect(inStack).toEqual(onDisk);
    expect(inStack.files.filter(({ state }) => state !== 'done')).toMatchObject([
      { name: uploads.cutOff.name, state: 'failed', error: expect.stringContaining('cut off') },
      { name: uploads.prose.name, state: 'failed', error: expect.stringContaining('feeds.ezproxy.format') },
    ]);
    expect(inStack.files.map(({ name }) => name)).toContain('ezproxy/week 42+43 é.log');
  });

  it('join published days when they come late, even if their key is written again first', async () => {
    const sql = 'SELECT count(*) AS n FROM requests';
    const [before] = await rig.query(sql);
    await rig.upload(uploads.late.name, uploads.late.body);
    await rig.upload(uploads.late.name, '');
    await rig.drain();
    await succeeds(local.ingest(inFolder('late', [uploads.late])));
    expect((await rig.query(sql))[0].n).toBeGreaterThan(before.n);
    await expectSameRows(rig, local, sql);
  });

  it('give session ids their users when the audit files come later', async () => {
    for (const [name, files] of Object.entries(stolenAccountUploads())) {
      for (const file of files) await rig.upload(file.name, file.body);
      await rig.drain();
      await succeeds(local.ingest(inFolder(name, files)));
    }
    await expectSameRows(rig, local, 'SELECT * FROM account_alerts WHERE networks = 40');
  });

  it('add nothing when they come twice, under another name and compression', async () => {
    const { body } = uploads.onTime.find(({ name }) => name.endsWith('.gz'));
    const copy = { name: 'ezproxy/copy.log', body: gunzipSync(body) };
    const [before] = await statuses();
    await rig.upload(copy.name, copy.body);
    await rig.drain();
    await succeeds(local.ingest(inFolder('copy', [copy])));
    expect((await statuses())[0].totals).toEqual(before.totals);
  });
});

describe('carrel --stack', () => {
  it('ingests into a feed with the upload policy alone', async () => {
    const folder = inFolder('portal-logs', [uploads.portal]);
    await succeeds(rig.carrel(['ingest', folder, '--feed', 'portal'], 'upload'));
    expect(await keys(rig.raw, 'portal/')).toContain(`portal/${uploads.portal.name}`);
    expect((await rig.drain()).scan).toBeGreaterThan(0);
    await succeeds(local.ingest(folder, '--feed', 'portal'));
  });

  it('has a known file scanned only with --again', async () => {
    const folder = join(rig.folder, 'late');
    await succeeds(rig.carrel(['ingest', folder], 'upload'));
    expect((await rig.drain()).scan).toBe(0);
    await succeeds(rig.carrel(['ingest', folder, '--again'], 'upload'));
    expect((await rig.drain()).scan).toBeGreaterThan(0);
  });

  it('rebuilds the days that it is given', async () => {
    await succeeds(rig.carrel(['rebuild', '--from', '2025-10-06', '--to', '2025-10-08'], 'admin'));
    expect(await rig.drain()).toEqual({ split: 0, scan: 0, build: 3 });
  });

  it('queries with the query policy alone, and prints what a local query prints', async () => {
    const sql = "SELECT * FROM sessions WHERE day = DATE '2025-11-03' ORDER BY session_id";
    const args = ['query', sql, '--format', 'json'];
    const printed = await succeeds(rig.carrel(args, 'query'));
    expect(JSON.parse(printed).length).toBeGreaterThan(0);
    expect(printed).toBe(await succeeds(local.carrel(args)));
  });

  it('discovers what a local lake does', async () => {
    const printed = await succeeds(rig.carrel(['discover'], 'query'));
    expect(printed).toContain('The busiest URL shapes');
    expect(printed).toBe(await succeeds(local.carrel(['discover'])));
  });

  it.each([
    ['a query that fails', ['query', 'SELECT nothing FROM requests'], 'query', 'nothing'],
    ['a query under the upload policy', ['query', 'SELECT 1'], 'upload', 'CarrelQueryPolicy'],
    [
      'an upload under the query policy',
      ['ingest', 'sample-logs/logs/portal/access.log'],
      'query',
      'CarrelUploadPolicy',
    ],
  ])('explains %s without a stack trace', async (_, args, principal, expected) => {
    const { code, stderr } = await rig.carrel(args, principal);
    rig.gateway.denied.length = 0;
    expect({ code, stderr }).toEqual({ code: 1, stderr: expect.stringContaining(expected) });
    expect(stderr).not.toMatch(/^\s+at |Warning/m);
  });
});

describe('a view that is filtered to one month', () => {
  it.each(['database_usage', 'domain_usage', 'search_terms'])("%s reads only that month's files", async (view) => {
    async function monthsRead(month) {
      const { rows, reads } = await lakeReads(rig, `SELECT * FROM ${view} WHERE month = '${month}'`);
      expect(rows.length).toBeGreaterThan(0);
      expect(reads.some(({ path }) => path.endsWith('.parquet'))).toBe(true);
      return [...new Set(reads.map(({ url }) => /\d{4}-\d\d(?=-\d\d)/.exec(url)?.[0]))];
    }
    expect(await monthsRead('2025-10')).toEqual(['2025-10']);
    expect(await monthsRead('2025-11')).toEqual(['2025-11']);
  });
});

describe('the daily sweep', () => {
  async function linkedFiles() {
    const links = (await Promise.all(tables.map(({ name }) => keys(rig.lake, `${name}/`)))).flat();
    const texts = await Promise.all(links.map(async (key) => (await rig.lake.read(key)).body.toString()));
    return texts.flatMap((text) => text.match(/(?<=s3:\/\/[^/]+\/).+/g) ?? []).sort();
  }

  it('visits every stored day, and spares files that a running query may still read', async () => {
    const before = await keys(rig.lake, layout.data);
    expect(before.length).toBeGreaterThan((await linkedFiles()).length);
    await rig.fireSchedules();
    expect(await rig.drain()).toEqual({ split: 1, scan: 0, build: (await storedDays(rig.lake)).length });
    expect(await keys(rig.lake, layout.data)).toEqual(before);
  });

  it('deletes them two days later', async () => {
    await rig.fireSchedules();
    await rig.drain({ hoursLater: 48 });
    expect(await keys(rig.lake, layout.data)).toEqual(await linkedFiles());
  });
});

describe('a withdrawn day', () => {
  it('reads as empty through its emptied link', async () => {
    const publisher = symlinkPublisher(rig.lake, `s3://${rig.stack.outputs.CarrelLakeBucket}`);
    await publisher.withdraw('requests', '2025-12-15');
    expect(await keys(rig.lake, 'requests/day=2025-12-15/')).toHaveLength(1);
    expect(await rig.query("SELECT * FROM requests WHERE day = DATE '2025-12-15'")).toEqual([]);
  });
});

describe("a librarian's commands on a stack", () => {
  async function onBoth(args, principal) {
    const [inStack, onDisk] = await Promise.all([succeeds(rig.carrel(args, principal)), succeeds(local.carrel(args))]);
    expect(inStack).toBe(onDisk);
    return inStack;
  }

  it.each(['patrons', 'subscriptions', 'items'])('load %s under the admin policy', async (kind) => {
    expect(await onBoth(['load', kind, `sample-logs/${kind}.csv`], 'admin')).toMatch(/[1-9]\d* of \d+ .*matched/);
  });

  it('resolve under the admin policy', async () => {
    const { api, stop } = await startCrossref();
    const args = ['resolve', '--mailto', 'library@example.edu', '--api', api, '--limit', '60'];
    expect(await onBoth(args, 'admin').finally(stop)).toContain('60 found');
  });

  it('load titles under the admin policy', async () => {
    const args = ['load', 'titles', 'sample-logs/titles.txt', '--package', 'Sample Collection'];
    expect(await onBoth(args, 'admin')).toMatch(/SpringerLink: [1-9]\d*%/);
  });

  it("load a second package, vendors' reports and prices under the admin policy", async () => {
    const loads = sampleLoads().filter((args) => /health-titles|counter|prices/.test(args[2]));
    const said = [];
    for (const args of loads) said.push(await onBoth(args, 'admin'));
    expect(said.at(-1)).toContain('7 of 7 prices matched');
  });

  it("status shows the vendors' months under the query policy", async () => {
    const args = ['status', '--json'];
    const outputs = await Promise.all([succeeds(rig.carrel(args, 'query')), succeeds(local.carrel(args))]);
    const [inStack, onDisk] = outputs.map((output) => JSON.parse(output).vendors);
    expect(inStack).toHaveLength(9);
    expect(inStack).toEqual(onDisk);
  });

  it('add a dated snapshot, and leave no superseded file', async () => {
    const body = readFileSync('sample-logs/patrons.csv', 'utf8').replaceAll('Graduate', 'Alumni');
    const folder = inFolder('november', [{ name: 'patrons.csv', body }]);
    await onBoth(['load', 'patrons', join(folder, 'patrons.csv'), '--as-of', '2025-11-01'], 'admin');
    expect(await keys(rig.lake, layout.referenceData)).toHaveLength(referenceTables.length);
  });

  it.each([[[]], [['--from', '2025-11-03', '--to', '2025-11-09', '--group', 'status=Alumni']]])(
    'write the report of a local lake, under the query policy (%j)',
    async (filters) => {
      const [inStack, onDisk] = ['stack.html', 'local.html'].map((name) => join(rig.folder, name));
      await succeeds(rig.carrel(['report', '--out', inStack, ...filters], 'query'));
      await succeeds(local.carrel(['report', '--out', onDisk, ...filters]));
      expect(readFileSync(inStack, 'utf8')).toContain('was used most');
      expect(readFileSync(inStack, 'utf8').split('\n')).toEqual(readFileSync(onDisk, 'utf8').split('\n'));
    },
  );

  it("write a dashboard with a local lake's data, under the query policy", async () => {
    const [inStack, onDisk] = ['stack-dashboard.html', 'local-dashboard.html'].map((name) => join(rig.folder, name));
    await Promise.all([
      succeeds(rig.carrel(['dashboard', '--out', inStack], 'query')),
      succeeds(local.carrel(['dashboard', '--out', onDisk])),
    ]);
    const [first, second] = [inStack, onDisk].map((path) => dataOf(readFileSync(path, 'utf8')));
    expect(second.groups.length).toBeGreaterThan(0);
    expect(first).toEqual(second);
  });

  it('investigate, and name the visitor', async () => {
    const period = ['--from', '2025-11-12 23:00', '--to', '2025-11-13 01:00'];
    const args = ['investigate', '--database', 'SpringerLink', ...period, '--users', 'sample-logs/patrons.csv'];
    expect(await onBoth(args, 'admin')).toMatch(/^u1042 .* 180 /m);
  });

  it('export sessions and views', async () => {
    expect(await onBoth(['export', 'sessions', '--from', '2025-11-03', '--to', '2025-11-04'], 'query')).toContain(
      '"arks":["',
    );
    const [inStack, onDisk] = ['stack-views', 'local-views'].map((name) => join(rig.folder, name));
    const args = ['export', 'views', '--view', 'collection_usage', '--out'];
    await Promise.all([succeeds(rig.carrel([...args, inStack], 'query')), succeeds(local.carrel([...args, onDisk]))]);
    const [first, second] = [inStack, onDisk].map((folder) =>
      readFileSync(join(folder, 'collection_usage.csv'), 'utf8'),
    );
    expect(first).toContain('Historic Maps');
    expect(first).toBe(second);
  });
});

describe('after all that', () => {
  it.each(everything)('%s has the rows of a local lake', async (name) => {
    await expectSameRows(rig, local, `SELECT * FROM ${name}`);
  });

  it('the totals are those of a local lake', async () => {
    const [inStack, onDisk] = await statuses();
    expect(inStack.totals).toEqual(onDisk.totals);
  });

  it('no unpacked chunk is left', async () => {
    expect(await keys(rig.work, '')).toEqual([]);
  });

  it("the functions' logs are JSON, name the bad file, and name no reader", () => {
    const lines = rig.logs().trim().split('\n');
    expect(lines.map((line) => JSON.parse(line))).toContainEqual(
      expect.objectContaining({ level: 'ERROR', service: 'carrel-split', file: uploads.cutOff.name }),
    );
    expect(uploads.late.body.toString()).toMatch(PERSONAL);
    expect(lines.filter((line) => PERSONAL.test(line) || line.includes(rig.key))).toEqual([]);
  });
});
