import { BadFileError, UsageError } from '../base/errors.js';
import { readManifest } from '../lake/manifest.js';
import { checkIsFile } from '../reference/sheets/csv.js';
import { storeAt } from './existing-lake.js';
import { loadItems } from './load-items.js';
import { loadPatrons } from './load-patrons.js';
import { loadSubscriptions } from './load-subscriptions.js';
import type { LakeOptions } from './options.js';
import { warn } from './terminal.js';

export interface LoadOptions extends LakeOptions {
  readonly asOf?: string;
}

const loaders = { patrons: loadPatrons, subscriptions: loadSubscriptions, items: loadItems };

/** Reference files may come before the first log. */
async function makeLakeIfNew(options: LakeOptions): Promise<void> {
  if (options.stack !== undefined || (await readManifest(storeAt(options.lake)))) return;
  const { writeLake } = await import('./local.js');
  const { timezone } = await writeLake(options, async ({ services }) => services.config);
  warn(`There was no lake in ${options.lake}, so one was made. Its time zone is ${timezone}, which cannot be changed.`);
}

export async function loadCommand(kind: keyof typeof loaders, path: string, options: LoadOptions): Promise<number> {
  if (options.asOf !== undefined && kind !== 'patrons') throw new UsageError('--as-of applies only to patrons.');
  checkIsFile(path);
  await makeLakeIfNew(options);
  await loaders[kind](path, options).catch((error: unknown) => {
    throw error instanceof BadFileError ? new BadFileError(`${error.message}\nNothing was loaded.`) : error;
  });
  return 0;
}
