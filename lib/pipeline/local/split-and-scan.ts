import { inBatches } from '../../base/in-batches.js';
import { sum } from '../../base/numbers.js';
import type { ChunkResult } from '../../lake/ledger.js';
import type { Bytes } from '../../log/chunks.js';
import type { RawLogs } from '../../log/raw-logs.js';
import type { ChunkJob, Upload } from '../messages.js';
import { scan } from '../scan/scan.js';
import type { ChunkSink } from '../split/cut-chunks.js';
import { type Receipt, split } from '../split/split.js';
import type { LocalServices } from './local-services.js';
import { SeenFiles } from './seen-files.js';

export interface SplitListener {
  /** Called before an upload is read, and after each of its chunks. */
  reading(upload: Upload): void;
  /** Called with what became of each log, in the order of the uploads. */
  received(receipt: Receipt): void;
}

// A worker thread takes about as long to start as the main thread takes to scan this much.
const BYTES_WORTH_WORKERS = 24 * 2 ** 20;

/**
 * Splits the uploads, scans their chunks, and returns the days to build. While workers scan the last chunks of one
 * upload, the next is already being cut. But uploads are claimed in the order given, so threads change no outcome.
 */
export async function splitAndScan(
  uploads: readonly Upload[],
  raw: RawLogs,
  listener: SplitListener,
  services: LocalServices,
): Promise<Set<string>> {
  const seen = await SeenFiles.read(services);
  const unchanged = await inBatches(uploads, (upload) => seen.receiptsFor(upload));
  const bytesToRead = sum(uploads.map(({ bytes }, index) => (unchanged[index] ? 0 : bytes)));
  if (bytesToRead >= BYTES_WORTH_WORKERS) services.workers?.start();
  const days = new Set<string>();

  async function splitOne(upload: Upload, sink: ScanningSink): Promise<void> {
    listener.reading(upload);
    // The files of a run share one `uploaded`, so each gets a time of its own, to rank two that have the same name.
    const arrived = upload.arrived ?? services.now().toISOString();
    const receipts = await split({ ...upload, arrived }, raw, sink, services);
    seen.note(upload, receipts);
    for (const receipt of receipts) {
      // A log that was scanned and is known all the same may have replaced one of its own starts.
      const changesDays = receipt.state === 'committed' || (receipt.state === 'known' && sink.days.size > 0);
      if (changesDays) for (const day of receipt.days) days.add(day);
      listener.received(receipt);
    }
    for (const day of sink.days) days.add(day);
  }

  let allSoFar = Promise.resolve();
  for (const [index, upload] of uploads.entries()) {
    const receipts = unchanged[index];
    if (receipts) {
      await allSoFar;
      listener.reading(upload);
      for (const receipt of receipts) listener.received(receipt);
      continue;
    }
    const earlier = allSoFar;
    const sink = new ScanningSink(earlier, () => listener.reading(upload), services);
    // Even an upload that throws waits for the earlier ones, so that nothing still writes when the lock is given up.
    allSoFar = splitOne(upload, sink).finally(() => earlier);
    await (services.workers?.threads.length ? Promise.race([sink.allChunksTaken, allSoFar]) : allSoFar);
  }
  await allSoFar;
  await seen.save();
  return days;
}

/** Has one upload's chunks scanned: by a worker thread if one has room, or else at once on this thread. */
class ScanningSink implements ChunkSink {
  /** The days that got a fragment. They are built even if the log fails, since their sweep then deletes its fragments. */
  readonly days = new Set<string>();
  /** Resolves when the upload has been cut to its end, which leaves this thread free for the next one. */
  readonly allChunksTaken: Promise<void>;
  private resolveAllChunksTaken = (): void => {};
  private readonly workerResults = new Map<string, Promise<ChunkResult>>();

  constructor(
    private readonly earlierUploads: Promise<void>,
    private readonly onChunk: () => void,
    private readonly services: LocalServices,
  ) {
    this.allChunksTaken = new Promise((resolve) => {
      this.resolveAllChunksTaken = resolve;
    });
  }

  async take(job: ChunkJob, bytes: Bytes): Promise<ChunkResult | undefined> {
    const worker = this.services.workers?.threads.find(({ hasRoom }) => hasRoom);
    let result: ChunkResult | undefined;
    if (worker) this.workerResults.set(job.chunk, (await worker.scan(job, bytes)).result);
    else result = this.noteDays(await scan(job, bytes, this.services));
    this.onChunk();
    return result;
  }

  async finish(): Promise<Map<string, ChunkResult>> {
    this.resolveAllChunksTaken();
    await this.earlierUploads;
    const results = new Map<string, ChunkResult>();
    for (const [chunk, result] of this.workerResults) results.set(chunk, this.noteDays(await result));
    return results;
  }

  private noteDays(result: ChunkResult): ChunkResult {
    for (const { day } of result.fragments) this.days.add(day);
    return result;
  }
}
