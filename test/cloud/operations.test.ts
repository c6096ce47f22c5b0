import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { SetAlarmStateCommand } from '@aws-sdk/client-cloudwatch';
import { CreateTableCommand, DeleteTableCommand } from '@aws-sdk/client-glue';
import { ListMultipartUploadsCommand, PutBucketNotificationConfigurationCommand } from '@aws-sdk/client-s3';
import { DeleteMessageCommand, ReceiveMessageCommand, SendMessageCommand } from '@aws-sdk/client-sqs';
import { afterAll, afterEach, beforeAll, describe, expect, it } from 'vitest';
import { DAY } from '../../lib/base/calendar.js';
import { LakeKey } from '../../lib/lake/key.js';
import { referenceTables } from '../../lib/lake/reference-tables.js';
import { tables } from '../../lib/lake/tables.js';
import { views } from '../../lib/views/views.js';
import { decodedFiles, leaks } from '../support/audit.js';
import { AUDIT_HEADER, auditLine, FULL, gzip, line, text } from '../support/logs.js';
import { type Rig, startRig } from './rig/rig.js';
import { folderOf } from './sample-uploads.js';

const TODAY = Date.now();
const dayOf = (daysAgo) => new Date(TODAY - daysAgo * DAY).toISOString().slice(0, 10);

/** `count` requests around noon, each with `mark` in a URL of its own. */
function visit(daysAgo, mark, { user = 'u1042', count = 5 } = {}) {
  const noon = Date.parse(`${dayOf(daysAgo)}T12:00:00Z`);
  return Array.from({ length: count }, (_, index) =>
    line({ user, at: noon + index * 1000, url: `https://www.jstor.org/stable/${mark}-${daysAgo}-${index}` }),
  );
}

// One stack lives through the whole file, so each test starts where the last one ended.
let folder: string;
let rig: Rig;

beforeAll(async () => {
  folder = await mkdtemp(join(tmpdir(), 'carrel-operations-'));
  const config = join(folder, 'carrel.yaml');
  const settings = {
    since: dayOf(25),
    retention: { days: 30 },
    alerts: { email: 'systems@example.edu', accounts: true },
    feeds: { ezproxy: { format: FULL, audit: true } },
  };
  await writeFile(config, JSON.stringify(settings));
  rig = await startRig({ config });
});
afterEach(() => expect([...new Set(rig.gateway.denied.splice(0))]).toEqual([]));
afterAll(async () => {
  await rig?.stop();
  await rm(folder, { recursive: true, force: true });
});

async function asAdmin(...args) {
  const { code, stdout, stderr } = await rig.carrel(args, 'admin');
  expect(code, stdout + stderr).toBe(0);
  return stdout;
}

async function ingest(name, body) {
  await rig.upload(name, body);
  await rig.drain();
}

const fileNamed = async (name) =>
  JSON.parse(await asAdmin('status', '--json')).files.find((file) => file.name === name);
const rowsOf = async (mark) =>
  (await rig.query(`SELECT count(*) AS n FROM requests WHERE url LIKE '%/${mark}-%'`))[0].n;

/** What the template's metric filters would count in the functions' logs so far. */
function metric(name) {
  const messages = rig.stack
    .ofType('AWS::Logs::MetricFilter')
    .filter(({ properties }) => properties.MetricTransformations[0].MetricName === name)
    .flatMap(({ properties }) => properties.FilterPattern.match(/(?<=\$\.message = ")[^"]+/g));
  const entries = rig.logs().split('\n').filter(Boolean);
  return entries.filter((entry) => messages.includes(JSON.parse(entry).message)).length;
}

/** Where any object of the lake bucket, decoded, holds one of `secrets`. */
async function tracesOf(...secrets) {
  const objects = await rig.lake.list('');
  const files = await Promise.all(
    objects.map(async ({ key }) => ({ name: key, body: (await rig.lake.read(key)).body })),
  );
  return leaks(await decodedFiles(folderOf(await mkdtemp(join(folder, 'copy-')), files)), secrets);
}

/** The checks by verdict. The doctor finds out what the caller may do by being denied. */
async function doctor(principal) {
  const { code, stdout, stderr } = await rig.carrel(['doctor'], principal);
  expect(stderr).toBe('');
  rig.gateway.denied.length = 0;
  const found = { code, ok: {}, FAIL: {}, skip: {} };
  for (const [, verdict, name, said] of stdout.matchAll(/^(ok|FAIL|skip) +(.+?) {2,}(.+)$/gm))
    found[verdict][name] = said;
  return found;
}

