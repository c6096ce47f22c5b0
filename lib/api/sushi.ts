import { readFileSync, statSync } from 'node:fs';
import { isDay, normaliseDay } from '../base/calendar.js';
import { codeOf, UsageError } from '../base/errors.js';
import { objectsOf } from '../query/engine.js';
import { fetchVendors, type VendorLake } from '../reference/sushi/fetch-vendors.js';
import { HELD_MONTHS, type HeldMonth } from '../reference/sushi/held-months.js';
import { earliestMonth, lastFinishedMonth } from '../reference/sushi/months.js';
import type { FetchedReport, FetchedVendor, SushiResult } from '../reference/sushi/results.js';
import { MAX_VENDORS_BYTES } from '../reference/sushi/vendors-file.js';
import type { Backend } from './backend.js';

export type { FetchedReport, FetchedVendor, SushiResult };

export interface SushiOptions {
  /**
   * The first month, as `2024-01`.
   * @default the first that the vendor lists, or else January two years ago
   */
  readonly from?: string;
  /** @default the last month that is over */
  readonly to?: string;
  /** Tries each vendor's credentials, and stores nothing. */
  readonly check?: boolean;
  /**
   * The values of the file's variables.
   * @default process.env
   */
  readonly env?: Readonly<Record<string, string | undefined>>;
  /** Aborting it keeps what has been fetched, and returns. During the first query it throws `QueryError`. */
  readonly signal?: AbortSignal;
}

/** A day stands for its month. */
function checkedMonth(flag: string, given: string | undefined): string | undefined {
  if (given === undefined) return undefined;
  const text = String(given).trim();
  const day = [text, `${text}-01`].map(normaliseDay).find(isDay);
  if (day === undefined) throw new UsageError(`${flag}: give a month with its year first, such as 2024-01.`);
  const earliest = earliestMonth(Date.now());
  if (day < earliest) throw new UsageError(`${flag}: give ${earliest} or a later month.`);
  return day.slice(0, 7);
}

function readText(path: string): string {
  try {
    // A pipe has no size, and is measured once it is read.
    if (statSync(path).size <= MAX_VENDORS_BYTES) return readFileSync(path, 'utf8');
  } catch (error) {
    const code = codeOf(error);
    throw new UsageError(`${path}: ${code === 'ENOENT' ? 'there is no such file' : `it cannot be read (${code})`}.`);
  }
  throw new UsageError(`${path}: a vendors file may hold 1 MB at most.`);
}

async function vendorLake(backend: Backend, signal: AbortSignal | undefined): Promise<VendorLake> {
  // Vendors' reports may come before the first log.
  await backend.create();
  const change: VendorLake['change'] = (work) => backend.changeReferences((_, references) => work(references));
  // A local lake takes up an edited config, and so its catalogue, when it is opened for writing.
  await change(async () => {});
  return backend.read(async ({ engine, config }) => ({
    catalog: config.catalog,
    held: await objectsOf<HeldMonth>(await engine.query(HELD_MONTHS, signal)),
    change,
  }));
}

/** The lake's lock is taken for each store alone, so an ingest never waits for a vendor. */
export async function sushi(backend: Backend, path: string, options: SushiOptions): Promise<SushiResult> {
  const { warn, progress } = backend.surroundings;
  const { signal, env: environment = process.env } = options;
  const [from, to] = [checkedMonth('--from', options.from), checkedMonth('--to', options.to)];
  const last = lastFinishedMonth(Date.now());
  if (from !== undefined && to !== undefined && from > to) throw new UsageError(`--from ${from} is after --to ${to}.`);
  if (from !== undefined && from > last) throw new UsageError(`--from: ${from} is not over. Give ${last} or earlier.`);
  if (to !== undefined && to > last) warn(`--to: ${to} is not over, so the last month is ${last}.`);
  const openLake = options.check ? undefined : () => vendorLake(backend, signal);
  const text = readText(path);
  return fetchVendors({ text, name: path, environment, openLake, from, to, signal, warn, progress });
}
