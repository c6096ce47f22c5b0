import { inBatches } from '../../base/in-batches.js';
import { type ChunkEntry, type ChunkResult, type Ledger, updateLedger, type Version } from '../../lake/ledger.js';
import { writeNotice } from '../../lake/notices.js';
import { resultsPrefix } from '../../lake/results.js';
import { readJson } from '../../store/json.js';
import { abandon, commit, isScanned, refusalOf } from '../commit.js';
import type { ChunkTask, Failure } from '../messages.js';
import type { Services } from '../services.js';

export interface ScanResult {
  /** The days to ask the build queue for. */
  readonly days: string[];
  readonly failures: Failure[];
}

/** Where the result of one chunk of the task's reading waits until the log is committed. */
export function resultKey(task: ChunkTask, chunk: string): string {
  return `${resultsPrefix(task.lineage, task.reading)}${chunk}.json`;
}

/** The version that waits for the task's reading. There is none once the reading is committed, failed or replaced. */
export function versionAwaiting(task: ChunkTask, ledger: Ledger | undefined): Version | undefined {
  return ledger?.versions.find(({ pending }) => pending?.id === task.reading);
}

/**
 * Commits the task's log if all its chunks have a result, or fails it if they refuse it or the task's chunk `isLost`.
 * Returns `undefined` while the log still waits for other chunks.
 */
export function commitIfComplete(
  task: ChunkTask,
  isLost: boolean,
  services: Services,
): Promise<ScanResult | undefined> {
  return updateLedger(services.lake, task, async (ledger) => {
    const version = versionAwaiting(task, ledger);
    if (!version?.pending) {
      // The log's days are asked for again, because whoever committed it may have died before asking.
      return { days: ledger.versions.find(({ id }) => id === task.version)?.days ?? [], failures: [] };
    }
    const { names, upload, arrivals } = version.pending;
    let error = 'It was deleted before it had been read. Upload it again.';
    if (!isLost) {
      const chunks = await withStoredResults(version.pending.chunks, task, services);
      if (!chunks.every(isScanned)) return undefined;
      const refusal = refusalOf(chunks, task);
      if (refusal === undefined) {
        await commit(ledger, task.lineage, version, chunks, services);
        return { days: version.days, failures: [] };
      }
      error = refusal;
    }
    const failures = names.map((name) => ({ name, error }));
    // The notices are written first, because once the ledger has dropped the reading nothing else knows of the failure.
    for (const failure of failures) {
      const at = arrivals?.[failure.name] ?? services.now().toISOString();
      await writeNotice(services.lake, services.key, { feed: task.feed, state: 'failed', upload, at, ...failure });
    }
    abandon(ledger, version);
    return { days: [], failures };
  });
}

/** Adds the stored results to a reading's chunks if all are there. Until then it reads none of them. */
async function withStoredResults(
  chunks: readonly ChunkEntry[],
  task: ChunkTask,
  { lake }: Services,
): Promise<readonly ChunkEntry[]> {
  const present = new Set((await lake.list(resultsPrefix(task.lineage, task.reading))).map(({ key }) => key));
  if (!chunks.every((chunk) => chunk.result || present.has(resultKey(task, chunk.id)))) return chunks;
  return inBatches(chunks, async (chunk) =>
    chunk.result ? chunk : { ...chunk, result: await readJson<ChunkResult>(lake, resultKey(task, chunk.id)) },
  );
}
