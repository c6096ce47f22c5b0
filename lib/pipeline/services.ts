import { Calendar } from '../base/calendar.js';
import type { Catalog } from '../catalog/catalog.js';
import type { Config } from '../config/config.js';
import { Duck } from '../duckdb/duck.js';
import { LakeKey } from '../lake/key.js';
import { remember, type Stamps } from '../lake/manifest.js';
import type { Publisher } from '../lake/publish.js';
import { DEFAULT_CHUNK_BYTES } from '../log/chunks.js';
import type { Store } from '../store/store.js';
import { type TermFinder, type TermJoiner, termFinder, termJoiner } from '../text/terms.js';
import { stampsOf } from './stamps.js';

export interface ServiceOptions {
  readonly config: Config;
  readonly catalog: Catalog;
  /** The secret behind the pseudonyms. */
  readonly key: string;
  readonly lake: Store;
  readonly publisher: Publisher;
  /** A folder for temporary files. */
  readonly scratch: string;
  /** How much memory DuckDB may use before it spills to `scratch`. */
  readonly memoryMb?: number;
  readonly chunkBytes?: number;
  /** The path of the config file, which the lake remembers. */
  readonly origin?: string;
  readonly now?: () => Date;
}

/** Everything that `split`, `scan` and `build` depend on. They cannot tell a local lake from a stack's. */
export interface Services {
  readonly config: Config;
  readonly catalog: Catalog;
  readonly calendar: Calendar;
  readonly termsOf: TermFinder;
  readonly termsText: TermJoiner;
  readonly key: LakeKey;
  readonly stamps: Stamps;
  readonly lake: Store;
  readonly publisher: Publisher;
  readonly duck: Duck;
  readonly scratch: string;
  readonly chunkBytes: number;
  now(): Date;
  /** On a stack, hears that a recent day has gained rows of `account_alerts`. */
  raiseAccountAlarm?(accounts: number): void;
}

const DEFAULT_MEMORY_MB = 400;

/** Opens the lake, or makes it. Throws `UsageError` if it has another key or time zone. */
export async function openServices(options: ServiceOptions): Promise<Services> {
  const { config, catalog, lake, publisher, scratch, origin } = options;
  const key = new LakeKey(options.key);
  const stamps = stampsOf(config, catalog, key);
  await remember(lake, key, { config, stamps, origin });
  return {
    config,
    catalog,
    calendar: new Calendar(config.timezone),
    termsOf: termFinder(config.stopWords),
    termsText: termJoiner(config.stopWords),
    key,
    stamps,
    lake,
    publisher,
    duck: await Duck.open(scratch, options.memoryMb ?? DEFAULT_MEMORY_MB),
    scratch,
    chunkBytes: options.chunkBytes ?? DEFAULT_CHUNK_BYTES,
    now: options.now ?? (() => new Date()),
  };
}