describe('a healthy stack', () => {
  it("has policies within IAM's size limit", () => {
    for (const { properties } of rig.stack.ofType('AWS::IAM::ManagedPolicy')) {
      expect(JSON.stringify(properties.PolicyDocument).length).toBeLessThan(6144);
    }
  });

  it('passes the doctor while it is empty, which adds nothing', async () => {
    await rig.drain();
    const before = await rig.lake.list('');
    expect(await doctor(undefined)).toMatchObject({ code: 0, ok: { 'upload access': 'You may upload logs.' } });
    const Bucket = rig.stack.outputs.CarrelRawBucket;
    expect((await rig.moto.s3.send(new ListMultipartUploadsCommand({ Bucket }))).Uploads ?? []).toEqual([]);
    expect([await rig.raw.list(''), await rig.lake.list('')]).toEqual([[], before]);
    expect(await rig.drain()).toEqual({ split: 0, scan: 0, build: 0 });
  });

  it('counts a new log as an upload, but no skipped file, repeat or sweep', async () => {
    const log = text([20, 19, 15, 14, 3].flatMap((daysAgo) => visit(daysAgo, `base${daysAgo}`)));
    await ingest('base.log', log);
    await ingest('base-copy.log', log);
    await ingest('messages.txt', '2024-03-12 09:00:00 EZproxy started\n');
    await rig.fireSchedules();
    await rig.drain();
    expect(await fileNamed('messages.txt')).toMatchObject({ state: 'skipped', error: expect.any(String) });
    expect([metric('NewLogs'), metric('FailedFiles')]).toEqual([1, 0]);
  });

  it('passes the doctor under the admin policy, with every table and view', async () => {
    const { code, ok, FAIL, skip } = await doctor('admin');
    expect({ code, FAIL, skip: Object.keys(skip) }).toEqual({ code: 0, FAIL: {}, skip: ['upload access'] });
    for (const { name } of tables) expect(ok[`table ${name}`]).toContain(dayOf(3));
    for (const { name } of referenceTables) expect(ok[`table ${name}`]).toContain('Nothing is loaded');
    for (const { name } of views) expect(ok[`view ${name}`]).toContain('Athena');
  });

  it('passes it under the query policy, less what only an administrator sees', async () => {
    const { code, FAIL, skip } = await doctor('query');
    expect({ code, FAIL }).toEqual({ code: 0, FAIL: {} });
    expect(Object.keys(skip)).toEqual(
      expect.arrayContaining(['admin access', 'build queue', 'scan trigger', 'alarms']),
    );
  });
});

describe('days that are republished', () => {
  it('never fail a running query, or give it a row twice or half an upload', async () => {
    const sql = `SELECT day, count(*) AS n, count(DISTINCT url) AS urls FROM requests
      WHERE day IN (DATE '${dayOf(6)}', DATE '${dayOf(5)}') GROUP BY day`;
    const publish = (round) =>
      ingest(
        `server-${round}.log`,
        text([6, 5].flatMap((daysAgo) => visit(daysAgo, `r${round}`, { user: `r${round}` }))),
      );
    await publish(0);
    const answers = [];
    let publishing = true;
    const ask = async () => {
      while (publishing) answers.push(await rig.query(sql).catch((error) => error));
    };
    const readers = [ask(), ask()];
    let rounds = 1;
    try {
      while (rounds < 8 || answers.length < 20) await publish(rounds++);
    } finally {
      publishing = false;
      await Promise.all(readers);
    }
    const isWhole = (rows) => rows.length === 2 && rows.every(({ n, urls }) => n === urls && n % 5 === 0);
    expect(answers.filter((rows) => !isWhole(rows))).toEqual([]);
    expect(new Set(answers.map(([{ n }]) => n)).size).toBeGreaterThan(2);
    expect((await rig.query(sql)).map(({ n }) => n)).toEqual([5 * rounds, 5 * rounds]);
    console.info(`${answers.length} queries during ${rounds - 1} republications of two days`);
  });
});

