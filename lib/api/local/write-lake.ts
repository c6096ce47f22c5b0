import { existsSync, readdirSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { relative, resolve } from 'node:path';
import { UsageError } from '../../base/errors.js';
import { type Config, defaultConfig } from '../../config/config.js';
import { awaitsRebuild } from '../../lake/build-version.js';
import { readAllDays } from '../../lake/days.js';
import { LakeKey } from '../../lake/key.js';
import { localKey } from '../../lake/key-file.js';
import { type Manifest, readManifest, rememberedConfig } from '../../lake/manifest.js';
import { notePlace } from '../../lake/place.js';
import { removeDeadSnapshots } from '../../lake/snapshot.js';
import { type LocalServices, openLocalServices } from '../../pipeline/local/local-services.js';
import { WorkerPool } from '../../pipeline/local/worker-pool.js';
import { withLock } from '../../store/lock.js';
import type { Surroundings } from '../backend.js';
import { adviseOnChange, upgradeWarning } from '../config-changes.js';
import { DEFAULT_CONFIG_FILE } from '../config-files.js';
import type { LakeFolder } from './lake-folder.js';

// Each thread takes memory of its own, so more are left for the user to ask for.
const DEFAULT_THREADS = 2;

/** A local lake whose lock this process holds. */
export interface LockedLake {
  readonly services: LocalServices;
  readonly root: string;
  /** Warns of what a changed config still needs, beyond what this run has `done`. */
  advise(done: { readonly rebuild?: boolean; readonly again?: boolean }): void;
}

export interface WriteOptions {
  readonly chunkBytes?: number;
  readonly threads?: number;
  /** Throws if the work cannot be done under this config. It is called before the lake is made or changed. */
  readonly check?: (config: Config) => void;
}

async function warnIfEdited(
  root: string,
  { origin }: Manifest,
  remembered: Config,
  { configs, warn }: Surroundings,
): Promise<void> {
  const path = origin === undefined ? undefined : relative('.', resolve(root, origin));
  if (path === undefined || !existsSync(path)) return;
  const current = await configs.read(path).catch(() => undefined);
  if (JSON.stringify(current) === JSON.stringify(remembered)) return;
  warn(`${path} has changed since the lake last used it. To apply it, add --config ${path}.`);
}

/** Runs `work` as the only writer of a local lake, which is made if it is new. */
export async function writeLake<Result>(
  folder: LakeFolder,
  surroundings: Surroundings,
  options: WriteOptions,
  work: (lake: LockedLake) => Promise<Result>,
): Promise<Result> {
  const { configs, warn } = surroundings;
  const store = folder.store();
  const { root } = store;
  const seen = await readManifest(store);
  const file = configs.fileFor(root, seen);
  if (file === undefined && existsSync(DEFAULT_CONFIG_FILE)) {
    warn(
      `Using the config that the lake remembers. To use the one in this folder, add --config ${DEFAULT_CONFIG_FILE}.`,
    );
  }
  const fromFile = file === undefined ? undefined : await configs.read(file);
  options.check?.(fromFile ?? seen?.config ?? defaultConfig);
  const waiting = (): void => warn(`Waiting for another run that is writing to ${folder.name}.`);
  return withLock(root, waiting, async () => {
    const previous = await readManifest(store);
    if (!previous && readdirSync(root).some((name) => ['logs', 'fragments', 'days', 'notices'].includes(name))) {
      throw new UsageError(`--lake: ${folder.name} holds other files and no lake.json. Name a new folder.`);
    }
    const key = localKey(root, !previous);
    const applied = file === undefined ? undefined : await configs.forWriting(file, root, previous);
    const config = applied ?? (previous ? rememberedConfig(previous, new LakeKey(key)) : defaultConfig);
    if (previous && !fromFile) await warnIfEdited(root, previous, config, surroundings);
    // A run that died may have left half-written files, and links that hold erased rows.
    await rm(store.scratch, { recursive: true, force: true });
    removeDeadSnapshots(root);
    const setup = { root, config, key, origin: file === undefined ? previous?.origin : relative(root, file) };
    const workers = new WorkerPool((options.threads ?? Math.min(availableParallelism(), DEFAULT_THREADS)) - 1, setup);
    let services: LocalServices | undefined;
    try {
      services = { ...(await openLocalServices(setup, options.chunkBytes)), workers };
      // From now on the file that was applied as it stands is the lake's own.
      if (!previous || (fromFile && applied === fromFile)) notePlace(root);
      const { stamps } = services;
      const result = await work({
        services,
        root,
        advise: (done) => adviseOnChange(previous?.stamps, stamps, done, warn),
      });
      // Only the first write after an upgrade says this. From then on `status` does.
      if (previous && previous.stamps.build !== stamps.build) {
        const { length } = (await readAllDays(store)).filter(awaitsRebuild);
        if (length > 0) warn(upgradeWarning(length, { onStack: false }));
      }
      return result;
    } finally {
      await workers.close();
      services?.duck.close();
      await rm(store.scratch, { recursive: true, force: true });
    }
  });
}
