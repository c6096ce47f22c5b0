// The program that each thread of a local `WorkerPool` runs. It scans chunks and builds days, one task at a time.
import { on } from 'node:events';
import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import { sendable } from '../lib/base/errors.js';
import { buildAndSweep } from '../lib/pipeline/local/build-days.js';
import { openLocalServices } from '../lib/pipeline/local/local-services.js';
import type { WorkerReply, WorkerTask } from '../lib/pipeline/local/worker-messages.js';
import { scan } from '../lib/pipeline/scan/scan.js';

const port = parentPort as MessagePort;
const tasks = on(port, 'message') as AsyncIterable<[WorkerTask | null]>;
const services = await openLocalServices(workerData);

async function run(task: WorkerTask): Promise<WorkerReply> {
  if ('day' in task) return { result: await buildAndSweep(task.day, services) };
  const { job, buffer, length } = task;
  return { result: await scan(job, [Buffer.from(buffer, 0, length)], services) };
}

for await (const [task] of tasks) {
  // The pool sends null when it closes.
  if (task === null) break;
  port.postMessage(await run(task).catch((error: unknown): WorkerReply => ({ error: sendable(error) })));
}
services.duck.close();
port.close();
