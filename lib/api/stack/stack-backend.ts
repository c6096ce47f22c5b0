import { accessSync, constants } from 'node:fs';
import { stepNames } from '../../aws/deployment/bundle-layout.js';
import { lifetimes, STAGED_CHUNK_DAYS } from '../../aws/deployment/lifetimes.js';
import { redrive } from '../../aws/redrive.js';
import { sendAll, sqsClient } from '../../aws/sqs.js';
import { codeOf } from '../../base/errors.js';
import { once } from '../../base/once.js';
import { type Config, defaultConfig, STACK_SINCE } from '../../config/config.js';
import { checkedKey } from '../../lake/checked-key.js';
import { readManifest } from '../../lake/manifest.js';
import type { ReferenceStore } from '../../lake/reference-store.js';
import { failedUploads } from '../../pipeline/retry.js';
import { viewSettings } from '../../views/settings.js';
import type {
  Backend,
  Change,
  IngestOptions,
  LakeRecords,
  QueryableLake,
  RebuildOptions,
  Surroundings,
} from '../backend.js';
import type { Check } from '../doctor/check.js';
import { feedChooser, type LocalFile } from '../log-files.js';
import type { IngestedFile, IngestResult, PageLinks, Queued, RebuildResult, RetryResult } from '../results.js';
import { storedDaysIn } from '../stored-days.js';
import { type DeployedStack, openStack } from './deployed-stack.js';

const REFERENCES_MEMORY_MB = 400;

/** A reference table is rewritten on this machine, so only then is DuckDB loaded. */
function referencesOf({ lake, output }: DeployedStack): ReferenceStore {
  return async (table, change) => {
    const [{ withScratchDuck }, { bucketReferences }] = await Promise.all([
      import('../../duckdb/scratch-duck.js'),
      import('../../lake/reference-store.js'),
    ]);
    const root = `s3://${output('lakeBucket')}`;
    await withScratchDuck(REFERENCES_MEMORY_MB, (duck) => bucketReferences(lake, duck, root)(table, change));
  };
}

function whyUnreadable(path: string): string | null {
  try {
    accessSync(path, constants.R_OK);
    return null;
  } catch (error) {
    return `it cannot be opened (${codeOf(error)}). Check that it is there and that you may read it.`;
  }
}

/** A deployed stack's lake. Athena answers its queries, and the stack's functions do the pipeline's work. */
export class StackBackend implements Backend {
  private readonly queued: Queued;
  private readonly stack: () => Promise<DeployedStack>;

  constructor(
    name: string,
    readonly surroundings: Surroundings,
  ) {
    this.queued = { state: 'queued', stack: name };
    this.stack = once(async () => {
      await surroundings.configs.check();
      return openStack(name);
    });
  }

  async check(): Promise<void> {
    await this.stack();
  }

  /** Reading the manifest also refuses a lake of a newer format. */
  async records(): Promise<LakeRecords> {
    const { lake, since } = await this.stack();
    return { store: lake, manifest: await readManifest(lake), since };
  }

  async read<Result>(work: (lake: QueryableLake) => Promise<Result>): Promise<Result> {
    const stack = await this.stack();
    const { store, manifest } = await this.records();
    const config = manifest?.config ?? defaultConfig;
    const engine = this.surroundings.guard(stack.engine());
    try {
      return await work({
        store,
        engine,
        config,
        listedFrom: config.since ?? STACK_SINCE,
        // A stack of an earlier release gives fewer settings.
        settings: () => ({ ...viewSettings(config), ...JSON.parse(stack.output('viewSettings')) }),
        key: async () => checkedKey(await stack.key(), manifest),
      });
    } finally {
      await engine.close();
    }
  }

