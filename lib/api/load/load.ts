import { BadFileError, UsageError } from '../../base/errors.js';
import { checkIsFile } from '../../reference/sheets/csv.js';
import type { Backend } from '../backend.js';
import { checkedDay } from '../checks.js';
import { type LoadedItems, loadItems } from './items.js';
import type { LoadOptions } from './options.js';
import { type LoadedPatrons, loadPatrons } from './patrons.js';
import { type LoadedSubscriptions, loadSubscriptions } from './subscriptions.js';

export type { LoadOptions };

export type LoadResult = LoadedPatrons | LoadedSubscriptions | LoadedItems;
export type ReferenceKind = LoadResult['kind'];

export type Loaded<Kind extends ReferenceKind> = Extract<LoadResult, { kind: Kind }>;

type Loader<Kind extends ReferenceKind> = (
  backend: Backend,
  path: string,
  options: LoadOptions,
) => Promise<Loaded<Kind>>;

const loaders: { readonly [Kind in ReferenceKind]: Loader<Kind> } = {
  patrons: loadPatrons,
  subscriptions: loadSubscriptions,
  items: loadItems,
};

export async function load<Kind extends ReferenceKind>(
  backend: Backend,
  kind: Kind,
  path: string,
  options: LoadOptions,
): Promise<Loaded<Kind>> {
  if (!Object.hasOwn(loaders, kind)) throw new UsageError(`Load one of ${Object.keys(loaders).join(', ')}.`);
  const asOf = checkedDay('--as-of', options.asOf);
  if (asOf !== undefined && kind !== 'patrons') throw new UsageError('--as-of applies only to patrons.');
  if (options.userDomain !== undefined && kind !== 'patrons')
    throw new UsageError('--user-domain applies only to patrons.');
  checkIsFile(path);
  // Reference files may come before the first log.
  await backend.create();
  return loaders[kind](backend, path, { ...options, asOf }).catch((error: unknown) => {
    throw error instanceof BadFileError ? new BadFileError(`${error.message}\nNothing was loaded.`) : error;
  });
}
