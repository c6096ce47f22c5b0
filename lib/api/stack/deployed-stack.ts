import { AthenaClient } from '@aws-sdk/client-athena';
import { AthenaEngine } from '../../aws/athena.js';
import { s3Client } from '../../aws/s3-client.js';
import { AGAIN_METADATA } from '../../aws/s3-raw-logs.js';
import { S3Store } from '../../aws/s3-store.js';
import { uploadFile } from '../../aws/s3-transfer.js';
import { readSecret } from '../../aws/secrets.js';
import { sqsClient } from '../../aws/sqs.js';
import { type StackOutputs, stackOutputs } from '../../aws/stack-outputs.js';
import { UsageError } from '../../base/errors.js';
import type { DayTask } from '../../pipeline/messages.js';
import { BuildQueue } from '../../pipeline/queued/queues.js';
import type { QueryEngine } from '../../query/engine.js';
import type { Store } from '../../store/store.js';

export interface UploadOptions {
  /** Puts the file in this feed's folder, unless its name starts there already. */
  readonly feed?: string;
  /** Has the stack read the file although it knows the content. */
  readonly again?: boolean;
  /** Called with the bytes of this file sent so far. */
  onProgress?(bytes: number): void;
}

/** A deployed stack as the API sees it. Its methods throw the SDK's errors: see `describeAwsError`. */
export interface DeployedStack extends StackOutputs {
  readonly lake: Store;
  readonly feeds: string[];
  readonly timezone: string;
  readonly since: string;
  engine(): QueryEngine;
  upload(file: { readonly path: string; readonly name: string }, options?: UploadOptions): Promise<void>;
  requestBuilds(days: readonly string[], job?: DayTask['job']): Promise<void>;
  /** The secret behind the pseudonyms. */
  key(): Promise<string>;
}

function keyInFeed(name: string, wanted: string, feeds: readonly string[]): string {
  const feed = feeds.find((known) => known.toLowerCase() === wanted.toLowerCase());
  if (!feed) throw new UsageError(`The stack has no feed named ${wanted}. Its feeds are: ${feeds.join(', ')}.`);
  return name.toLowerCase().startsWith(`${feed.toLowerCase()}/`) ? name : `${feed}/${name}`;
}

/** Reads only the stack's outputs, which each of its managed policies allows. */
export async function openStack(name: string): Promise<DeployedStack> {
  // The notice is about later releases of the SDK, and Carrel pins this one.
  process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED ??= 'true';
  const { output, refresh } = await stackOutputs(name);
  const rawBucket = output('rawBucket');
  const feeds = output('feeds').split(',');
  const s3 = s3Client();
  return {
    lake: new S3Store(s3, output('lakeBucket')),
    feeds,
    timezone: output('timezone'),
    since: output('since'),
    output,
    refresh,
    engine: () =>
      new AthenaEngine(new AthenaClient({ maxAttempts: 6 }), {
        workgroup: output('workgroup'),
        database: output('database'),
      }),
    async upload(file, { feed, again, onProgress } = {}) {
      const Key = feed === undefined ? file.name : keyInFeed(file.name, feed, feeds);
      const Metadata = again ? AGAIN_METADATA : undefined;
      await uploadFile(s3, file.path, { Bucket: rawBucket, Key, Metadata }, onProgress);
    },
    requestBuilds: (days, job) => new BuildQueue(sqsClient(), output('buildQueue')).send(days, job),
    key: () => readSecret(output('keySecret')),
  };
}
