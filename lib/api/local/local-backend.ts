import { UsageError } from '../../base/errors.js';
import { checkedKey } from '../../lake/checked-key.js';
import { missingLocalTables } from '../../lake/damage/find-damage.js';
import { damageWarnings } from '../../lake/damage/warnings.js';
import type { LakeKey } from '../../lake/key.js';
import { localKey } from '../../lake/key-file.js';
import { type Manifest, readManifest } from '../../lake/manifest.js';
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
import type { LocalFile } from '../log-files.js';
import type { IngestResult, RebuildResult, RetryResult } from '../results.js';
import { LakeFolder } from './lake-folder.js';
import type { LocalWriter } from './local-writer.js';

/** A lake in a folder. DuckDB answers its queries, and this process does the pipeline's work. */
export class LocalBackend implements Backend {
  private readonly folder: LakeFolder;

  constructor(
    path: string,
    readonly surroundings: Surroundings,
  ) {
    this.folder = new LakeFolder(path);
  }

  async check(): Promise<void> {
    await this.surroundings.configs.check();
    await readManifest(this.folder.store());
  }

  async records(): Promise<LakeRecords> {
    const { configs } = this.surroundings;
    await configs.check();
    const { store, manifest: stored } = await this.folder.existing();
    const manifest = configs.given === undefined ? stored : await this.under(configs.given, store.root, stored);
    return { store, manifest, since: manifest.config.since };
  }

  async read<Result>(work: (lake: QueryableLake) => Promise<Result>, views: readonly string[] = []): Promise<Result> {
    const { configs, guard, warn } = this.surroundings;
    await configs.check();
    const { store, manifest } = await this.folder.existing();
    for (const warning of damageWarnings(await missingLocalTables(store, Boolean(manifest.config.interests))))
      warn(warning);
    const { collectionFeeds } = viewSettings(manifest.config);
    // The views are made anew for each call, so a changed file holds without a rebuild.
    const settings = {
      ...viewSettings(await configs.forReading(store.root, manifest)),
      collectionFeeds,
    };
    const { openDuckEngine } = await import('../../query/duckdb.js');
    const engine = guard(await openDuckEngine(store.root, { settings, only: views }));
    const key = async (): Promise<LakeKey> => checkedKey(localKey(store.root, false), manifest);
    try {
      return await work({
        store,
        engine,
        config: manifest.config,
        listedFrom: undefined,
        settings: () => settings,
        key,
      });
    } finally {
      await engine.close();
    }
  }

  async ingest(files: readonly LocalFile[], options: IngestOptions): Promise<IngestResult> {
    return (await this.writer()).ingest(files, options);
  }

  async retry(): Promise<RetryResult> {
    await this.folder.existing();
    return (await this.writer()).retry();
  }

  async rebuild(options: RebuildOptions): Promise<RebuildResult> {
    await this.folder.existing();
    return (await this.writer()).rebuild(options);
  }

  async create(): Promise<void> {
    if (!(await readManifest(this.folder.store()))) await (await this.writer()).create();
  }

  async changeReferences<Result>(change: Change<Result>): Promise<Result> {
    return (await this.writer()).changeReferences(change);
  }

  async erase(writeTombstone: Change<readonly string[]>): Promise<{ state: 'done' }> {
    await (await this.writer()).erase(writeTombstone);
    return { state: 'done' };
  }

  async pageLinks(): Promise<never> {
    throw new UsageError('--link needs --stack NAME: only a stack keeps a dashboard. For a local lake, use --out.');
  }

  copiesOutside(): string[] {
    return ['The raw logs. They never expire: delete them yourself.'];
  }

  async withChecks<Result>(work: (checks: readonly Check[]) => Promise<Result>): Promise<Result> {
    const { configs } = this.surroundings;
    await configs.check();
    const { store, manifest } = await this.folder.existing();
    const { timezone } = configs.given === undefined ? manifest : await configs.read(configs.given);
    const { localLakeChecks } = await import('../doctor/lake.js');
    return work(localLakeChecks(store, timezone));
  }

  /** The pipeline takes a while to load, and a call that only reads should not wait for it. */
  private async writer(): Promise<LocalWriter> {
    const { LocalWriter } = await import('./local-writer.js');
    return new LocalWriter(this.folder, this.surroundings);
  }

  /** The manifest as it would be under a config file that no call has applied yet. */
  private async under(file: string, root: string, manifest: Manifest): Promise<Manifest> {
    const [{ catalogWith }, { stampsOf }] = await Promise.all([
      import('../../catalog/built-in.js'),
      import('../../pipeline/stamps.js'),
    ]);
    const config = await this.surroundings.configs.read(file);
    const key = checkedKey(localKey(root, false), manifest);
    return { ...manifest, config, stamps: stampsOf(config, catalogWith(config.catalog), key) };
  }
}
