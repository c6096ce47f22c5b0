import { createHash, randomUUID } from 'node:crypto';
import type { Dirent } from 'node:fs';
import { mkdir, readdir, readFile, rename, rm, rmdir, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { codeOf } from '../base/errors.js';
import type { Document, Store, StoredObject } from './store.js';

async function unlessMissing<Result>(work: Promise<Result>): Promise<Result | undefined> {
  try {
    return await work;
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return undefined;
    throw error;
  }
}

/** A lake in a folder. It has one writer at a time, who holds the lock of `lock.ts`. */
export class FolderStore implements Store {
  /** The folder for files that are still being written. It is within the lake, so that they can be renamed into place. */
  readonly scratch: string;

  constructor(readonly root: string) {
    this.scratch = join(root, '.scratch');
  }

  async read(key: string): Promise<Document | undefined> {
    const body = await unlessMissing(readFile(join(this.root, key)));
    return body && { body, tag: createHash('sha256').update(body).digest('hex') };
  }

  async write(key: string, body: string | Buffer): Promise<void> {
    const draft = join(this.scratch, randomUUID());
    await mkdir(this.scratch, { recursive: true });
    await writeFile(draft, body);
    await this.upload(key, draft);
  }

  async replace(key: string, body: string, tag: string | undefined): Promise<boolean> {
    if ((await this.read(key))?.tag !== tag) return false;
    await this.write(key, body);
    return true;
  }

  async list(prefix: string): Promise<StoredObject[]> {
    const objects: StoredObject[] = [];
    for (const entry of await this.entries(prefix)) {
      const key = prefix + entry.name;
      if (entry.isDirectory()) objects.push(...(await this.list(`${key}/`)));
      else {
        const status = await unlessMissing(stat(join(this.root, key)));
        if (status) objects.push({ key, modified: status.mtime, bytes: status.size });
      }
    }
    return objects;
  }

  async folders(prefix: string): Promise<string[]> {
    return (await this.entries(prefix)).filter((entry) => entry.isDirectory()).map((entry) => entry.name);
  }

  async remove(keys: readonly string[]): Promise<void> {
    for (const key of keys) await rm(join(this.root, key), { force: true });
    // As in a bucket, a day's folder goes with its last file: `rmdir` fails while it has others. The folders that all days
    // share stay, since another thread may be about to write there.
    for (const folder of new Set(keys.map(dirname))) {
      if (folder.includes('/')) await rmdir(join(this.root, folder)).catch(() => {});
    }
  }

  async upload(key: string, path: string): Promise<void> {
    const target = join(this.root, key);
    await mkdir(dirname(target), { recursive: true });
    await rename(path, target);
  }

  async download(key: string): Promise<string | undefined> {
    const path = join(this.root, key);
    return (await unlessMissing(stat(path))) && path;
  }

  /** Lists a folder in order, without the hidden files that file managers and sync tools leave behind. */
  private async entries(prefix: string): Promise<Dirent[]> {
    const entries = (await unlessMissing(readdir(join(this.root, prefix), { withFileTypes: true }))) ?? [];
    return entries.filter((entry) => !entry.name.startsWith('.')).sort((a, b) => (a.name < b.name ? -1 : 1));
  }
}
