import type { SentError } from '../../base/errors.js';
import type { Config } from '../../config/config.js';
import type { ChunkResult } from '../../lake/ledger.js';
import type { BuildResult } from '../build/build.js';
import type { ChunkJob } from '../scan/scan.js';

/** What it takes to open a local lake, whose lock the main thread holds. */
export interface WorkerSetup {
  readonly root: string;
  readonly config: Config;
  readonly key: string;
  readonly origin: string | undefined;
}

export type Order =
  { readonly job: ChunkJob; readonly buffer: ArrayBufferLike; readonly length: number } | { readonly day: string };

export interface Answer {
  readonly result?: ChunkResult | BuildResult;
  readonly error?: SentError;
}
