import { randomBytes } from 'node:crypto';
import type { LakeKey } from '../../lake/key.js';
import type { UnpackedLog } from '../../log/unpack.js';
import type { Upload } from '../messages.js';

/** The name that users know a log by: the upload's, followed by the entry's if it came in a zip. */
export function nameOf(upload: Upload, log: UnpackedLog): string {
  return log.entry === undefined ? upload.name : `${upload.name}/${log.entry}`;
}

/** The id of a log's content, from the digest that a `PrefixHasher` gives for it. */
export function versionId(digest: string, key: LakeKey): string {
  return key.id('content', digest);
}

/** A random id for a chunk or a reading. */
export function newId(): string {
  return randomBytes(8).toString('hex');
}
