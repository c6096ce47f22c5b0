import { createHash } from 'node:crypto';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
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
import { afterAll, beforeAll, beforeEach, expect, it, vi } from 'vitest';
import { handler as build } from '../../lambdas/build.js';
import { handler as scan } from '../../lambdas/scan.js';
import { handler as split } from '../../lambdas/split.js';
import { logger } from '../../lambdas/support/logger.js';
import { builtInCatalogData } from '../../lib/catalog/built-in.js';
import { defaultConfig } from '../../lib/config/config.js';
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
      .map((path) => ({ Key: path.slice(Bucket.length + 1), LastModified: new Date() })),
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
