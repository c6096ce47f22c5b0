import type { Calendar } from '../../base/calendar.js';
import { readErasures } from '../../lake/erasures.js';
import { formerPseudonymsOf } from '../../lake/former-pseudonyms.js';
import type { LakeKey } from '../../lake/key.js';
import type { ReferenceStore } from '../../lake/reference-store.js';
import { patronsTable } from '../../lake/reference-tables.js';
import type { Store } from '../../store/store.js';
import { written } from '../changes.js';
import type { PatronFile } from './patrons.js';
import { withoutDaysBefore, withSnapshot } from './snapshots.js';

export interface PatronTarget {
  readonly store: Store;
  readonly references: ReferenceStore;
  readonly key: LakeKey;
  readonly calendar: Calendar;
}

/** Stores a patron file as the snapshot of `asOf`, without the users who were erased. Returns the others' pseudonyms. */
export async function storeSnapshot(
  { attributes, users }: PatronFile,
  asOf: string | undefined,
  { store, references, key, calendar }: PatronTarget,
): Promise<string[]> {
  const patrons = [...users].map(([user, values]) => ({
    visitor: key.pseudonym('user', user),
    former: formerPseudonymsOf(user, key).own,
    values,
  }));
  let kept = patrons;
  await references(patronsTable, async (present, workspace) => {
    const erasures = await readErasures(store);
    // Only a file that is dated after an erasure is known to be no copy of what was erased.
    kept = patrons.filter(({ visitor, former }) =>
      [visitor, ...former].every((pseudonym) => {
        const until = erasures.visitors[pseudonym];
        return until === undefined || (asOf ?? '') > calendar.spanAt(Date.parse(until)).day;
      }),
    );
    const rows = kept.flatMap(({ visitor, values }) =>
      attributes.map((name, at) => [visitor, name, values[at] ?? null]),
    );
    const dated = await workspace.connection.runAndReadAll(`FROM (${present}) WHERE as_of IS NOT NULL LIMIT 1`);
    const date = asOf ?? (dated.currentRowCount > 0 ? calendar.spanAt(Date.now()).day : null);
    const all = withSnapshot(present, await written(workspace, ['visitor', 'attribute', 'value'], rows), date);
    return erasures.before === undefined ? all : withoutDaysBefore(all, erasures.before);
  });
  return kept.map(({ visitor }) => visitor);
}
