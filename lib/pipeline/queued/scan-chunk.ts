import { MissingLogError } from '../../base/errors.js';
import { readLedger } from '../../lake/ledger.js';
import { removeStrayResults } from '../../lake/results.js';
import type { Bytes } from '../../log/chunks.js';
import { jsonText } from '../../store/json.js';
import type { ChunkTask } from '../messages.js';
import { scan } from '../scan/scan.js';
import { commitIfComplete, resultKey, type ScanResult, versionAwaiting } from './gather-results.js';
import { type QueueServices, stagedKey } from './queue-services.js';

/**
 * Runs `scan` for a message of the scan queue, and stores the result. Whichever scan finds the results of all the
 * log's chunks commits the log, and returns the days to build. It can be repeated at any point.
 */
export async function scanChunk(task: ChunkTask, services: QueueServices): Promise<ScanResult> {
  const { lake, work } = services;
  const isWanted = versionAwaiting(task, await readLedger(lake, task.lineage)) !== undefined;
  const isLost = isWanted && !(await scanOnce(task, services));
  if (!task.range) await work.remove([stagedKey(task)]);
  const outcome = await commitIfComplete(task, isLost, services);
  if (!outcome) return { days: [], failures: [] };
  await removeStrayResults(lake, task.lineage);
  return outcome;
}

/** Scans the chunk, unless an earlier delivery has. Returns false if it has no result and its bytes are gone. */
async function scanOnce(task: ChunkTask, services: QueueServices): Promise<boolean> {
  const { lake } = services;
  const key = resultKey(task, task.chunk);
  if (await lake.read(key)) return true;
  try {
    await lake.write(key, jsonText(await scan(task, await bytesOf(task, services), services)));
    return true;
  } catch (error) {
    if (!(error instanceof MissingLogError)) throw error;
    // Another delivery of the same message may have scanned the chunk meanwhile, and deleted its staged copy.
    return (await lake.read(key)) !== undefined;
  }
}

async function bytesOf(task: ChunkTask, { raw, work }: QueueServices): Promise<Bytes> {
  if (task.range) return raw.open(task.range.source, task.range);
  const staged = await work.read(stagedKey(task));
  if (!staged) throw new MissingLogError('The staged chunk is gone.');
  return [staged.body];
}
