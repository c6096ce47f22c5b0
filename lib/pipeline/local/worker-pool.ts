import { Worker } from 'node:worker_threads';
import { revived } from '../../base/errors.js';
import { packagePath } from '../../base/package-path.js';
import type { ChunkResult } from '../../lake/ledger.js';
import type { Bytes } from '../../log/chunks.js';
import type { BuildResult } from '../build/build.js';
import type { ChunkJob } from '../scan/scan.js';
import type { Answer, Order, WorkerSetup } from './worker-messages.js';

// One to work on and one to hand, since the main thread feeds it only between its own chunks.
const CHUNKS_IN_HAND = 2;

/** A thread that scans and builds in a local lake, with a DuckDB of its own. It answers its orders in turn. */
export class WorkerThread {
  private readonly worker: Worker;
  private readonly waiting: { resolve(answer: Answer): void; reject(error: unknown): void }[] = [];
  private readonly ended: Promise<void>;
  private death: unknown;
  /** Shared and used again: to move one between threads would cost each of them a full garbage collection. */
  private readonly buffers: Buffer[] = Array.from({ length: CHUNKS_IN_HAND }, () => shared(0));

  constructor(setup: WorkerSetup) {
    this.worker = new Worker(packagePath('dist', 'worker.js'), { workerData: setup });
    this.worker.on('message', (answer: Answer) => this.waiting.shift()?.resolve(answer));
    this.worker.on('error', (error) => {
      this.death = error;
    });
    this.ended = new Promise((resolve) => {
      this.worker.on('exit', () => {
        this.death ??= new Error('A worker thread ended early');
        for (const { reject } of this.waiting.splice(0)) reject(this.death);
        resolve();
      });
    });
  }

  get takesChunk(): boolean {
    return this.buffers.length > 0;
  }

  /** Returns when it has taken the bytes. The result comes later. */
  async scan(job: ChunkJob, bytes: Bytes): Promise<{ result: Promise<ChunkResult> }> {
    let chunk = this.buffers.pop() ?? shared(0);
    let length = 0;
    try {
      for await (const part of bytes) {
        if (length + part.length > chunk.length) chunk = grown(chunk, length, length + part.length);
        // `copy` and `set` go a word at a time into shared memory.
        chunk.fill(part, length, length + part.length);
        length += part.length;
      }
    } catch (error) {
      this.buffers.push(chunk);
      throw error;
    }
    const result = this.ask({ job, buffer: chunk.buffer, length }).then((answer) => {
      this.buffers.push(chunk);
      return answer.result as ChunkResult;
    });
    // Whoever needs it awaits it. Nobody does if its file fails meanwhile.
    result.catch(() => {});
    return { result };
  }

  async build(day: string): Promise<BuildResult> {
    this.buffers.length = 0;
    return (await this.ask({ day })).result as BuildResult;
  }

  /** Lets it finish first: a thread that is stopped within DuckDB takes the process with it. */
  close(): Promise<void> {
    this.worker.postMessage(null);
    return this.ended;
  }

  private async ask(order: Order): Promise<Answer> {
    if (this.death) throw this.death;
    const answer = await new Promise<Answer>((resolve, reject) => {
      this.waiting.push({ resolve, reject });
      this.worker.postMessage(order);
    });
    if (answer.error) throw revived(answer.error);
    return answer;
  }
}

const shared = (bytes: number): Buffer => Buffer.from(new SharedArrayBuffer(bytes));

/** Pages that are never written take no memory, so there is no need to be sparing. */
function grown(chunk: Buffer, used: number, needed: number): Buffer {
  const larger = shared(Math.max(needed * 2, 40 * 2 ** 20));
  chunk.copy(larger, 0, 0, used);
  return larger;
}

/** The threads that help the main one. Each costs a start and a second warm-up, so they are hired only for a large job. */
export class WorkerPool {
  hands: readonly WorkerThread[] = [];

  constructor(
    private readonly size: number,
    private readonly setup: WorkerSetup,
  ) {}

  hire(): void {
    if (this.hands.length === 0) this.hands = Array.from({ length: this.size }, () => new WorkerThread(this.setup));
  }

  async close(): Promise<void> {
    await Promise.all(this.hands.map((hand) => hand.close()));
  }
}
