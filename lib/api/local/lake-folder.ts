import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { UsageError } from '../../base/errors.js';
import { type Manifest, readManifest } from '../../lake/manifest.js';
import { FolderStore } from '../../store/folder-store.js';

/** The folder in which a local lake is, or will be. */
export class LakeFolder {
  private readonly root: string;

  /** `name` is the path as the caller gave it, which messages repeat. */
  constructor(readonly name: string) {
    this.root = resolve(name);
  }

  store(): FolderStore {
    if (statSync(this.root, { throwIfNoEntry: false })?.isFile())
      throw new UsageError(`--lake: ${this.name} is a file, not a folder.`);
    return new FolderStore(this.root);
  }

  /** Throws `UsageError` if the lake is not there yet. */
  async existing(): Promise<{ store: FolderStore; manifest: Manifest }> {
    const store = this.store();
    const manifest = await readManifest(store);
    if (manifest) return { store, manifest };
    throw new UsageError(`There is no lake in ${this.name}. Run carrel ingest first, or name the lake with --lake.`);
  }
}
