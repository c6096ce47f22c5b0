import { storedDays } from '../../lake/days.js';
import { layout } from '../../lake/layout.js';
import type { RawLogs } from '../../log/raw-logs.js';
import type { BuildResult } from '../build/build.js';
import type { Upload } from '../messages.js';
import { expireDays } from '../retention.js';
import { type BuildListener, buildDays } from './build-days.js';
import type { LocalServices } from './local-services.js';
import { type SplitListener, splitAndScan } from './split-and-scan.js';

/** Hears of an ingest's progress. */
export interface IngestListener extends SplitListener, BuildListener {}

export interface DaysBuilt {
  readonly builds: readonly BuildResult[];
  /** Whether the run also finished the work of an earlier one that had died. */
  readonly recovered: boolean;
}

/**
 * Runs the whole pipeline in one process: splits each upload, scans each chunk as it is cut, and builds each day once,
 * after the last upload. The caller must hold the lake's lock.
 */
export async function ingest(
  uploads: readonly Upload[],
  raw: RawLogs,
  listener: IngestListener,
  services: LocalServices,
): Promise<DaysBuilt> {
  const run = await beginRun(services);
  const expired = await expireDays(services);
  const scanned = await splitAndScan(uploads, raw, listener, services);
  return buildAndEndRun(run, [...expired, ...scanned], listener, services);
}

/** Makes any other change to a local lake, such as an erasure, and builds the days that `change` returns. */
export async function changeAndBuild(
  change: () => Promise<Iterable<string>>,
  listener: BuildListener,
  services: LocalServices,
): Promise<DaysBuilt> {
  const run = await beginRun(services);
  return buildAndEndRun(run, await change(), listener, services);
}

/**
 * Marks the lake as unfinished, and tells whether a run that died had left it so. The mark is there while a run may have
 * committed logs whose days it has not built. On a stack, a queue remembers those.
 */
async function beginRun({ lake }: LocalServices): Promise<Pick<DaysBuilt, 'recovered'>> {
  const recovered = (await lake.read(layout.unfinished)) !== undefined;
  await lake.write(layout.unfinished, 'A run has begun and not ended. The next one will finish its work.\n');
  return { recovered };
}

/** Builds the changed days. Nothing tells which days a run that died had changed, so after one every day is checked. */
async function buildAndEndRun(
  { recovered }: Pick<DaysBuilt, 'recovered'>,
  changed: Iterable<string>,
  listener: BuildListener,
  services: LocalServices,
): Promise<DaysBuilt> {
  const { lake } = services;
  const days = [...new Set([...changed, ...(recovered ? await storedDays(lake) : [])])].sort();
  const builds = await buildDays(days, listener, services);
  await lake.remove([layout.unfinished]);
  return { builds, recovered };
}
