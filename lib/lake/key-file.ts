import { randomBytes } from 'node:crypto';
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { UsageError } from '../base/errors.js';

/** The key file lies beside the lake and not in it, so that a copy of the lake does not carry the means to test names against it. */
export function keyPath(root: string): string {
  return `${resolve(root)}.key`;
}

/** A local lake's secret: `CARREL_KEY`, else its key file, which is made only for a lake that is new. */
export function localKey(root: string, isNew: boolean): string {
  const given = process.env.CARREL_KEY?.trim();
  if (given) return given;
  const path = keyPath(root);
  if (!existsSync(path)) {
    if (!isNew) {
      throw new UsageError(`This lake's pseudonym key is missing. Put it back as ${path}, or give it in CARREL_KEY.`);
    }
    writeFileSync(`${path}.new`, `${randomBytes(32).toString('hex')}\n`, { mode: 0o600, flush: true });
    renameSync(`${path}.new`, path);
  }
  const key = readFileSync(path, 'utf8').trim();
  if (key === '')
    throw new UsageError(`${path} is empty. Put the lake's key back, or delete the file if the lake is new.`);
  return key;
}
