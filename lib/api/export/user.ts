import { type Holdings, holdingsOf } from '../../analysis/holdings.js';
import { pseudonymsOf } from '../../lake/pseudonyms.js';
import type { Backend } from '../backend.js';

/** Answers a reader's access request. */
export async function exportUser(backend: Backend, name: string): Promise<Holdings> {
  const held = await backend.read(async ({ engine, store, listedFrom, key }) =>
    holdingsOf(pseudonymsOf(name, await key()), engine, store, listedFrom),
  );
  if (held.scanned_lines?.length === 0) {
    backend.surroundings.warn('The lake holds no request of this user. Check that the name is spelled as in the log.');
  }
  return held;
}