  async ingest(files: readonly LocalFile[], { feed, again }: IngestOptions): Promise<IngestResult> {
    const { warn, progress } = this.surroundings;
    const stack = await this.stack();
    const feedOf = feedChooser(stack.feeds, feed, warn);
    const total = files.reduce((sum, { bytes }) => sum + bytes, 0);
    const results: IngestedFile[] = [];
    let sent = 0;
    for (const file of files) {
      const { name } = file;
      const error = whyUnreadable(file.path);
      if (error) warn(`${name}: ${error}`);
      else {
        const onProgress = (bytes: number): void => progress((sent + bytes) / total, `uploading ${name}`);
        await stack.upload(file, { feed: feedOf(file), again, onProgress });
        sent += file.bytes;
      }
      results.push({ name, state: error ? 'failed' : 'uploaded', error });
    }
    return { ...this.queued, files: results };
  }

  /** Has the stack read its failed files again, and hands each step its dead letters. */
  async retry(): Promise<RetryResult> {
    const { output } = await this.underOwnConfig();
    const sqs = sqsClient();
    const uploads = await failedUploads((await this.records()).store, new Date());
    // One message to a call, since that of a large zip can fill SQS's limit for a batch.
    for (const upload of uploads) {
      await sendAll(sqs, output('splitQueue'), [{ MessageBody: JSON.stringify({ job: 'retry', upload }) }]);
    }
    const deadLetters = { split: 0, scan: 0, build: 0 };
    for (const step of stepNames)
      deadLetters[step] = await redrive(sqs, output(`${step}DeadLetters`), output(`${step}Queue`));
    return { ...this.queued, retried: uploads.map(({ name }) => name), deadLetters };
  }

  async rebuild(options: RebuildOptions): Promise<RebuildResult> {
    const stack = await this.underOwnConfig();
    const days = await storedDaysIn(stack.lake, options);
    await stack.requestBuilds(days);
    return { ...this.queued, days };
  }

  /** Deploying the stack has made its lake. */
  create(): Promise<void> {
    return this.surroundings.configs.check();
  }

  async changeReferences<Result>(change: Change<Result>): Promise<Result> {
    const stack = await this.stack();
    return change(stack.lake, referencesOf(stack));
  }

  async erase(writeTombstone: Change<readonly string[]>): Promise<Queued> {
    const days = await this.changeReferences(writeTombstone);
    await (await this.stack()).requestBuilds(days, 'erase');
    return this.queued;
  }

  async pageLinks(): Promise<PageLinks> {
    const [{ refresh }, { pageLinks }] = await Promise.all([this.stack(), import('./page-links.js')]);
    return pageLinks(this.queued.stack, refresh);
  }

  copiesOutside({ retention: { rawDays }, refresh }: Config): string[] {
    const { oldRawVersions, queryResults, queryHistory, pages } = lifetimes;
    return [
      rawDays === undefined
        ? `Raw logs in the raw bucket. They never expire, as retention.rawDays is not set; one that you delete is gone ${oldRawVersions} days later.`
        : `Raw logs in the raw bucket. They expire ${rawDays + oldRawVersions} days after their upload.`,
      `Unpacked parts of logs that are still being read. They expire within ${STAGED_CHUNK_DAYS} days.`,
      `Athena's query results, which expire after ${queryResults} days, and the text of its queries, after ${queryHistory}.`,
      ...(refresh
        ? [
            `Counts in the stack's dashboard and report, which hold no pseudonym. The next ${refresh.schedule} refresh replaces them, or they expire after ${pages} days.`,
          ]
        : []),
    ];
  }

  async withChecks<Result>(work: (checks: readonly Check[]) => Promise<Result>): Promise<Result> {
    const stack = await this.stack();
    const { stackChecks } = await import('../doctor/stack-checks.js');
    const engine = stack.engine();
    try {
      return await work(stackChecks(stack, engine));
    } finally {
      await engine.close();
    }
  }

  /** For work that the stack's functions do, on which a config file that the caller gives has no effect. */
  private async underOwnConfig(): Promise<DeployedStack> {
    const { configs, warn } = this.surroundings;
    await configs.check();
    if (configs.given !== undefined)
      warn('A stack runs under the config that it was deployed with. Deploy a changed one first.');
    return this.stack();
  }
}
