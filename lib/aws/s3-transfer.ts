import { randomUUID } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { open, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import type { PutObjectCommandInput, S3Client } from '@aws-sdk/client-s3';
import { Upload } from '@aws-sdk/lib-storage';

const MIN_PART_BYTES = 16 * 1024 * 1024;
const MAX_PARTS = 10_000;

export type UploadTarget = Pick<PutObjectCommandInput, 'Bucket' | 'Key' | 'Metadata'>;

/** Uploads a file of any size, in parts that the SDK can retry. `onProgress` gets the bytes sent so far. */
export async function uploadFile(
  client: S3Client,
  path: string,
  target: UploadTarget,
  onProgress?: (bytes: number) => void,
): Promise<void> {
  const file = await open(path);
  try {
    const { size } = await file.stat();
    // A live log grows during its upload, and the parts are planned for the size that it has now.
    const Body = size === 0 ? Buffer.alloc(0) : file.createReadStream({ end: size - 1, autoClose: false });
    const partSize = Math.max(MIN_PART_BYTES, Math.ceil(size / MAX_PARTS));
    const upload = new Upload({ client, partSize, params: { ...target, Body, ContentLength: size } });
    if (onProgress) upload.on('httpUploadProgress', ({ loaded }) => onProgress(loaded ?? 0));
    await upload.done();
  } finally {
    await file.close();
  }
}

/** Saves an object's body under a name of its own in `folder`, and leaves nothing there if the transfer breaks. */
export async function saveBody(body: Readable, folder: string): Promise<string> {
  const path = join(folder, randomUUID());
  try {
    await pipeline(body, createWriteStream(path, { mode: 0o600 }));
  } catch (error) {
    await rm(path, { force: true });
    throw error;
  }
  return path;
}
