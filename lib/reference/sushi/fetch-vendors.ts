import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { OwnCatalog } from '../../catalog/data.js';
import type { Notify } from '../../http/client.js';
import type { ReferenceStore } from '../../lake/reference-store.js';
import { checkVendor } from './check-vendor.js';
import { fetchVendor } from './fetch-vendor.js';
import { type HeldMonth, HeldMonths } from './held-months.js';
import { lastFinishedMonth } from './months.js';
import type { StoreAnswer } from './report-fetch.js';
import type { FetchedVendor, SushiResult } from './results.js';
import { storeAnswer } from './store-answer.js';
import type { Vendor } from './vendor.js';
import { lanesOf, withDatabases } from './vendor-lanes.js';
import { clientFor, PATIENCE, type Patience, VendorServer } from './vendor-server.js';
import { type Environment, readVendors } from './vendors-file.js';

const SIDE_BY_SIDE = 4;

/** What a run needs of a lake. */
export interface VendorLake {
  readonly catalog: OwnCatalog | undefined;
  /** The rows of the query `HELD_MONTHS`. */
  readonly held: readonly HeldMonth[];
  /** Runs `work` as a writer. It is called for one answer at a time, once that has been downloaded. */
  change<Result>(work: (references: ReferenceStore) => Promise<Result>): Promise<Result>;
}

export interface SushiRun {
  /** The vendors file's text, and what messages call it. */
  readonly text: string;
  readonly name: string;
  readonly environment: Environment;
  /** It is called once the text has proved sound. Without it, the run only checks the credentials. */
  openLake?(): Promise<VendorLake>;
  /** As `2024-01`. No month is fetched before it is over. */
  readonly from?: string;
  readonly to?: string;
  /** Aborting it hangs up, and the run returns what it has stored. */
  readonly signal?: AbortSignal;
  readonly warn: Notify;
  progress?(share: number, label: string): void;
  readonly patience?: Partial<Patience>;
}

/** Fetches and stores what a lake lacks of each vendor's reports. A vendor's failure is in the result, and a lake's throws. */
export async function fetchVendors(run: SushiRun): Promise<SushiResult> {
  const { warn, progress } = run;
  const read = readVendors(run.text, run.name, run.environment);
  const lake = await run.openLake?.();
  const entries = lake ? withDatabases(read, lake, warn) : read;
  const now = Date.now();
  const [to = ''] = [run.to ?? lastFinishedMonth(now), lastFinishedMonth(now)].sort();
  const plan = { from: run.from, to, now, held: new HeldMonths(lake?.held ?? []) };
  const patience = { ...PATIENCE, ...run.patience };
  const broken = new AbortController();
  const signal = AbortSignal.any([broken.signal, ...(run.signal ? [run.signal] : [])]);
  const isStop = (error: unknown): boolean =>
    signal.aborted && (error === signal.reason || (error as Error).name === 'AbortError');

  const results = new Map<Vendor, FetchedVendor>();
  const lanes = lanesOf(entries.filter((entry) => 'url' in entry));
  const count = lanes.flat().length;
  const show = (label: string): void => progress?.(results.size / count, label);
  let lastStore: Promise<unknown> = Promise.resolve();

  async function visit(server: VendorServer): Promise<FetchedVendor> {
    const { database } = server.vendor;
    show(database);
    if (!lake) {
      return checkVendor(server, plan).catch((error: unknown) => {
        if (isStop(error)) return { database, state: 'stopped', reports: [] };
        throw error;
      });
    }
    // Stores take turns, so that one report is in memory at a time and none waits on another's lock.
    const store: StoreAnswer = (file) => {
      const stored = lastStore.then(() =>
        lake.change((references) => storeAnswer(references, lake.catalog, file, server.secrets)),
      );
      lastStore = stored.catch(() => {});
      return stored;
    };
    return fetchVendor(server, plan, store, show, isStop);
  }

  async function work(path: string): Promise<void> {
    for (let lane = lanes.shift(); lane; lane = lanes.shift()) {
      const client = clientFor(patience, signal);
      for (const vendor of lane)
        results.set(vendor, await visit(new VendorServer(vendor, client, path, patience, warn)));
    }
  }

  const folder = await mkdtemp(join(tmpdir(), 'carrel-sushi-'));
  const paths = Array.from({ length: SIDE_BY_SIDE }, (_, index) => join(folder, `${index}.json`));
  await Promise.all(paths.map((path) => work(path).catch((error: unknown) => broken.abort(error))));
  await rm(folder, { recursive: true, force: true });
  broken.signal.throwIfAborted();
  const vendors = entries.flatMap((entry): FetchedVendor | [] =>
    'url' in entry ? (results.get(entry) ?? []) : { ...entry, state: 'failed', reports: [] },
  );
  return { state: vendors.some(({ state }) => state === 'stopped') ? 'stopped' : 'done', vendors };
}
