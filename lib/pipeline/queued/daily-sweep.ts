import { storedDays } from '../../lake/days.js';
import { expireDays } from '../retention.js';
import { failedUploads } from '../retry.js';
import type { Services } from '../services.js';
import type { BuildQueue } from './queues.js';

export interface SweepsRequested {
  readonly days: number;
  /** How many uploads stand as failed. They are reported daily, since a scan can die between recording one and logging it. */
  readonly failedFiles: number;
}

/** A stack's daily job. It erases the days that `retention.days` no longer keeps, and asks for a sweep of every day. */
export async function requestSweeps(queue: BuildQueue, services: Services): Promise<SweepsRequested> {
  await expireDays(services);
  const days = await storedDays(services.lake);
  await queue.send(days, 'sweep');
  const failed = await failedUploads(services.lake, services.now());
  return { days: days.length, failedFiles: failed.length };
}
