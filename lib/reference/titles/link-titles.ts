import type { ReferenceStore } from '../../lake/reference-store.js';
import { titleKeysTable } from '../../lake/title-tables.js';

/** Works out `title_keys` anew. Call it after each change to a table that names titles. */
export function linkTitles(references: ReferenceStore): Promise<void> {
  return references(titleKeysTable, async (present) => present);
}
