import { GetObjectCommand, HeadObjectCommand, PutObjectCommand, type S3Client } from '@aws-sdk/client-s3';
import { type PageName, pageKeys } from './deployment/bundle-layout.js';
import { isMissingObject, statusOf } from './s3-client.js';

/** The bucket that holds the refresh's two pages. */
export class Pages {
  constructor(
    private readonly client: S3Client,
    private readonly bucket: string,
  ) {}

  async write(page: PageName, html: string): Promise<void> {
    // A link outlasts a refresh, so a browser must ask whether the page has been replaced.
    const headers = { ContentType: 'text/html; charset=utf-8', CacheControl: 'private, no-cache' };
    await this.client.send(new PutObjectCommand({ ...this.place(page), ...headers, Body: Buffer.from(html) }));
  }

  /** When a page was written. S3 tells a caller who may not list the bucket that a `missing` page is `denied`. */
  async writtenAt(page: PageName): Promise<Date | 'missing' | 'denied'> {
    try {
      return (await this.client.send(new HeadObjectCommand(this.place(page)))).LastModified as Date;
    } catch (error) {
      if (isMissingObject(error)) return 'missing';
      if (statusOf(error) === 403) return 'denied';
      throw error;
    }
  }

  /** The call that fetches a page, for a link to be signed from. */
  request(page: PageName): GetObjectCommand {
    return new GetObjectCommand(this.place(page));
  }

  private place(page: PageName): { Bucket: string; Key: string } {
    return { Bucket: this.bucket, Key: pageKeys[page] };
  }
}
