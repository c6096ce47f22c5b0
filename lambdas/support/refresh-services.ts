import { AthenaClient } from '@aws-sdk/client-athena';
import { AthenaEngine } from '../../lib/aws/athena.js';
import { bundleFiles } from '../../lib/aws/deployment/bundle-layout.js';
import { Pages } from '../../lib/aws/pages.js';
import { s3Client } from '../../lib/aws/s3-client.js';
import { S3Store } from '../../lib/aws/s3-store.js';
import { readSecret } from '../../lib/aws/secrets.js';
import { type Config, STACK_SINCE } from '../../lib/config/config.js';
import { withScratchDuck } from '../../lib/duckdb/scratch-duck.js';
import { readManifest } from '../../lib/lake/manifest.js';
import { bucketReferences } from '../../lib/lake/reference-store.js';
import { CROSSREF_API } from '../../lib/reference/works/resolve-works.js';
import type { Outcome, RefreshServices } from '../../lib/refresh/services.js';
import { viewSettings } from '../../lib/views/settings.js';
import { loggable, logger } from './logger.js';
import { bundled, optionalSetting, setting } from './settings.js';

function report(outcome: Outcome): void {
  const { state, ...details } = 'error' in outcome ? { ...outcome, error: loggable(outcome.error) } : outcome;
  const level = ({ done: 'info', stopped: 'warn', failed: 'error' } as const)[state];
  logger[level](`Task ${state}`, details);
}

export async function withRefreshServices<Result>(
  work: (services: RefreshServices) => Promise<Result>,
): Promise<Result> {
  const config = await bundled<Config>(bundleFiles.config);
  const s3 = s3Client();
  const lake = new S3Store(s3, setting('CARREL_LAKE_BUCKET'));
  // This refuses a lake of a newer format.
  await readManifest(lake);
  const pages = new Pages(s3, setting('CARREL_PAGES_BUCKET'));
  const target = { workgroup: setting('CARREL_WORKGROUP'), database: setting('CARREL_DATABASE') };
  const engine = new AthenaEngine(new AthenaClient({ maxAttempts: 6 }), target);
  // DuckDB gets a third of the function's memory. Node needs the rest for a report's rows.
  const memoryMb = Math.floor(Number(setting('AWS_LAMBDA_FUNCTION_MEMORY_SIZE')) / 3);
  try {
    return await work({
      sources: { engine, lake, config, settings: viewSettings(config), listedFrom: config.since ?? STACK_SINCE },
      references: (table, change) =>
        withScratchDuck(memoryMb, (duck) => bucketReferences(lake, duck, lake.root)(table, change)),
      crossrefApi: optionalSetting('CARREL_CROSSREF_API') ?? CROSSREF_API,
      readSecret,
      writePage: (page, html) => pages.write(page, html),
      report,
    });
  } finally {
    await engine.close();
    s3.destroy();
  }
}
