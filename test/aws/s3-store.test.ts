import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import {
  CompleteMultipartUploadCommand,
  CreateMultipartUploadCommand,
  DeleteObjectsCommand,
  GetObjectCommand,
  ListObjectsV2Command,
  PutObjectCommand,
  S3Client,
  UploadPartCommand,
} from '@aws-sdk/client-s3';
import { mockClient } from 'aws-sdk-client-mock';
import { afterEach, beforeEach, describe, expect, it } from 'vitest';
import { s3Client } from '../../lib/aws/s3-client.js';
import { S3Store } from '../../lib/aws/s3-store.js';
import { body, refusal } from './s3-fakes.js';

const s3 = mockClient(S3Client);
const store = new S3Store(s3Client(), 'lake');
const inputs = (command) => s3.commandCalls(command).map(({ args }) => args[0].input);
let folder: string;

beforeEach(() => {
  s3.reset();
  folder = mkdtempSync(join(tmpdir(), 'carrel-s3-'));
});
afterEach(() => rmSync(folder, { recursive: true }));

describe('read', () => {
  it('gives the body and its tag', async () => {
    s3.on(GetObjectCommand, { Bucket: 'lake', Key: 'lake.json' }).resolves({ Body: body('{}'), ETag: '"a"' });
    expect(await store.read('lake.json')).toEqual({ body: Buffer.from('{}'), tag: '"a"' });
  });

  it('gives undefined for a missing object', async () => {
    s3.on(GetObjectCommand).rejects(refusal('NoSuchKey', 404));
    expect(await store.read('x')).toBeUndefined();
    expect(await store.download('x', folder)).toBeUndefined();
  });

  it.each([
    ['NoSuchBucket', 404],
    ['AccessDenied', 403],
  ])('does not take %s for a missing object', async (name, status) => {
    s3.on(GetObjectCommand).rejects(refusal(name, status));
    await expect(store.read('x')).rejects.toThrow(name);
  });
});

describe('replace', () => {
  it('asks for absence without a tag, and for the tag with one', async () => {
    s3.on(PutObjectCommand).resolves({});
    expect([await store.replace('k', 'a', undefined), await store.replace('k', 'b', '"t"')]).toEqual([true, true]);
    expect(inputs(PutObjectCommand)).toEqual([
      { Bucket: 'lake', Key: 'k', Body: 'a', IfNoneMatch: '*' },
      { Bucket: 'lake', Key: 'k', Body: 'b', IfMatch: '"t"' },
    ]);
  });

  it.each([
    ['PreconditionFailed', 412],
    ['NoSuchKey', 404],
  ])('has lost on %s', async (name, status) => {
    s3.on(PutObjectCommand).rejects(refusal(name, status));
    s3.on(GetObjectCommand).resolves({ Body: body('b'), ETag: '"b"' });
    expect(await store.replace('k', 'a', '"t"')).toBe(false);
  });

  it.each([undefined, '"t"'])(
    'has won over the tag %s when it is refused because of its own first copy',
    async (tag) => {
      s3.on(PutObjectCommand).rejects(refusal('PreconditionFailed', 412));
      s3.on(GetObjectCommand).resolves({ Body: body('a'), ETag: '"a"' });
      expect(await store.replace('k', 'a', tag)).toBe(true);
    },
  );

  it('asks again after a conflict, since the other write may have failed too', async () => {
    s3.on(PutObjectCommand).rejectsOnce(refusal('ConditionalRequestConflict', 409)).resolves({});
    expect(await store.replace('k', 'a', undefined)).toBe(true);
  });

  it('throws when the conflicts do not end', async () => {
    s3.on(PutObjectCommand).rejects(refusal('ConditionalRequestConflict', 409));
    await expect(store.replace('k', 'a', undefined)).rejects.toThrow('ConditionalRequestConflict');
  });
});

