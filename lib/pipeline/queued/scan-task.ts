import { MissingLogError } from '../../base/errors.js';
import { inBatches } from '../../base/in-batches.js';
import {
  type ChunkEntry,
  type ChunkResult,
  type Ledger,
  readLedger,
  updateLedger,
  type Version,
} from '../../lake/ledger.js';
import { writeNotice } from '../../lake/notices.js';
import { removeStrayResults, resultsPrefix } from '../../lake/results.js';
import { jsonText, readJson } from '../../store/json.js';
import { abandon, commit, isScanned, refusalOf } from '../commit.js';
import type { ChunkTask, Failure } from '../messages.js';
import { scanChunk } from '../scan/scan.js';
import type { QueueServices } from '../services.js';

export interface ScanResult {
  readonly days: string[];
  readonly failures: Failure[];
}

export function stagedKey({ lineage, chunk }: Pick<ChunkTask, 'lineage' | 'chunk'>): string {
  return `${lineage}/${chunk}`;
}

const resultKey = (task: ChunkTask, chunk: string): string =>
  `${resultsPrefix(task.lineage, task.reading)}${chunk}.json`;

function awaiting(ledger: Ledger | undefined, task: ChunkTask): Version | undefined {
  return ledger?.versions.find(({ pending }) => pending?.id === task.reading);
}

async function bytesOf(task: ChunkTask, { raw, work }: QueueServices): Promise<AsyncIterable<Buffer> | Buffer[]> {
  if (task.range) return raw.open(task.range.source, task.range);
  const staged = await work.read(stagedKey(task));
  if (!staged) throw new MissingLogError('The staged chunk is gone.');
  return [staged.body];
}

/** Scans the chunk, unless an earlier delivery has. False if its bytes are gone and it never was. */
async function ensureScanned(task: ChunkTask, services: QueueServices): Promise<boolean> {
  const { lake } = services;
  const key = resultKey(task, task.chunk);
  if (await lake.read(key)) return true;
  try {
    await lake.write(key, jsonText(await scanChunk(task, await bytesOf(task, services), services)));
    return true;
  } catch (error) {
    if (!(error instanceof MissingLogError)) throw error;
    return (await lake.read(key)) !== undefined;
  }
}

/** The reading's chunks, with their results once every one has its own. */
async function withResults(
  chunks: readonly ChunkEntry[],
  task: ChunkTask,
  { lake }: QueueServices,
): Promise<readonly ChunkEntry[]> {
  const present = new Set((await lake.list(resultsPrefix(task.lineage, task.reading))).map(({ key }) => key));
  if (!chunks.every((chunk) => chunk.result || present.has(resultKey(task, chunk.id)))) return chunks;
  return inBatches(chunks, async (chunk) =>
    chunk.result ? chunk : { ...chunk, result: await readJson<ChunkResult>(lake, resultKey(task, chunk.id)) },
  );
}

/** Commits or fails the reading if it is complete. `undefined` while it still waits for other chunks. */
function settle(task: ChunkTask, lost: boolean, services: QueueServices): Promise<ScanResult | undefined> {
  return updateLedger(services.lake, task, async (ledger) => {
    const version = awaiting(ledger, task);
    // Whoever committed it may have died before asking for its days.
    if (!version?.pending)
      return { days: ledger.versions.find(({ id }) => id === task.version)?.days ?? [], failures: [] };
    let error: string | undefined = 'It was deleted before it had been read. Upload it again.';
    if (!lost) {
      const chunks = await withResults(version.pending.chunks, task, services);
      if (!chunks.every(isScanned)) return undefined;
      error = refusalOf(chunks, task.feed);
      if (error === undefined) {
        commit(ledger, version, chunks, services);
        return { days: version.days, failures: [] };
      }
    }
    const failures = version.pending.names.map((name) => ({ name, error }));
    const { upload, arrivals } = version.pending;
    // Written first: once the ledger has dropped the reading, nothing else knows of the failure.
    for (const failure of failures) {
      const at = arrivals?.[failure.name] ?? services.now().toISOString();
      await writeNotice(services.lake, services.key, { feed: task.feed, state: 'failed', upload, at, ...failure });
    }
    abandon(ledger, version);
    return { days: [], failures };
  });
}

/** Scans one chunk. Whichever scan finds all chunks done commits the log, and returns the days to build. */
export async function scan(task: ChunkTask, services: QueueServices): Promise<ScanResult> {
  const { lake, work } = services;
  const wanted = awaiting(await readLedger(lake, task.lineage), task) !== undefined;
  const lost = wanted && !(await ensureScanned(task, services));
  if (!task.range) await work.remove([stagedKey(task)]);
  const settled = await settle(task, lost, services);
  if (!settled) return { days: [], failures: [] };
  await removeStrayResults(lake, task.lineage);
  return settled;
}
