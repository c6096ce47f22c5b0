import { storedDays } from '../../lake/days.js';
import type { RawLogs } from '../../log/raw-logs.js';
import type { BuildResult } from '../build/build.js';
import { buildAndSweep } from '../build/sweep.js';
import type { Upload } from '../messages.js';
import { expireDays } from '../retention.js';
import type { LocalServices } from './local-services.js';
import { type ReceiveListener, receiveAll } from './receive-all.js';

export interface IngestListener extends ReceiveListener {
  building(day: string, done: number, total: number): void;
}

export interface DaysBuilt {
  readonly builds: readonly BuildResult[];
  /** Whether it also finished the work of a run that had died. */
  readonly recovered: boolean;
}

// There while a run may have committed logs whose days it has not built. No queue remembers them, as one does in AWS.
const UNFINISHED = '.unfinished';

const DAYS_WORTH_A_CREW = 100;

/** Each thread takes the next day when it is free. After a fault none takes another, and all finish the one they have. */
async function buildAll(
  days: readonly string[],
  listener: Pick<IngestListener, 'building'>,
  services: LocalServices,
): Promise<BuildResult[]> {
  if (days.length >= DAYS_WORTH_A_CREW) services.workers?.hire();
  const waiting = days.toReversed();
  const builds: BuildResult[] = [];
  async function work(builder: (day: string) => Promise<BuildResult>): Promise<void> {
    try {
      for (let day = waiting.pop(); day !== undefined; day = waiting.pop()) {
        listener.building(day, builds.length, days.length);
        builds.push(await builder(day));
      }
    } finally {
      waiting.length = 0;
    }
  }
  const threads = [
    work((day) => buildAndSweep(day, services)),
    ...(services.workers?.hands ?? []).map((hand) => work((day) => hand.build(day))),
  ];
  await Promise.allSettled(threads);
  await Promise.all(threads);
  return builds.sort((a, b) => (a.day < b.day ? -1 : 1));
}

/** Runs `change`, which returns the days to build, and builds them. After a run that died, it checks every day. */
export async function changeAndBuild(
  change: () => Promise<Iterable<string>>,
  listener: Pick<IngestListener, 'building'>,
  services: LocalServices,
): Promise<DaysBuilt> {
  const { lake } = services;
  const recovered = (await lake.read(UNFINISHED)) !== undefined;
  await lake.write(UNFINISHED, 'A run has begun and not ended. The next one will finish its work.\n');
  const days = [...new Set([...(await change()), ...(recovered ? await storedDays(lake) : [])])].sort();
  const builds = await buildAll(days, listener, services);
  await lake.remove([UNFINISHED]);
  return { builds, recovered };
}

/** The whole pipeline in one process, for a lake with one writer. Each day is built once, after the last upload. */
export function ingest(
  uploads: readonly Upload[],
  raw: RawLogs,
  listener: IngestListener,
  services: LocalServices,
): Promise<DaysBuilt> {
  const change = async (): Promise<string[]> => [
    ...(await expireDays(services)),
    ...(await receiveAll(uploads, raw, listener, services)),
  ];
  return changeAndBuild(change, listener, services);
}
