// The thread behind a `WorkerThread`.
import { on } from 'node:events';
import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import { sendable } from '../lib/base/errors.js';
import { buildAndSweep } from '../lib/pipeline/build/sweep.js';
import { openLocalServices } from '../lib/pipeline/local/local-services.js';
import type { Answer, Order } from '../lib/pipeline/local/worker-messages.js';
import { scanChunk } from '../lib/pipeline/scan/scan.js';

const port = parentPort as MessagePort;
const orders = on(port, 'message') as AsyncIterable<[Order | null]>;
const services = await openLocalServices(workerData);

async function carryOut(order: Order): Promise<Answer> {
  if ('day' in order) return { result: await buildAndSweep(order.day, services) };
  const { job, buffer, length } = order;
  return { result: await scanChunk(job, [Buffer.from(buffer, 0, length)], services) };
}

for await (const [order] of orders) {
  if (order === null) break;
  const answer = await carryOut(order).catch((error: unknown): Answer => ({ error: sendable(error) }));
  port.postMessage(answer);
}
services.duck.close();
port.close();