describe('retry', () => {
  /** Does to a step's next message what SQS does after five failures. */
  async function deadLetter(step) {
    const { sqs } = rig.moto;
    const QueueUrl = rig.stack.outputs[`Carrel${step}Queue`];
    const { Messages } = await sqs.send(new ReceiveMessageCommand({ QueueUrl, MessageSystemAttributeNames: ['All'] }));
    const [{ Body, ReceiptHandle, Attributes }] = Messages;
    const { MessageGroupId, MessageDeduplicationId } = Attributes;
    const letter = { MessageBody: Body, MessageGroupId, MessageDeduplicationId };
    await sqs.send(new SendMessageCommand({ QueueUrl: rig.stack.outputs[`Carrel${step}DeadLetters`], ...letter }));
    await sqs.send(new DeleteMessageCommand({ QueueUrl, ReceiptHandle }));
  }

  it('has something to do after a failed file and dead letters, which the metric and the doctor report', async () => {
    await ingest('ahead.log', text(visit(-4, 'ahead')));
    expect(await fileNamed('ahead.log')).toMatchObject({ state: 'failed' });
    expect(metric('FailedFiles')).toBe(1);
    await rig.fireSchedules();
    await rig.drain();
    expect(metric('FailedFiles')).toBe(2);

    await rig.upload('lost.log', text(visit(8, 'lost')));
    await deadLetter('Split');
    await asAdmin('rebuild', '--from', dayOf(3), '--to', dayOf(3));
    await deadLetter('Build');
    const { code, FAIL } = await doctor('admin');
    expect({ code, FAIL }).toEqual({
      code: 1,
      FAIL: {
        'split queue': expect.stringContaining('1 dead letter'),
        'build queue': expect.stringContaining('carrel retry'),
        files: expect.stringContaining('1 file failed'),
      },
    });
  });

  it('reads the file again and redrives the letters, once', async () => {
    const uploads = metric('NewLogs');
    expect(await asAdmin('retry')).toMatch(
      /1 failed file.*ahead\.log.*1 dead letter back to split.*1 dead letter back to build/s,
    );
    expect(await rig.drain()).toEqual({ split: 2, scan: 2, build: 2 });
    expect(await rowsOf('lost')).toBe(5);
    expect([metric('NewLogs') - uploads, metric('FailedFiles')]).toEqual([1, 3]);

    await asAdmin('forget', '--file', 'ahead.log');
    await rig.drain();
    expect(await asAdmin('retry')).toBe('No file has failed.\nThere are no dead letters.\n');
  });
});

describe('a stolen account', () => {
  const session = (daysAgo) => `aB3dE5gH7jK9mN${daysAgo}`;
  const noon = (daysAgo) => Date.parse(`${dayOf(daysAgo)}T12:00:00Z`);
  const downloads = (daysAgo) =>
    Array.from({ length: 60 }, (_, index) =>
      line({
        user: '-',
        session: session(daysAgo),
        at: noon(daysAgo) + index * 1000,
        url: `https://www.jstor.org/stable/pdf/stolen-${index}.pdf`,
      }),
    );
  const logins = (daysAgo) =>
    text([AUDIT_HEADER, auditLine({ user: 'victim7', session: session(daysAgo), at: noon(daysAgo) })]);

  it('raises the alarm for a recent day, and not for a backfill', async () => {
    await ingest('audit/old.txt', logins(9));
    await ingest('old-theft.log', text(downloads(9)));
    expect(metric('FlaggedAccounts')).toBe(0);
    await ingest('theft.log', text(downloads(2)));
    expect(metric('FlaggedAccounts')).toBe(1);
    expect(await rig.query('SELECT day FROM account_alerts ORDER BY day')).toEqual([
      { day: dayOf(9) },
      { day: dayOf(2) },
    ]);
    expect(rig.logs()).not.toContain('victim7');
  });

  it('is erased with its session ids, also where the audit file comes after the erasure', async () => {
    await asAdmin('forget', '--user', 'victim7');
    await rig.drain();
    expect(await rowsOf('pdf/stolen')).toBe(60);
    await ingest('audit/new.txt', logins(2));
    await rig.fireSchedules();
    await rig.drain({ hoursLater: 2 });
    expect(await tracesOf('pdf/stolen')).toEqual([]);
  });
});

