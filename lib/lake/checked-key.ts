import { LakeKey } from './key.js';
import { checkKey, type Manifest } from './manifest.js';

/** The key of `secret`. Throws `UsageError` if the lake was made with another. */
export function checkedKey(secret: string, manifest: Manifest | undefined): LakeKey {
  const key = new LakeKey(secret);
  if (manifest) checkKey(manifest, key);
  return key;
}
