import { removeStrayResults } from '../../lake/results.js';
import { collect } from '../../log/chunks.js';
import type { ChunkTask, Failure, Upload } from '../messages.js';
import type { ChunkSink } from '../split/cut-chunks.js';
import { type Receipt, split } from '../split/split.js';
import { type QueueServices, stagedKey } from './queue-services.js';

export interface SplitResult {
  /** The messages for the scan queue. */
  readonly chunks: ChunkTask[];
  /** The days to ask the build queue for. */
  readonly days: string[];
  readonly failures: Failure[];
  /** Whether the upload shows that logs still arrive. A skipped, empty, repeated or retried file must not hide a stop. */
  readonly isNewLog: boolean;
}

/** Runs `split` for a message of the split queue, and leaves the scanning to others. It can be repeated at any point. */
export async function splitUpload(upload: Upload, services: QueueServices): Promise<SplitResult> {
  const { lake, raw, work } = services;
  const staged = new Set<string>();
  const staging: ChunkSink = {
    // A scan reads a plain upload's chunk by its range. It cannot do that within an archive, so those chunks are staged.
    async take(job, bytes, log) {
      if (!log.packed) return undefined;
      staged.add(stagedKey(job));
      await work.write(stagedKey(job), Buffer.concat(await collect(bytes)));
      return undefined;
    },
    finish: async () => new Map(),
  };
  const receipts = await split(upload, raw, staging, services);
  const chunks = receipts.flatMap((receipt) => chunksToScan(receipt, upload));

  // Each scan deletes its own staged chunk. Those that no scan will be asked for are deleted here.
  for (const task of chunks) staged.delete(stagedKey(task));
  if (staged.size > 0) await work.remove([...staged]);
  // If an earlier delivery died with only some of its chunks asked for, no scan may be left to tidy up after them.
  for (const { log } of receipts) if (log) await removeStrayResults(lake, log.job.lineage);

  return {
    chunks,
    days: [...new Set(receipts.flatMap((receipt) => ('days' in receipt ? receipt.days : [])))],
    failures: receipts.flatMap((receipt) =>
      receipt.state === 'failed' ? { name: receipt.name, error: receipt.error } : [],
    ),
    isNewLog: chunks.length > 0 && !upload.again && !upload.replaces,
  };
}

function chunksToScan(receipt: Receipt, { source }: Upload): ChunkTask[] {
  const { log } = receipt;
  if (receipt.state !== 'pending' || !log) return [];
  return receipt.reading.chunks
    .filter(({ result }) => !result)
    .map(({ id, start, end }) => ({
      ...log.job,
      format: log.chunkFormats.get(id) ?? log.job.format,
      version: log.version,
      reading: receipt.reading.id,
      chunk: id,
      ...(!log.packed && { range: { source, start, end } }),
    }));
}
