import type { Period } from '../base/calendar.js';
import type { Config } from '../config/config.js';
import type { LakeKey } from '../lake/key.js';
import type { Manifest } from '../lake/manifest.js';
import type { ReferenceStore } from '../lake/reference-store.js';
import type { QueryEngine } from '../query/engine.js';
import type { Store } from '../store/store.js';
import type { ViewSettings } from '../views/settings.js';
import type { ConfigFiles } from './config-files.js';
import type { Check } from './doctor/check.js';
import type { LocalFile } from './log-files.js';
import type { Listener } from './options.js';
import type { IngestResult, PageLinks, Queued, RebuildResult, RetryResult } from './results.js';

export interface IngestOptions {
  /** The feed of all these files, in place of the one that each file's first folder names. */
  readonly feed?: string;
  /** Reads known files under today's settings, and replaces what they gave. */
  readonly again?: boolean;
  /** How many threads a large job may use. For a local lake. */
  readonly threads?: number;
  /** How much of a log is scanned at a time. For a local lake. */
  readonly chunkBytes?: number;
}

export interface RebuildOptions extends Period {
  /** How many threads a large job may use. For a local lake. */
  readonly threads?: number;
}

/** What a backend is given by the caller. */
export interface Surroundings extends Listener {
  readonly configs: ConfigFiles;
  /** Wraps each engine that is opened. The command line uses it to cancel a query on Ctrl-C. */
  guard(engine: QueryEngine): QueryEngine;
}

/** A lake's records, without a query engine. */
export interface LakeRecords {
  readonly store: Store;
  /** A stack has none until its first upload. */
  readonly manifest: Manifest | undefined;
  /** The first day that Athena lists, or would list. */
  readonly since: string | undefined;
}

/** A lake that is open for queries. */
export interface QueryableLake {
  readonly store: Store;
  readonly engine: QueryEngine;
  /** As the lake remembers it: without `exclude` and `campus`. */
  readonly config: Config;
  /** The engine sees no day before this one. `undefined` if it sees them all. */
  readonly listedFrom: string | undefined;
  /** What its views are made with. */
  settings(): ViewSettings;
  /** The pseudonym key, which only a call that is given a reader's name needs. */
  key(): Promise<LakeKey>;
}

/** Changes a lake's records or its reference tables. */
export type Change<Result> = (store: Store, references: ReferenceStore) => Promise<Result>;

/** All that differs between a local lake and a stack. Every other part of the API is written once, on top of this. */
export interface Backend {
  readonly surroundings: Surroundings;
  /** Throws if the config is bad, or if no lake can be where the caller said. */
  check(): Promise<void>;
  records(): Promise<LakeRecords>;
  /** Runs `work` on the tables as they are now. `views` are those that it will read: a local lake makes no others. */
  read<Result>(work: (lake: QueryableLake) => Promise<Result>, views?: readonly string[]): Promise<Result>;
  ingest(files: readonly LocalFile[], options: IngestOptions): Promise<IngestResult>;
  retry(): Promise<RetryResult>;
  rebuild(options: RebuildOptions): Promise<RebuildResult>;
  /** Makes the lake if there is none yet. */
  create(): Promise<void>;
  changeReferences<Result>(change: Change<Result>): Promise<Result>;
  /** Runs `writeTombstone`, and then has the days that it returns swept. */
  erase(writeTombstone: Change<readonly string[]>): Promise<{ readonly state: 'done' } | Queued>;
  /** Links to the pages that a stack's refresh has written. */
  pageLinks(): Promise<PageLinks>;
  /** The copies of log lines that lie outside the lake, and when each goes, as sentences. */
  copiesOutside(config: Config): string[];
  /** Runs `work` with the checks of `doctor`. */
  withChecks<Result>(work: (checks: readonly Check[]) => Promise<Result>): Promise<Result>;
}
