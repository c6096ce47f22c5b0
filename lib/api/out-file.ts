import { statSync } from 'node:fs';
import { mkdir, rename, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import { UsageError } from '../base/errors.js';

export function checkOutFile(path: string): void {
  if (path === '' || statSync(path, { throwIfNoEntry: false })?.isDirectory()) {
    throw new UsageError(`--out: "${path}" is a folder. Name a file.`);
  }
}

/** Has `write` make a draft, and then puts that at `path`. So a failure leaves an earlier file as it was. */
export async function replaceFile(path: string, write: (draft: string) => Promise<unknown>): Promise<void> {
  // Such as /dev/stdout, which must not be renamed over.
  if (statSync(path, { throwIfNoEntry: false })?.isFile() === false || path.startsWith('/dev/'))
    return void (await write(path));
  const draft = `${path}.${process.pid}.part`;
  await mkdir(dirname(path), { recursive: true });
  try {
    await write(draft);
    await rename(draft, path);
  } finally {
    await rm(draft, { force: true });
  }
}
