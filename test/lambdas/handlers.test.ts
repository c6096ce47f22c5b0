import { createHash } from 'node:crypto';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import {
  DeleteObjectsCommand,
  GetObjectCommand,
  HeadObjectCommand,
  ListObjectsV2Command,
  PutObjectCommand,
  S3Client,
} from '@aws-sdk/client-s3';
import { GetSecretValueCommand, SecretsManagerClient } from '@aws-sdk/client-secrets-manager';
import { SendMessageBatchCommand, SQSClient } from '@aws-sdk/client-sqs';
import { mockClient } from 'aws-sdk-client-mock';
import { afterAll, beforeAll, beforeEach, describe, expect, it, vi } from 'vitest';
import { handler as build } from '../../lambdas/build.js';
import { handler as scan } from '../../lambdas/scan.js';
import { handler as split } from '../../lambdas/split.js';
import { logger } from '../../lambdas/support/logger.js';
import { builtInCatalogData } from '../../lib/catalog/built-in.js';
import { defaultConfig } from '../../lib/config/config.js';
import { BUILD_VERSION } from '../../lib/lake/build-version.js';
import { body, refusal } from '../aws/s3-fakes.js';
import { stubHandlerEnv } from '../support/handler-env.js';
import { context, s3Event, sqsRecord } from './events.js';

const s3 = mockClient(S3Client);
const sqs = mockClient(SQSClient);
const errors = vi.spyOn(logger, 'error').mockImplementation(() => {});
vi.spyOn(logger, 'info').mockImplementation(() => {});
const folder = mkdtempSync(join(tmpdir(), 'carrel-handlers-'));
/** By `bucket/key`. */
const objects = new Map<string, Buffer>();
const queues = { scan: [], build: [] };

function fakeBuckets() {
  const stored = ({ Bucket, Key }) => {
    if (!objects.has(`${Bucket}/${Key}`)) throw refusal('NoSuchKey', 404);
    return objects.get(`${Bucket}/${Key}`);
  };
  s3.on(HeadObjectCommand).callsFake((input) => ({ ContentLength: stored(input).length }));
  s3.on(GetObjectCommand).callsFake((input) => {
    const [start = 0, last = Infinity] = input.Range?.match(/\d+/g).map(Number) ?? [];
    const bytes = stored(input);
    return { Body: body(bytes.subarray(start, last + 1)), ETag: createHash('md5').update(bytes).digest('hex') };
  });
  s3.on(PutObjectCommand).callsFake(({ Bucket, Key, Body }) => {
    objects.set(`${Bucket}/${Key}`, Buffer.from(Body));
    return {};
  });
  s3.on(DeleteObjectsCommand).callsFake(({ Bucket, Delete }) => {
    for (const { Key } of Delete.Objects) objects.delete(`${Bucket}/${Key}`);
    return {};
  });
  s3.on(ListObjectsV2Command).callsFake(({ Bucket, Prefix }) => ({
    Contents: [...objects.keys()]
      .filter((path) => path.startsWith(`${Bucket}/${Prefix}`))
      .sort()
      .map((path) => ({
        Key: path.slice(Bucket.length + 1),
        Size: objects.get(path).length,
        LastModified: new Date(),
      })),
  }));
}

function acceptMessages() {
  sqs.on(SendMessageBatchCommand).callsFake(({ QueueUrl, Entries }) => {
    queues[QueueUrl].push(...Entries.map(({ MessageBody }) => JSON.parse(MessageBody)));
    return {};
  });
}

/** Whether the handler took every message. */
async function deliver(handler, ...messages) {
  const Records = messages.map((message, index) => sqsRecord(String(index), message));
  return (await handler({ Records }, context)).batchItemFailures.length === 0;
}

function uploadOn(day) {
  const line = (minute) =>
    `192.0.2.7 - alice [${day}/Mar/2024:12:0${minute}:00 +0000] "GET https://www.jstor.org:443/stable/${minute} HTTP/1.1" 200 9\n`;
  const log = Buffer.from([1, 2, 3].map(line).join(''));
  objects.set(`raw/${day}.log`, log);
  return s3Event({ key: `${day}.log`, size: log.length });
}

beforeAll(() => {
  writeFileSync(join(folder, 'config.json'), JSON.stringify(defaultConfig));
  writeFileSync(join(folder, 'catalog.json'), JSON.stringify(builtInCatalogData()));
  stubHandlerEnv(folder, 10);
  mockClient(SecretsManagerClient)
    .on(GetSecretValueCommand, { SecretId: 'secret' })
    .resolves({ SecretString: 'k'.repeat(64) });
  fakeBuckets();
});

beforeEach(() => {
  objects.clear();
  Object.assign(queues, { scan: [], build: [] });
  errors.mockClear();
  acceptMessages();
});

