import { mkdir, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { bundleFiles } from '../../lib/aws/deployment/bundle-layout.js';
import { s3Client } from '../../lib/aws/s3-client.js';
import { S3RawLogs } from '../../lib/aws/s3-raw-logs.js';
import { S3Store } from '../../lib/aws/s3-store.js';
import { readSecret } from '../../lib/aws/secrets.js';
import { once } from '../../lib/base/once.js';
import { Catalog } from '../../lib/catalog/catalog.js';
import type { CatalogData } from '../../lib/catalog/data.js';
import type { Config } from '../../lib/config/config.js';
import { symlinkPublisher } from '../../lib/lake/publish.js';
import type { QueueServices } from '../../lib/pipeline/queued/queue-services.js';
import { openServices, type Services } from '../../lib/pipeline/services.js';
import { bundled, optionalSetting, setting } from './settings.js';

const s3 = s3Client();

/** Makes an empty folder for temporary files. Lambda keeps the temp folder when it restarts a function that timed out, files and all. */
async function emptyScratch(): Promise<string> {
  const scratch = join(tmpdir(), 'carrel-scratch');
  await rm(scratch, { recursive: true, force: true });
  await mkdir(scratch, { mode: 0o700 });
  return scratch;
}

export const services: () => Promise<Services> = once(async () => {
  const bucket = setting('CARREL_LAKE_BUCKET');
  const lake = new S3Store(s3, bucket);
  const chunkBytes = optionalSetting('CARREL_CHUNK_BYTES');
  const config = await bundled<Config>(bundleFiles.config);
  return openServices({
    config,
    catalog: new Catalog(await bundled<CatalogData>(bundleFiles.catalog), config.catalog),
    key: await readSecret(setting('CARREL_KEY_SECRET')),
    lake,
    publisher: symlinkPublisher(lake, `s3://${bucket}`),
    scratch: await emptyScratch(),
    // DuckDB gets half of the function's memory, and Node needs the rest.
    memoryMb: Math.floor(Number(setting('AWS_LAMBDA_FUNCTION_MEMORY_SIZE')) / 2),
    chunkBytes: chunkBytes === undefined ? undefined : Number(chunkBytes),
  });
});

export const queueServices: () => Promise<QueueServices & { readonly raw: S3RawLogs }> = once(async () => ({
  ...(await services()),
  raw: new S3RawLogs(s3, setting('CARREL_RAW_BUCKET')),
  work: new S3Store(s3, setting('CARREL_WORK_BUCKET')),
}));
