import { Readable } from 'node:stream';
import { GetObjectCommand, HeadObjectCommand, type S3Client } from '@aws-sdk/client-s3';
import { MissingLogError } from '../base/errors.js';
import type { ByteRange, RawLogs } from '../log/raw-logs.js';
import { isMissingObject, statusOf } from './s3-client.js';
import { saveBody } from './s3-transfer.js';

/** The object metadata by which an upload asks to be read although its content is known. */
export const AGAIN_METADATA = { 'carrel-again': 'true' } as const;

/** Names one version of an object, so that every range comes from the same bytes when the key is written again. */
export function sourceOf(key: string, versionId: string | undefined): string {
  return `${encodeURIComponent(versionId ?? '')}/${key}`;
}

export class S3RawLogs implements RawLogs {
  constructor(
    private readonly client: S3Client,
    private readonly bucket: string,
  ) {}

  async open(source: string, range?: ByteRange): Promise<Readable> {
    // HTTP cannot spell an empty range, and S3 answers a range that it cannot parse with the whole object.
    if (range && range.end <= range.start) return Readable.from([]);
    const object = this.locate(source);
    const Range = range && `bytes=${range.start}-${range.end - 1}`;
    try {
      const { Body } = await this.client.send(new GetObjectCommand({ ...object, Range }));
      return Body as Readable;
    } catch (error) {
      // The range starts past the end, where a file gives no bytes either.
      if (statusOf(error) === 416) return Readable.from([]);
      if (!isMissingObject(error)) throw error;
      throw new MissingLogError('The log was deleted from the raw bucket before it was read. Upload it again.');
    }
  }

  async download(source: string, folder: string): Promise<string> {
    return saveBody(await this.open(source), folder);
  }

  /** Whether the upload carries `AGAIN_METADATA`. One that is gone does not; reading it reports the loss. */
  async asksAgain(source: string): Promise<boolean> {
    try {
      const { Metadata } = await this.client.send(new HeadObjectCommand(this.locate(source)));
      return Metadata?.['carrel-again'] === AGAIN_METADATA['carrel-again'];
    } catch (error) {
      if (isMissingObject(error)) return false;
      throw error;
    }
  }

  private locate(source: string): { Bucket: string; Key: string; VersionId: string | undefined } {
    const slash = source.indexOf('/');
    const VersionId = decodeURIComponent(source.slice(0, slash)) || undefined;
    return { Bucket: this.bucket, Key: source.slice(slash + 1), VersionId };
  }
}
