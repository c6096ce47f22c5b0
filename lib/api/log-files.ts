import { readdirSync, realpathSync, type Stats, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { UsageError } from '../base/errors.js';
import { isClutter } from '../log/unpack.js';
import { chosenFeed } from './checks.js';
import type { Warn } from './options.js';

export interface LocalFile {
  readonly path: string;
  /** Its path below the folder that was given, or its base name if it was given itself. */
  readonly name: string;
  readonly bytes: number;
  /** When it was last written, in milliseconds. */
  readonly modified: number | undefined;
  /** The name of the folder that was given, or that it lies in if it was given itself. */
  readonly folder: string;
  readonly givenItself: boolean;
}

function sizeAndTime(status: Stats | undefined): Pick<LocalFile, 'bytes' | 'modified'> {
  return { bytes: status?.size ?? 0, modified: status?.mtime.getTime() };
}

function* walk(
  folder: string,
  above: readonly string[],
  skip: ReadonlySet<string>,
): Generator<[name: string, status: Stats | undefined]> {
  const real = realpathSync(folder);
  if (above.includes(real)) return;
  for (const name of readdirSync(folder).sort()) {
    const path = join(folder, name);
    if (name.startsWith('.') || name === '__MACOSX' || isClutter(name) || skip.has(path)) continue;
    const status = statSync(path, { throwIfNoEntry: false });
    if (status?.isDirectory()) {
      for (const [below, found] of walk(path, [...above, real], skip)) yield [`${name}/${below}`, found];
    }
    // A broken link is listed, so that it fails by name.
    else if (!status || status.isFile()) yield [name, status];
  }
}

/** The files that `paths` name. Within a folder, hidden files and `ownFiles` (the lake, its key, the config) are passed over. */
export function findFiles(paths: readonly string[], ownFiles: readonly string[]): LocalFile[] {
  const skip = new Set(ownFiles.map((path) => resolve(path)));
  return paths.flatMap((given): LocalFile[] => {
    const path = resolve(given);
    const status = statSync(path, { throwIfNoEntry: false });
    if (!status) throw new UsageError(`${given}: there is no such file or folder.`);
    if (status.isFile())
      return [
        { path, name: basename(path), ...sizeAndTime(status), folder: basename(dirname(path)), givenItself: true },
      ];
    if (!status.isDirectory())
      throw new UsageError(`${given}: it is not a file or a folder. Save the log to a file first.`);
    const folder = basename(path);
    return [...walk(path, [], skip)].map(([name, found]) => ({
      path: join(path, name),
      name,
      ...sizeAndTime(found),
      folder,
      givenItself: false,
    }));
  });
}

/** A file that is named itself belongs to the feed of the folder that it lies in, as it would in the bucket. */
export function feedChooser(
  feeds: readonly string[],
  wanted: string | undefined,
  warn: Warn,
): (file: LocalFile) => string | undefined {
  const chosen = wanted === undefined ? undefined : chosenFeed(feeds, wanted);
  const named = (folder: string | undefined): string | undefined =>
    feeds.find((name) => name.toLowerCase() === folder?.toLowerCase());
  const warned = new Set<string>();
  return ({ name, folder, givenItself }) => {
    const own = named(folder);
    if (chosen !== undefined || givenItself) return chosen ?? own;
    if (own !== undefined && own !== feeds[0] && !named(name.split('/')[0]) && !warned.has(own)) {
      warned.add(own);
      warn(`Files directly in ${folder} go to the first feed, ${feeds[0]}. For feed ${own}, add --feed ${own}.`);
    }
    return undefined;
  };
}
