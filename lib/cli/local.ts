import { existsSync, readdirSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { relative, resolve } from 'node:path';
import { UsageError } from '../base/errors.js';
import { type Config, defaultConfig } from '../config/config.js';
import { LakeKey } from '../lake/key.js';
import { localKey } from '../lake/key-file.js';
import { type Manifest, readManifest, rememberedConfig } from '../lake/manifest.js';
import { removeDeadSnapshots } from '../lake/snapshot.js';
import type { LocalServices } from '../pipeline/local/local-services.js';
import { openLocalServices } from '../pipeline/local/local-services.js';
import { WorkerPool } from '../pipeline/local/worker-pool.js';
import { withLock } from '../store/lock.js';
import { goneFeedsWarning } from './config-changes.js';
import { storeAt } from './existing-lake.js';
import { configFile, DEFAULT_CONFIG_FILE, type LakeOptions, readConfig } from './options.js';
import { warn } from './terminal.js';

// Each thread takes memory of its own, so more are left for the user to ask for.
const DEFAULT_THREADS = 2;

async function warnIfEdited(root: string, { origin }: Manifest, remembered: Config): Promise<void> {
  const path = origin === undefined ? undefined : relative('.', resolve(root, origin));
  if (path === undefined || !existsSync(path)) return;
  const current = await readConfig(path).catch(() => undefined);
  if (JSON.stringify(current) === JSON.stringify(remembered)) return;
  warn(`${path} has changed since the lake last used it. To apply it, add --config ${path}.`);
}

export interface Writing {
  readonly services: LocalServices;
  readonly root: string;
  /** As it was before this command. */
  readonly previous: Manifest | undefined;
}

export interface WriteOptions extends LakeOptions {
  readonly chunkBytes?: number;
  readonly threads?: number;
  /** Throws if the command cannot run under this config. It is called before the lake is made or changed. */
  readonly check?: (config: Config) => void;
}

/** Runs `work` as the only writer of a local lake, which is made if it is new. */
export async function writeLake<Result>(
  options: WriteOptions,
  work: (writing: Writing) => Promise<Result>,
): Promise<Result> {
  const lake = storeAt(options.lake);
  const { root } = lake;
  const seen = await readManifest(lake);
  const file = configFile(options, root, seen);
  if (file === undefined && existsSync(DEFAULT_CONFIG_FILE)) {
    warn(
      `Using the config that the lake remembers. To use the one in this folder, add --config ${DEFAULT_CONFIG_FILE}.`,
    );
  }
  const fromFile = file === undefined ? undefined : await readConfig(file);
  options.check?.(fromFile ?? seen?.config ?? defaultConfig);
  const waiting = (): void => warn(`Waiting for another run that is writing to ${options.lake}.`);
  return withLock(root, waiting, async () => {
    const previous = await readManifest(lake);
    if (!previous && readdirSync(root).some((name) => ['logs', 'fragments', 'days', 'notices'].includes(name))) {
      throw new UsageError(`--lake: ${options.lake} holds other files and no lake.json. Name a new folder.`);
    }
    const key = localKey(root, !previous);
    const config = fromFile ?? (previous ? rememberedConfig(previous, new LakeKey(key)) : defaultConfig);
    if (previous && !fromFile) await warnIfEdited(root, previous, config);
    // Whatever a dead run left half-written.
    await rm(lake.scratch, { recursive: true, force: true });
    removeDeadSnapshots(root);
    const setup = { root, config, key, origin: file === undefined ? previous?.origin : relative(root, file) };
    const workers = new WorkerPool((options.threads ?? Math.min(availableParallelism(), DEFAULT_THREADS)) - 1, setup);
    let services: LocalServices | undefined;
    try {
      services = { ...(await openLocalServices(setup, options.chunkBytes)), workers };
      return await work({ services, root, previous });
    } finally {
      await workers.close();
      services?.duck.close();
      await rm(lake.scratch, { recursive: true, force: true });
    }
  });
}

/** Says what a changed config needs before it holds for what is already stored. */
export function adviseOnChange({ services, previous }: Writing, done: { rebuild?: boolean; again?: boolean }): void {
  if (!previous) return;
  const { rules, scans } = services.stamps;
  const feeds = Object.keys(scans).filter((feed) => (previous.stamps.scans[feed] ?? scans[feed]) !== scans[feed]);
  if (feeds.length > 0 && !done.again) {
    warn(
      `Settings that act on the raw lines have changed for ${feeds.join(', ')}. They apply to new files. ` +
        'To apply them to files that were read before, run carrel ingest --again on those.',
    );
  }
  const gone = Object.keys(previous.stamps.scans).filter((feed) => !(feed in scans));
  if (gone.length > 0) warn(goneFeedsWarning(gone));
  if (previous.stamps.rules !== rules && !done.rebuild) {
    warn(
      'The catalogue, duplicates, sessions, stop words or interests have changed. To apply them to every stored day, run carrel rebuild.',
    );
  }
}
