import { Worker } from 'node:worker_threads';
import { revived } from '../../base/errors.js';
import { packagePath } from '../../base/package-path.js';
import type { ChunkResult } from '../../lake/ledger.js';
import type { Bytes } from '../../log/chunks.js';
import type { BuildResult } from '../build/build.js';
import type { ChunkJob } from '../messages.js';
import type { WorkerReply, WorkerSetup, WorkerTask } from './worker-messages.js';

// A worker holds one chunk to scan and one in waiting, since the main thread feeds it only between its own chunks.
const CHUNKS_PER_WORKER = 2;

/** A thread that scans and builds in a local lake, with a DuckDB of its own. It replies to its tasks in the order given. */
export class WorkerThread {
  private readonly worker: Worker;
  private readonly waiting: { resolve(reply: WorkerReply): void; reject(error: unknown): void }[] = [];
  private readonly ended: Promise<void>;
  /** Why the thread is gone, once it is. */
  private death: unknown;
  /** The free buffers for chunks. They are shared and reused, as moving one costs both threads a full garbage collection. */
  private readonly buffers: Buffer[] = Array.from({ length: CHUNKS_PER_WORKER }, () => sharedBuffer(0));

  constructor(setup: WorkerSetup) {
    // A program that uses the library may run under flags that a worker refuses, such as --input-type.
    this.worker = new Worker(packagePath('dist', 'worker.js'), { workerData: setup, execArgv: [] });
    this.worker.on('message', (reply: WorkerReply) => this.waiting.shift()?.resolve(reply));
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

  /** Whether it can take another chunk now. */
  get hasRoom(): boolean {
    return this.buffers.length > 0;
  }

  /** Copies a chunk to the thread, and returns as soon as that is done. `result` resolves when the chunk is scanned. */
  async scan(job: ChunkJob, bytes: Bytes): Promise<{ result: Promise<ChunkResult> }> {
    let chunk = this.buffers.pop() ?? sharedBuffer(0);
    let length = 0;
    try {
      for await (const part of bytes) {
        if (length + part.length > chunk.length) chunk = grown(chunk, length, length + part.length);
        // `fill` is the quick way to copy into shared memory: `copy` and `set` go a word at a time.
        chunk.fill(part, length, length + part.length);
        length += part.length;
      }
    } catch (error) {
      this.buffers.push(chunk);
      throw error;
    }
    const result = this.ask({ job, buffer: chunk.buffer, length }).then((reply) => {
      this.buffers.push(chunk);
      return reply.result as ChunkResult;
    });
    // If the run stops before it awaits this result, an error in it must not become an unhandled rejection.
    result.catch(() => {});
    return { result };
  }

  async build(day: string): Promise<BuildResult> {
    // Building starts after the last scan, so the chunks' memory can be freed.
    this.buffers.length = 0;
    return (await this.ask({ day })).result as BuildResult;
  }

  /** Ends the thread after its last task. To terminate it while it is within DuckDB would crash the process. */
  close(): Promise<void> {
    this.worker.postMessage(null);
    return this.ended;
  }

  private async ask(task: WorkerTask): Promise<WorkerReply> {
    if (this.death) throw this.death;
    const reply = await new Promise<WorkerReply>((resolve, reject) => {
      this.waiting.push({ resolve, reject });
      this.worker.postMessage(task);
    });
    if (reply.error) throw revived(reply.error);
    return reply;
  }
}

const sharedBuffer = (bytes: number): Buffer => Buffer.from(new SharedArrayBuffer(bytes));

/** Copies a chunk into a larger buffer. The size is generous, since pages that are never written take no memory. */
function grown(chunk: Buffer, used: number, needed: number): Buffer {
  const larger = sharedBuffer(Math.max(needed * 2, 40 * 2 ** 20));
  chunk.copy(larger, 0, 0, used);
  return larger;
}

/** The threads that share the main one's scans and builds. Each is slow to start and warm up, so only a large job starts them. */
export class WorkerPool {
  /** Empty until `start` is called. */
  threads: readonly WorkerThread[] = [];

  constructor(
    private readonly size: number,
    private readonly setup: WorkerSetup,
  ) {}

  /** Starts the threads, unless they are running already. */
  start(): void {
    if (this.threads.length === 0) this.threads = Array.from({ length: this.size }, () => new WorkerThread(this.setup));
  }

  async close(): Promise<void> {
    await Promise.all(this.threads.map((thread) => thread.close()));
  }
}
