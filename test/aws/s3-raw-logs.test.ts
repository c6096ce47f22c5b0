import { text } from 'node:stream/consumers';
import { GetObjectCommand, HeadObjectCommand, S3Client } from '@aws-sdk/client-s3';
import { mockClient } from 'aws-sdk-client-mock';
import { beforeEach, expect, it } from 'vitest';
import { s3Client } from '../../lib/aws/s3-client.js';
import { AGAIN_METADATA, S3RawLogs, sourceOf } from '../../lib/aws/s3-raw-logs.js';
import { MissingLogError } from '../../lib/base/errors.js';
import { body, refusal } from './s3-fakes.js';

const s3 = mockClient(S3Client);
const raw = new S3RawLogs(s3Client(), 'raw');
const source = sourceOf('ezproxy/a b+%.log', 'v/1+2');

beforeEach(() => {
  s3.reset();
});

it('reads a range from the version that was uploaded', async () => {
  s3.on(GetObjectCommand).resolves({ Body: body('line') });
  expect(await text(await raw.open(source, { start: 10, end: 14 }))).toBe('line');
  expect(s3.call(0).args[0].input).toEqual({
    Bucket: 'raw',
    Key: 'ezproxy/a b+%.log',
    VersionId: 'v/1+2',
    Range: 'bytes=10-13',
  });
});

it('reads the whole current object when there is no range and no version', async () => {
  s3.on(GetObjectCommand).resolves({ Body: body('all') });
  await raw.open(sourceOf('a.log', undefined));
  expect(s3.call(0).args[0].input).toEqual({ Bucket: 'raw', Key: 'a.log' });
});

it('gives no bytes for an empty range, or one past the end', async () => {
  s3.on(GetObjectCommand).resolves({ Body: body('the whole object') });
  expect(await text(await raw.open(source, { start: 5, end: 5 }))).toBe('');
  s3.on(GetObjectCommand).rejects(refusal('InvalidRange', 416));
  expect(await text(await raw.open(source, { start: 5, end: 9 }))).toBe('');
});

it.each(['NoSuchKey', 'NoSuchVersion'])('reports %s as a deleted log', async (name) => {
  s3.on(GetObjectCommand).rejects(refusal(name, 404));
  await expect(raw.open(source)).rejects.toThrow(MissingLogError);
  await expect(raw.download(source, '.')).rejects.toThrow(MissingLogError);
});

it('leaves a passing fault to be retried', async () => {
  const fault = refusal('SlowDown', 503);
  s3.on(GetObjectCommand).rejects(fault);
  await expect(raw.open(source)).rejects.toBe(fault);
});

it('tells from the metadata whether an upload asks to be read again', async () => {
  s3.on(HeadObjectCommand, { VersionId: 'v/1+2' })
    .resolvesOnce({ Metadata: AGAIN_METADATA })
    .resolvesOnce({ Metadata: {} })
    .rejects(refusal('NotFound', 404));
  expect([await raw.asksAgain(source), await raw.asksAgain(source), await raw.asksAgain(source)]).toEqual([
    true,
    false,
    false,
  ]);
});
