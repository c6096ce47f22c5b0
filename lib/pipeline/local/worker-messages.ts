import type { SentError } from '../../base/errors.js';
import type { Config } from '../../config/config.js';
import type { ChunkResult } from '../../lake/ledger.js';
import type { BuildResult } from '../build/build.js';
import type { ChunkJob } from '../messages.js';

/** What it takes to open a local lake, whose lock the main thread holds. */
export interface WorkerSetup {
  readonly root: string;
  readonly config: Config;
  readonly key: string;
  readonly origin: string | undefined;
}

/** A chunk to scan, whose bytes are the first `length` of a shared buffer, or a day to build. */
export type WorkerTask =
  { readonly job: ChunkJob; readonly buffer: ArrayBufferLike; readonly length: number } | { readonly day: string };

/** The result of a task, or the error that it threw. */
export interface WorkerReply {
  readonly result?: ChunkResult | BuildResult;
  readonly error?: SentError;
}