describe('listings', () => {
  const modified = new Date('2024-03-12');

  it('follow every page, and leave out folder markers', async () => {
    s3.on(ListObjectsV2Command).callsFake(({ ContinuationToken }) =>
      ContinuationToken
        ? { Contents: [{ Key: 'logs/b', LastModified: modified, Size: 7, ETag: '"b"' }] }
        : { Contents: ['logs/', 'logs/a'].map((Key) => ({ Key, LastModified: modified })), NextContinuationToken: 'n' },
    );
    expect(await store.list('logs/')).toEqual([
      { key: 'logs/a', modified, bytes: 0 },
      { key: 'logs/b', modified, bytes: 7, md5: 'b' },
    ]);
  });

  it('give folders by name, in the order of their names', async () => {
    s3.on(ListObjectsV2Command, { Prefix: 'days/', Delimiter: '/' }).callsFake(({ ContinuationToken }) =>
      ContinuationToken
        ? { CommonPrefixes: [{ Prefix: 'days/a/' }] }
        : { CommonPrefixes: [{ Prefix: 'days/a-b/' }], NextContinuationToken: 'n' },
    );
    expect(await store.folders('days/')).toEqual(['a', 'a-b']);
  });
});

describe('remove', () => {
  const batches = () => inputs(DeleteObjectsCommand).map(({ Delete }) => Delete.Objects.map(({ Key }) => Key));

  it('sends at most 1,000 keys a call, and no call for none', async () => {
    s3.on(DeleteObjectsCommand).resolves({});
    await store.remove([]);
    await store.remove(Array.from({ length: 2001 }, (_, index) => `k${index}`));
    expect(batches().map((keys) => keys.length)).toEqual([1000, 1000, 1]);
  });

  it('tries again the keys that S3 left', async () => {
    s3.on(DeleteObjectsCommand)
      .resolvesOnce({ Errors: [{ Key: 'b', Code: 'InternalError' }] })
      .resolves({});
    await store.remove(['a', 'b']);
    expect(batches()).toEqual([['a', 'b'], ['b']]);
  });

  it.each(['AccessDenied', 'SlowDown'])('names a key that stays because of %s', async (Code) => {
    s3.on(DeleteObjectsCommand).resolves({ Errors: [{ Key: 'b', Code }] });
    await expect(store.remove(['a', 'b'])).rejects.toThrow(`s3://lake/b: ${Code}`);
  });
});

describe('transfers', () => {
  it('keep apart two objects with the same last name', async () => {
    s3.on(GetObjectCommand).callsFake(({ Key }) => ({ Body: body(Key) }));
    const paths = [await store.download('a/data', folder), await store.download('b/data', folder)];
    expect(paths.map((path) => readFileSync(path, 'utf8'))).toEqual(['a/data', 'b/data']);
  });

  it('leave no half file when the connection breaks', async () => {
    async function* broken() {
      yield Buffer.from('half');
      throw new Error('aborted');
    }
    s3.on(GetObjectCommand).resolves({ Body: Readable.from(broken()) });
    await expect(store.download('a', folder)).rejects.toThrow('aborted');
    expect(readdirSync(folder)).toEqual([]);
  });

  it.each(['', 'rows'])('upload the small file %j in one call', async (text) => {
    s3.on(PutObjectCommand).resolves({});
    writeFileSync(join(folder, 'f'), text);
    await store.upload('k', join(folder, 'f'));
    expect(inputs(PutObjectCommand).map(({ Key, Body }) => [Key, Buffer.from(Body).toString()])).toEqual([['k', text]]);
  });

  it('upload a large file in parts', async () => {
    s3.on(CreateMultipartUploadCommand).resolves({ UploadId: 'u' });
    s3.on(UploadPartCommand).resolves({ ETag: '"p"' });
    s3.on(CompleteMultipartUploadCommand).resolves({});
    writeFileSync(join(folder, 'f'), Buffer.alloc(2 ** 24 + 5));
    await store.upload('k', join(folder, 'f'));
    expect(inputs(UploadPartCommand).map(({ Body }) => Body.length)).toEqual([2 ** 24, 5]);
    expect(inputs(CompleteMultipartUploadCommand)).toHaveLength(1);
  });
});
