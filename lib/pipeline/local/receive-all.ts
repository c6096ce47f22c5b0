import type { ChunkResult } from '../../lake/ledger.js';
import type { RawLogs } from '../../log/raw-logs.js';
import type { Upload } from '../messages.js';
import { scanChunk } from '../scan/scan.js';
import type { ChunkHandler, ReadLog } from '../split/read-log.js';
import { type Receipt, receive } from '../split/split.js';
import type { LocalServices } from './local-services.js';

export interface ReceiveListener {
  /** Before an upload is read, and after each of its chunks. */
  reading(upload: Upload): void;
  received(receipt: Receipt): void;
}

// A worker thread takes about as long to start as the main one takes for this much.
const WORTH_A_CREW = 24 * 2 ** 20;

/** One upload's way into a local lake. Its chunks go to a worker thread that has room, or else are scanned here. */
class Intake {
  private readonly handedOut = new Map<string, Promise<ChunkResult>>();

  constructor(
    private readonly upload: Upload,
    private readonly days: Set<string>,
    private readonly listener: ReceiveListener,
    private readonly services: LocalServices,
  ) {}

  /** `onWait` is called if all is read and results are still to come. Nothing is claimed before `turn`. */
  async run(raw: RawLogs, turn: Promise<void>, onWait: () => void): Promise<void> {
    const { upload, listener, services } = this;
    const beforeClaim = async (logs: (ReadLog | Receipt)[]): Promise<(ReadLog | Receipt)[]> => {
      if (services.workers?.hands.length) onWait();
      await turn;
      const results = new Map<string, ChunkResult>();
      for (const [id, result] of this.handedOut) results.set(id, this.noted(await result));
      return logs.map((log) =>
        'state' in log
          ? log
          : {
              ...log,
              chunks: log.chunks.map((chunk) => ({ ...chunk, result: chunk.result ?? results.get(chunk.id) })),
            },
      );
    };
    listener.reading(upload);
    // The files of a run share one `uploaded`, and two of them may have one name.
    const arrived = upload.arrived ?? services.now().toISOString();
    for (const receipt of await receive({ ...upload, arrived }, raw, this.scan, services, beforeClaim)) {
      if (receipt.state === 'committed') for (const day of receipt.days) this.days.add(day);
      listener.received(receipt);
    }
  }

  private readonly scan: ChunkHandler = async (job, bytes) => {
    const hand = this.services.workers?.hands.find(({ takesChunk }) => takesChunk);
    let result: ChunkResult | undefined;
    if (hand) this.handedOut.set(job.chunk, (await hand.scan(job, bytes)).result);
    else result = this.noted(await scanChunk(job, bytes, this.services));
    this.listener.reading(this.upload);
    return result;
  };

  /** Also if the file goes on to fail: the day's sweep then deletes its fragments. */
  private noted(result: ChunkResult): ChunkResult {
    for (const { day } of result.fragments) this.days.add(day);
    return result;
  }
}

/** Reads and claims uploads in order, the next while worker threads finish the last. Returns the days to build. */
export async function receiveAll(
  uploads: readonly Upload[],
  raw: RawLogs,
  listener: ReceiveListener,
  services: LocalServices,
): Promise<Set<string>> {
  if (uploads.reduce((sum, { bytes }) => sum + bytes, 0) >= WORTH_A_CREW) services.workers?.hire();
  const days = new Set<string>();
  let last = Promise.resolve();
  for (const upload of uploads) {
    const before = last;
    await new Promise<void>((next, fail) => {
      // Even one that fails waits for the one before, so that nothing is still writing when the lock is given up.
      last = new Intake(upload, days, listener, services).run(raw, before, next).finally(() => before);
      last.then(next, fail);
    });
  }
  await last;
  return days;
}
