import { BadFileError, UsageError } from '../../base/errors.js';
import { checkIsFile } from '../../reference/sheets/csv.js';
import type { Backend } from '../backend.js';
import { checkedDay } from '../checks.js';
import { type KindDefinition, kindNames, kinds, type Loaded, type LoadResult, type ReferenceKind } from './kinds.js';
import { type LoadOptions, type OwnOption, ownFlags } from './options.js';

export type { Loaded, LoadOptions, LoadResult, ReferenceKind };

const definitionOf = (kind: ReferenceKind): KindDefinition => kinds[kind];

function checkOptionsApply(kind: ReferenceKind, options: LoadOptions): void {
  for (const [option, flag] of Object.entries(ownFlags) as [OwnOption, string][]) {
    const takers = kindNames.filter((name) => definitionOf(name).options.includes(option));
    if (options[option] !== undefined && options[option] !== false && !takers.includes(kind))
      throw new UsageError(`${flag} applies only to ${new Intl.ListFormat('en').format(takers)}.`);
  }
}

export async function load<Kind extends ReferenceKind>(
  backend: Backend,
  kind: Kind,
  pathOrPaths: string | readonly string[],
  given: LoadOptions,
): Promise<Loaded<Kind>> {
  if (!Object.hasOwn(kinds, kind)) throw new UsageError(`Load one of ${kindNames.join(', ')}.`);
  const definition = definitionOf(kind);
  const options = { ...given, asOf: checkedDay('--as-of', given.asOf) };
  checkOptionsApply(kind, options);
  const paths = [pathOrPaths].flat();
  const [path] = paths;
  if (path === undefined) throw new UsageError('Give a file to load.');
  if (definition.files === 'one' && paths.length > 1)
    throw new UsageError(`load ${kind} takes one file, and was given ${paths.length}. Put their rows in one.`);
  for (const each of paths) checkIsFile(each);
  // Reference files may come before the first log.
  await backend.create();
  const loading =
    definition.files === 'one'
      ? (await definition.loader())(backend, path, options)
      : (await definition.loader())(backend, paths, options);
  return (loading as Promise<Loaded<Kind>>).catch((error: unknown) => {
    throw error instanceof BadFileError ? new BadFileError(`${error.message}\nNothing was loaded.`) : error;
  });
}
