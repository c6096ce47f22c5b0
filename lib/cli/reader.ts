import { type Config, defaultConfig } from '../config/config.js';
import { LakeKey } from '../lake/key.js';
import { localKey } from '../lake/key-file.js';
import { checkKey, type Manifest, readManifest } from '../lake/manifest.js';
import type { QueryEngine } from '../query/engine.js';
import type { Store } from '../store/store.js';
import { type ViewSettings, viewSettings } from '../views/settings.js';
import { existingLake } from './existing-lake.js';
import { checkConfig, configFile, type LakeOptions, readConfig } from './options.js';

/** A local lake or a stack's, for a command that only reads. */
export interface Reader {
  readonly lake: Store;
  readonly engine: QueryEngine;
  /** What its views are made with. */
  settings(): ViewSettings;
  /** As the lake remembers it: without `exclude` and `campus`. */
  config(): Promise<Config>;
  /** The pseudonym key, which only a command that is given a reader's name needs. */
  key(): Promise<LakeKey>;
}

type Opened = Pick<Reader, 'lake' | 'engine' | 'settings'> & {
  readonly manifest: Manifest | undefined;
  secret(): Promise<string>;
};

export interface ReaderOptions extends LakeOptions {
  /** The views that will be read. A local lake makes no others. */
  readonly views?: readonly string[];
}

async function open(options: ReaderOptions): Promise<Opened> {
  if (options.stack !== undefined) {
    await checkConfig(options);
    const { openStack } = await import('./stack.js');
    const { lake, engine, key, output } = await openStack(options.stack);
    // Read even if nothing asks for it, so that a lake of a newer format is refused.
    const manifest = await readManifest(lake);
    return { lake, manifest, engine: engine(), settings: () => JSON.parse(output('viewSettings')), secret: key };
  }
  const { lake, manifest } = await existingLake(options.lake).catch(async (error: unknown) => {
    await checkConfig(options);
    throw error;
  });
  const file = configFile(options, lake.root, manifest);
  const { collectionFeeds } = viewSettings(manifest.config);
  // A local lake's views are made anew for each command, so a changed file holds at once.
  const settings = { ...viewSettings(file === undefined ? manifest.config : await readConfig(file)), collectionFeeds };
  const { openDuckEngine } = await import('../query/duckdb.js');
  const engine = await openDuckEngine(lake.root, { settings, only: options.views ?? [] });
  return { lake, manifest, engine, settings: () => settings, secret: async () => localKey(lake.root, false) };
}

/** Ctrl-C cancels a running query: Athena would go on without us, and charge for it. */
function cancellable(engine: QueryEngine): QueryEngine {
  return {
    dialect: engine.dialect,
    close: () => engine.close(),
    query(sql) {
      const cancel = new AbortController();
      const abort = (): void => cancel.abort();
      process.once('SIGINT', abort);
      return engine.query(sql, cancel.signal).finally(() => process.off('SIGINT', abort));
    },
  };
}

export async function withReader<Result>(
  options: ReaderOptions,
  work: (reader: Reader) => Promise<Result>,
): Promise<Result> {
  const { lake, manifest, engine, settings, secret } = await open(options);
  try {
    const config = async (): Promise<Config> => manifest?.config ?? defaultConfig;
    const key = async (): Promise<LakeKey> => {
      const found = new LakeKey(await secret());
      if (manifest) checkKey(manifest, found);
      return found;
    };
    return await work({ lake, engine: cancellable(engine), settings, config, key });
  } finally {
    await engine.close();
  }
}
