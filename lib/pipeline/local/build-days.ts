import { CarrelError } from '../../base/errors.js';
import { type BuildResult, build } from '../build/build.js';
import { sweep } from '../build/sweep.js';
import type { Services } from '../services.js';
import type { LocalServices } from './local-services.js';

export interface BuildListener {
  /** Called as the build of each day starts. */
  building(day: string, done: number, total: number): void;
}

// For fewer days than this, starting the worker threads takes longer than they save.
const DAYS_WORTH_WORKERS = 100;

/** Builds a day and sweeps it at once, because a local lake has no daily sweep. */
export async function buildAndSweep(day: string, services: Services): Promise<BuildResult> {
  const result = await build(day, services);
  await sweep(day, services);
  return result;
}

/**
 * Builds days on this thread and on the workers, each of which takes the next day when it is free. A day whose files
 * are damaged holds up no other. After any other error no thread takes another day. Both are thrown when all have ended.
 */
export async function buildDays(
  days: readonly string[],
  listener: BuildListener,
  services: LocalServices,
): Promise<BuildResult[]> {
  if (days.length >= DAYS_WORTH_WORKERS) services.workers?.start();
  const waiting = days.toReversed();
  const builds: BuildResult[] = [];
  const damaged: CarrelError[] = [];
  async function takeDays(buildDay: (day: string) => Promise<BuildResult>): Promise<void> {
    try {
      for (let day = waiting.pop(); day !== undefined; day = waiting.pop()) {
        listener.building(day, builds.length, days.length);
        try {
          builds.push(await buildDay(day));
        } catch (error) {
          if (!(error instanceof CarrelError)) throw error;
          damaged.push(error);
        }
      }
    } finally {
      waiting.length = 0;
    }
  }
  const threads = [
    takeDays((day) => buildAndSweep(day, services)),
    ...(services.workers?.threads ?? []).map((worker) => takeDays((day) => worker.build(day))),
  ];
  await Promise.allSettled(threads);
  await Promise.all(threads);
  if (damaged[0]) throw damaged[0];
  return builds.sort((a, b) => (a.day < b.day ? -1 : 1));
}
