import { createHash } from 'node:crypto';
import { body, refusal } from '../aws/s3-fakes.js';

export const md5 = (bytes) => createHash('md5').update(bytes).digest('hex');

/** One S3 bucket in memory. Its methods are named after the commands that they answer. */
export class Bucket {
  objects = new Map();
  /** Every version by its id, if the bucket keeps them. */
  versions = new Map();

  constructor({ now, pageSize = 1000, versioned = false, changed = () => {} }) {
    Object.assign(this, { now, pageSize, versioned, changed });
  }

  keys(prefix = '') {
    return [...this.objects.keys()].filter((key) => key.startsWith(prefix)).sort();
  }

  find({ Key, VersionId }) {
    const object = VersionId ? this.versions.get(`${VersionId}/${Key}`) : this.objects.get(Key);
    if (!object) throw refusal(VersionId ? 'NoSuchVersion' : 'NoSuchKey', 404);
    return object;
  }

  HeadObject(input) {
    const { bytes, Metadata } = this.find(input);
    return { ContentLength: bytes.length, Metadata };
  }

  GetObject(input) {
    const { bytes, ETag } = this.find(input);
    const [start = 0, last = Infinity] = input.Range?.match(/\d+/g).map(Number) ?? [];
    if (input.Range && start >= bytes.length) throw refusal('InvalidRange', 416);
    return { Body: body(bytes.subarray(start, last + 1)), ETag };
  }

  PutObject({ Key, Body, IfMatch, IfNoneMatch, Metadata }) {
    if (IfNoneMatch && this.objects.has(Key)) throw refusal('PreconditionFailed', 412);
    if (IfMatch && this.find({ Key }).ETag !== IfMatch) throw refusal('PreconditionFailed', 412);
    const bytes = Buffer.from(Body);
    const object = { bytes, ETag: md5(bytes), LastModified: new Date(Math.floor(this.now() / 1000) * 1000), Metadata };
    const VersionId = this.versioned ? `v${this.versions.size}` : undefined;
    if (VersionId) this.versions.set(`${VersionId}/${Key}`, object);
    this.objects.set(Key, object);
    this.changed(Key);
    return { ETag: object.ETag, VersionId };
  }

  DeleteObjects({ Delete }, fails = () => false) {
    const Errors = [];
    for (const { Key } of Delete.Objects) {
      if (fails()) Errors.push({ Key, Code: 'InternalError' });
      else if (this.objects.delete(Key)) this.changed(Key);
    }
    return { Errors };
  }

  ListObjectsV2({ Prefix, Delimiter, ContinuationToken = '' }) {
    const entryOf = (key) => {
      const end = Delimiter ? key.indexOf(Delimiter, Prefix.length) : -1;
      return end < 0 ? key : key.slice(0, end + 1);
    };
    const entries = [...new Set(this.keys(Prefix).map(entryOf))].filter((entry) => entry > ContinuationToken);
    const page = entries.slice(0, this.pageSize);
    return {
      Contents: page
        .filter((Key) => this.objects.has(Key))
        .map((Key) => {
          const { LastModified, ETag, bytes } = this.objects.get(Key);
          return { Key, LastModified, ETag, Size: bytes.length };
        }),
      CommonPrefixes: page.filter((entry) => !this.objects.has(entry)).map((Prefix) => ({ Prefix })),
      NextContinuationToken: entries.length > page.length ? page.at(-1) : undefined,
    };
  }
}
