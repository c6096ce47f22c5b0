import type { RawLogs } from '../../log/raw-logs.js';
import type { Store } from '../../store/store.js';
import type { ChunkJob } from '../messages.js';
import type { Services } from '../services.js';

/** What `split` and `scan` also need when they run in separate functions, with a queue between them. */
export interface QueueServices extends Services {
  readonly raw: RawLogs;
  /** Holds staged chunks: those of a compressed upload, unpacked. They name readers, so they are kept out of the lake. */
  readonly work: Store;
}

/** The key of a staged chunk in the work store. */
export function stagedKey({ lineage, chunk }: Pick<ChunkJob, 'lineage' | 'chunk'>): string {
  return `${lineage}/${chunk}`;
}
