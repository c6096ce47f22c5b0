import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { UsageError } from '../base/errors.js';
import { type Manifest, readManifest } from '../lake/manifest.js';
import { FolderStore } from '../store/folder-store.js';

export function storeAt(path: string): FolderStore {
  if (statSync(path, { throwIfNoEntry: false })?.isFile())
    throw new UsageError(`--lake: ${path} is a file, not a folder.`);
  return new FolderStore(resolve(path));
}

/** A local lake that must be there already. */
export async function existingLake(path: string): Promise<{ lake: FolderStore; manifest: Manifest }> {
  const lake = storeAt(path);
  const manifest = await readManifest(lake);
  if (manifest) return { lake, manifest };
  throw new UsageError(`There is no lake in ${path}. Run carrel ingest first, or name the lake with --lake.`);
}