describe('erasure, under the admin policy', () => {
  const theirs = visit(10, 'private', { user: 'u2001' });
  const shared = [...theirs, ...visit(10, 'bystander', { user: 'u2002' })];

  it('exports a user', async () => {
    await ingest('shared.log', text(shared));
    // So that the day has a superseded file.
    await ingest('other.log', text(visit(10, 'other', { user: 'u2003' })));
    await writeFile(join(folder, 'patrons.csv'), 'user,faculty\nu2001,Law\nu2002,Law\n');
    await asAdmin('load', 'patrons', join(folder, 'patrons.csv'));
    const held = JSON.parse(await asAdmin('export', 'user', 'U2001'));
    expect(held.patrons).toMatchObject([{ attribute: 'faculty', value: 'Law' }]);
    expect([held.requests, held.sessions, held.scanned_lines].map(({ length }) => length)).toEqual([5, 1, 5]);
    expect(JSON.stringify(held)).not.toContain('bystander');
  });

  it('forgets a user everywhere but in the tombstone, for good', async () => {
    const pseudonym = new LakeKey(rig.key).pseudonym('user', 'u2001');
    await asAdmin('forget', '--user', 'u2001', '--dry-run');
    expect(await rig.drain()).toEqual({ split: 0, scan: 0, build: 0 });
    expect((await tracesOf('private-')).filter((trace) => / in data\/.*\/requests-/.test(trace))).toHaveLength(2);

    expect(await asAdmin('forget', '--user', 'u2001')).toContain('5 requests');
    await rig.drain();
    expect(await tracesOf('private-', pseudonym)).toEqual([`${pseudonym} in erasures.json`]);
    await ingest('shared.log.gz', gzip(shared));
    await ingest('reordered.log', text(shared.toReversed()));
    expect(await tracesOf('private-', pseudonym)).toEqual([`${pseudonym} in erasures.json`]);
    expect([await rowsOf('private'), await rowsOf('bystander')]).toEqual([0, 5]);
    expect(await rig.query('SELECT value FROM patrons')).toEqual([{ value: 'Law' }]);
  });

  it('forgets a file, for good', async () => {
    const log = [...visit(10, 'mistake', { user: 'u2004' }), ...visit(9, 'mistake')];
    await ingest('mistake.log', text(log));
    expect(await rowsOf('mistake')).toBe(10);
    await asAdmin('forget', '--file', 'mistake.log');
    await rig.drain();
    expect(await tracesOf('mistake-')).toEqual([]);
    await ingest('again.log.gz', gzip(log));
    expect(await tracesOf('mistake-')).toEqual([]);
    expect([await rowsOf('mistake'), await rowsOf('other')]).toEqual([0, 5]);
  });

  it('forgets early days, for good', async () => {
    expect(await tracesOf('base20-')).not.toEqual([]);
    await asAdmin('forget', '--before', dayOf(19));
    await rig.drain();
    await ingest('old.log', text(visit(20, 'base20', { count: 7, user: 'u2005' })));
    expect(await tracesOf('base20-')).toEqual([]);
    expect([await rowsOf('base20'), await rowsOf('base19')]).toEqual([0, 5]);
  });
});

describe('retention', () => {
  it('has the daily sweep forget the days that have grown too old', async () => {
    await rig.fireSchedules();
    await rig.drain({ hoursLater: 13 * 24 });
    expect([await rowsOf('base19'), await rowsOf('base15')]).toEqual([0, 5]);
    expect(await tracesOf('base19-')).toEqual([]);
  });
});

describe('a broken stack', () => {
  it('fails the doctor in just the broken parts, each with a remedy', async () => {
    const { s3, glue, cloudWatch } = rig.moto;
    const { CarrelRawBucket: Bucket, CarrelDatabase: DatabaseName, CarrelScanTrigger } = rig.stack.outputs;
    await rig.lake.write(`days/${dayOf(28)}.json`, JSON.stringify({ day: dayOf(28), chunks: [], feeds: {} }));
    await s3.send(new PutBucketNotificationConfigurationCommand({ Bucket, NotificationConfiguration: {} }));
    rig.stack.find(CarrelScanTrigger).State = 'Disabled';
    const AlarmName = 'Carrel-alert-no-uploads';
    await cloudWatch.send(new SetAlarmStateCommand({ AlarmName, StateValue: 'ALARM', StateReason: 'Silence' }));
    await glue.send(new DeleteTableCommand({ DatabaseName, Name: 'domain_usage' }));
    const { TableInput } = structuredClone(rig.stack.find('requests').properties);
    TableInput.Parameters['storage.location.template'] = TableInput.Parameters['storage.location.template'].replace(
      '/requests/',
      '/moved/',
    );
    await glue.send(new DeleteTableCommand({ DatabaseName, Name: 'requests' }));
    await glue.send(new CreateTableCommand({ DatabaseName, TableInput }));

    const { code, FAIL } = await doctor('admin');
    expect({ code, FAIL }).toEqual({
      code: 1,
      FAIL: {
        'raw bucket': expect.stringContaining('"The stack has drifted"'),
        'scan trigger': expect.stringContaining(`--uuid ${CarrelScanTrigger} --enabled`),
        alarms: expect.stringContaining('"No uploads"'),
        days: expect.stringContaining(`since: ${dayOf(28)}`),
        'table requests': expect.stringContaining('no row'),
        'view domain_usage': expect.stringContaining('Deploy'),
      },
    });
  });
});
