import { removeStrayResults } from '../../lake/results.js';
import { collect } from '../../log/chunks.js';
import type { ChunkTask, Failure, Upload } from '../messages.js';
import type { QueueServices } from '../services.js';
import type { ChunkHandler } from '../split/read-log.js';
import { type Receipt, receive } from '../split/split.js';
import { stagedKey } from './scan-task.js';

export interface SplitResult {
  readonly chunks: ChunkTask[];
  readonly days: string[];
  readonly failures: Failure[];
}

function tasksOf(receipt: Receipt, { source }: Upload): ChunkTask[] {
  const { log } = receipt;
  if (receipt.state !== 'pending' || !log) return [];
  return receipt.reading.chunks
    .filter(({ result }) => !result)
    .map(({ id, start, end }) => ({
      ...log.job,
      version: log.version,
      reading: receipt.reading.id,
      chunk: id,
      ...(!log.packed && { range: { source, start, end } }),
    }));
}

/** Claims an upload's logs, and returns the chunks to scan and the days to build. It can be repeated at any point. */
export async function split(upload: Upload, services: QueueServices): Promise<SplitResult> {
  const staged = new Set<string>();
  // A plain upload is read again by range. A packed one cannot be, so its chunks are put aside unpacked.
  const stage: ChunkHandler = async (job, bytes, log) => {
    if (!log.packed) return undefined;
    staged.add(stagedKey(job));
    await services.work.write(stagedKey(job), Buffer.concat(await collect(bytes)));
    return undefined;
  };
  const receipts = await receive(upload, services.raw, stage, services);
  const chunks = receipts.flatMap((receipt) => tasksOf(receipt, upload));
  for (const task of chunks) staged.delete(stagedKey(task));
  if (staged.size > 0) await services.work.remove([...staged]);
  // If an earlier delivery died with only some of its chunks asked for, no scan may be left to tidy up after them.
  for (const { log } of receipts) if (log) await removeStrayResults(services.lake, log.job.lineage);
  return {
    chunks,
    days: [...new Set(receipts.flatMap((receipt) => ('days' in receipt ? receipt.days : [])))],
    failures: receipts.flatMap((receipt) =>
      receipt.state === 'failed' ? { name: receipt.name, error: receipt.error } : [],
    ),
  };
}
