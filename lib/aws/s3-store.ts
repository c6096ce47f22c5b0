import type { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  DeleteObjectsCommand,
  GetObjectCommand,
  PutObjectCommand,
  paginateListObjectsV2,
  type S3Client,
} from '@aws-sdk/client-s3';
import { CarrelError } from '../base/errors.js';
import type { Document, Store, StoredObject } from '../store/store.js';
import { isMissingObject, statusOf } from './s3-client.js';
import { saveBody, uploadFile } from './s3-transfer.js';

const DELETE_BATCH = 1000;
const ATTEMPTS = 5;
const PASSING_FAULTS = new Set(['InternalError', 'ServiceUnavailable', 'SlowDown', 'OperationAborted']);

function backOff(attempt: number): Promise<void> {
  return sleep(Math.random() * 50 * 2 ** attempt);
}

/** A whole bucket as a `Store`. */
export class S3Store implements Store {
  readonly root: string;

  constructor(
    private readonly client: S3Client,
    private readonly bucket: string,
  ) {
    this.root = `s3://${bucket}`;
  }

  async read(key: string): Promise<Document | undefined> {
    const object = await this.get(key);
    return object && { body: await buffer(object.body), tag: object.tag };
  }

  async write(key: string, body: string | Buffer): Promise<void> {
    // The SDK takes an empty string for a stream of unknown length, and warns.
    const Body = typeof body === 'string' ? Buffer.from(body) : body;
    await this.client.send(new PutObjectCommand({ Bucket: this.bucket, Key: key, Body }));
  }

  async replace(key: string, body: string, tag: string | undefined): Promise<boolean> {
    const condition = tag === undefined ? { IfNoneMatch: '*' } : { IfMatch: tag };
    for (let attempt = 1; ; attempt++) {
      try {
        await this.client.send(new PutObjectCommand({ Bucket: this.bucket, Key: key, Body: body, ...condition }));
        return true;
      } catch (error) {
        if (isMissingObject(error)) return false;
        // The SDK sends a write again when its answer is lost, and S3 then refuses it because of its own first copy.
        if (statusOf(error) === 412) return (await this.read(key))?.body.toString() === body;
        // A 409 says that another write was under way, not that it won.
        if (statusOf(error) !== 409 || attempt === ATTEMPTS) throw error;
        await backOff(attempt);
      }
    }
  }

  async list(prefix: string): Promise<StoredObject[]> {
    const objects: StoredObject[] = [];
    for await (const page of paginateListObjectsV2({ client: this.client }, { Bucket: this.bucket, Prefix: prefix })) {
      for (const { Key: key, LastModified: modified, Size: bytes = 0, ETag } of page.Contents ?? []) {
        // The S3 console stands in for a folder with an empty object.
        if (key && modified && !key.endsWith('/'))
          objects.push({ key, modified, bytes, md5: ETag?.replaceAll('"', '') });
      }
    }
    return objects;
  }

  async folders(prefix: string): Promise<string[]> {
    const names: string[] = [];
    const listing = { Bucket: this.bucket, Prefix: prefix, Delimiter: '/' };
    for await (const page of paginateListObjectsV2({ client: this.client }, listing)) {
      for (const { Prefix: folder } of page.CommonPrefixes ?? []) {
        if (folder) names.push(folder.slice(prefix.length, -1));
      }
    }
    // S3 sorts with the slash, which puts `a-b/` before `a/`.
    return names.sort();
  }

  async remove(keys: readonly string[]): Promise<void> {
    for (let start = 0; start < keys.length; start += DELETE_BATCH) {
      await this.removeBatch(keys.slice(start, start + DELETE_BATCH));
    }
  }

  async upload(key: string, path: string): Promise<void> {
    await uploadFile(this.client, path, { Bucket: this.bucket, Key: key });
  }

  async download(key: string, folder: string): Promise<string | undefined> {
    const object = await this.get(key);
    return object && saveBody(object.body, folder);
  }

  private async get(key: string): Promise<{ body: Readable; tag: string } | undefined> {
    try {
      const { Body, ETag } = await this.client.send(new GetObjectCommand({ Bucket: this.bucket, Key: key }));
      return { body: Body as Readable, tag: ETag as string };
    } catch (error) {
      if (isMissingObject(error)) return undefined;
      throw error;
    }
  }

  /** Deletes keys, and retries those that are left, as S3 answers 200 even when it deleted only some of the keys. */
  private async removeBatch(keys: readonly string[], attempt = 1): Promise<void> {
    const Delete = { Objects: keys.map((Key) => ({ Key })), Quiet: true };
    const { Errors = [] } = await this.client.send(new DeleteObjectsCommand({ Bucket: this.bucket, Delete }));
    const left = Errors.filter(({ Code }) => Code !== 'NoSuchKey');
    if (left.length === 0) return;
    const lasting = left.find(({ Code = '' }) => attempt === ATTEMPTS || !PASSING_FAULTS.has(Code));
    if (lasting) throw new CarrelError(`S3 did not delete s3://${this.bucket}/${lasting.Key}: ${lasting.Code}.`);
    await backOff(attempt);
    await this.removeBatch(
      left.map(({ Key }) => Key as string),
      attempt + 1,
    );
  }
}
