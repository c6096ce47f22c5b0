import { type Holdings, holdingsOf } from '../../analysis/access/holdings.js';
import { aliasesOf } from '../../analysis/access/patron-aliases.js';
import { formerPseudonymsOf, sharedRowsWarning } from '../../lake/former-pseudonyms.js';
import { pseudonymsOf } from '../../lake/pseudonyms.js';
import type { Backend } from '../backend.js';

/** Answers a reader's access request. */
export async function exportUser(backend: Backend, name: string): Promise<Holdings> {
  const held = await backend.read(async ({ engine, store, listedFrom, key }) => {
    const lakeKey = await key();
    const former = formerPseudonymsOf(name, lakeKey);
    const named = pseudonymsOf(name, lakeKey);
    const holdings = await holdingsOf(
      [...named, ...(await aliasesOf(named, engine))],
      former,
      engine,
      store,
      listedFrom,
    );
    if (former.shared.some((each) => holdings.pseudonyms?.includes(each))) {
      backend.surroundings.warn(sharedRowsWarning('The export holds them all, so do not hand it over as it is.'));
    }
    return holdings;
  });
  if (held.scanned_lines?.length === 0 && held.audit_events?.length === 0) {
    backend.surroundings.warn('The lake holds no request of this user. Check that the name is spelled as in the log.');
  }
  return held;
}