afterAll(() => {
  vi.unstubAllEnvs();
  rmSync(folder, { recursive: true });
});

it('take an upload to a published day, which the schedule then has swept', async () => {
  expect(await deliver(split, uploadOn('12'))).toBe(true);
  expect(queues.scan).toHaveLength(3);
  expect(await deliver(scan, ...queues.scan)).toBe(true);
  expect(queues.build).toEqual([{ day: '2024-03-12', job: 'build' }]);
  expect(await deliver(build, queues.build.pop())).toBe(true);
  const link = objects.get('lake/requests/day=2024-03-12/symlink.txt').toString().trim();
  expect(objects.get(link.replace('s3://', '')).toString('latin1', 0, 4)).toBe('PAR1');

  expect(await deliver(split, { job: 'sweep' })).toBe(true);
  expect(queues.build).toEqual([{ day: '2024-03-12', job: 'sweep' }]);
  expect(await deliver(build, queues.build.pop())).toBe(true);
});

it('fail a message whose next step could not be asked for, and ask when it comes again', async () => {
  const failsThenSucceeds = async (handler, message) => {
    sqs.on(SendMessageBatchCommand).rejects(new Error('throttled'));
    const first = await deliver(handler, message);
    acceptMessages();
    return [first, await deliver(handler, message)];
  };
  expect(await failsThenSucceeds(split, uploadOn('11'))).toEqual([false, true]);
  const last = queues.scan.pop();
  await deliver(scan, ...queues.scan);
  expect(await failsThenSucceeds(scan, last)).toEqual([false, true]);
  expect(queues.build).toEqual([{ day: '2024-03-11', job: 'build' }]);
});

it.each(['split', 'scan'])('report a log that was deleted before its %s, and do not retry it', async (step) => {
  const event = uploadOn('10');
  if (step === 'scan') await deliver(split, event);
  objects.delete('raw/10.log');
  expect(await (step === 'scan' ? deliver(scan, ...queues.scan) : deliver(split, event))).toBe(true);
  expect(errors.mock.calls).toEqual([['File failed', { file: '10.log', reason: expect.stringContaining('deleted') }]]);
  expect(queues.build).toEqual([]);
});

describe('after an upgrade from the first release', () => {
  const left = JSON.parse(readFileSync('test/cases/lakes/queued-work.json', 'utf8'));
  const recordOf = (day) => JSON.parse(objects.get(`lake/days/2024-03-${day}.json`).toString());
  const linkOf = (day) => objects.get(`lake/requests/day=2024-03-${day}/symlink.txt`).toString().trim();
  const sweepAll = async () => {
    expect(await deliver(split, { job: 'sweep' })).toBe(true);
    expect(await deliver(build, ...queues.build.splice(0))).toBe(true);
  };

  beforeEach(() => {
    for (const [path, content] of Object.entries(left.objects)) objects.set(path, Buffer.from(content, 'base64'));
  });

  it('finish the work that it left in the queues, and count each line once', async () => {
    expect(await deliver(build, ...left.messages.build)).toBe(true);
    expect(await deliver(scan, ...left.messages.scan)).toBe(true);
    expect(await deliver(split, ...left.messages.split)).toBe(true);
    expect(await deliver(scan, ...queues.scan)).toBe(true);
    expect(await deliver(build, ...queues.build)).toBe(true);
    // The release left these logs committed, partly scanned, staged, claimed with no chunk asked for, and unread.
    for (const day of ['04', '07', '10', '13', '14']) {
      expect(Object.values(recordOf(day).feeds), day).toMatchObject([{ kept: 3, duplicate: 0 }]);
    }
    expect([...objects.keys()].filter((path) => /^(work|lake\/results)\//.test(path))).toEqual([]);
    expect(errors.mock.calls).toEqual([]);
  });

  it('rebuild its days in the daily sweep, and keep the file that a running query may read', async () => {
    const [before, link] = [recordOf('01'), linkOf('01')];
    await sweepAll();
    expect(recordOf('01')).toMatchObject({ build: BUILD_VERSION, feeds: before.feeds });
    const holdsMarks = (url) => objects.get(url.replace('s3://', '')).includes('is_use');
    expect([link, linkOf('01')].map(holdsMarks)).toEqual([false, true]);
  });

  it('leave a day to the user if only the config has changed since it was built', async () => {
    await sweepAll();
    const stale = { ...recordOf('01'), rules: 'other rules', fingerprint: 'of other rules' };
    objects.set('lake/days/2024-03-01.json', Buffer.from(JSON.stringify(stale)));
    await sweepAll();
    expect(recordOf('01')).toEqual(stale);
  });
});
