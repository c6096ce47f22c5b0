import { randomBytes } from 'node:crypto';
import type { LakeKey } from '../../lake/key.js';
import type { UnpackedLog } from '../../log/unpack.js';
import type { Upload } from '../messages.js';

// This is less than any whole line, so a log keeps its lineage as it grows, and enough to include most lines' time.
const LINEAGE_BYTES = 48;

/** The name that users know a log by: the upload's, followed by the entry's if it came in a zip. */
export function nameOf(upload: Upload, log: UnpackedLog): string {
  return log.entry === undefined ? upload.name : `${upload.name}/${log.entry}`;
}

/** The id that a log shares with every log of its feed that starts with the same bytes. It names their ledger. */
export function lineageOf(log: UnpackedLog, feed: string, key: LakeKey): string {
  return key.id(`lineage ${feed}`, log.head.subarray(0, LINEAGE_BYTES));
}

/** The id of a log's content, from the digest that a `PrefixHasher` gives for it. */
export function versionId(digest: string, key: LakeKey): string {
  return key.id('content', digest);
}

/** A random id for a chunk or a reading. */
export function newId(): string {
  return randomBytes(8).toString('hex');
}
