import { QueryError } from '../base/errors.js';
import { crossrefTask } from './crossref-task.js';
import { pageTask } from './page-task.js';
import type { Outcome, RefreshServices, TaskName, TaskResult } from './services.js';
import { vendorsTask } from './vendors-task.js';

/** Gives a signal that is aborted once `share` of the run's time has passed. */
export type Deadline = (share: number) => AbortSignal;

/** The deadlines of a run that starts now and has `ms` milliseconds. */
export function deadlinesWithin(ms: number): Deadline {
  const start = performance.now();
  return (share) => AbortSignal.timeout(Math.max(0, Math.floor(start + share * ms - performance.now())));
}

/** The pages have the second half of the time. What is left after them is for drawing, writing and stopping queries. */
const FETCHING_ENDS = 0.5;
const PAGES_END = 0.95;

/**
 * Asks Crossref and the vendors, and writes the two pages. No task's failure stops another, and each has until its own
 * deadline, so it also gets the time that those before it did not need. Returns the tasks that failed.
 */
export async function refresh(services: RefreshServices, deadline: Deadline): Promise<TaskName[]> {
  const { mailto, vendors } = services.sources.config.refresh ?? {};
  const failed: TaskName[] = [];
  async function run(task: TaskName, share: number, work: (signal: AbortSignal) => Promise<TaskResult>): Promise<void> {
    const signal = deadline(share);
    const outcome: Outcome = await work(signal).then(
      (result) => ({ task, ...result }),
      (error: unknown) =>
        signal.aborted && error instanceof QueryError
          ? { task, state: 'failed', notes: ['Its time ran out while Athena was still answering.', error.message] }
          : { task, state: 'failed', error },
    );
    if (outcome.state === 'failed') failed.push(task);
    services.report(outcome);
  }

  // These take turns, because Athena fails a query whose table is replaced under it. Crossref is first, as it is soon done.
  if (mailto)
    await run('crossref', FETCHING_ENDS / (vendors ? 2 : 1), (signal) => crossrefTask(mailto, services, signal));
  if (vendors) await run('vendors', FETCHING_ENDS, (signal) => vendorsTask(vendors, services, signal));
  const pages = ['dashboard', 'report'] as const;
  await Promise.all(pages.map((page) => run(page, PAGES_END, (signal) => pageTask(page, services, signal))));
  return failed;
}
