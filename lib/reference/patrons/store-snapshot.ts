import type { Calendar } from '../../base/calendar.js';
import { readErasures } from '../../lake/erasures.js';
import { formerPseudonymsOf } from '../../lake/former-pseudonyms.js';
import type { LakeKey } from '../../lake/key.js';
import type { ReferenceStore } from '../../lake/reference-store.js';
import { patronsTable } from '../../lake/reference-tables.js';
import type { Store } from '../../store/store.js';
import { written } from '../changes.js';
import type { Patron } from './domains.js';
import { withoutDaysBefore, withSnapshot } from './snapshots.js';

export interface PatronTarget {
  readonly store: Store;
  readonly references: ReferenceStore;
  readonly key: LakeKey;
  readonly calendar: Calendar;
}

/** A patron, by pseudonyms. */
export interface StoredPatron extends Pick<Patron, 'values'> {
  readonly visitor: string;
  readonly alias: string | null;
}

/** Stores patrons as the snapshot of `asOf`, without those who were erased. Returns the others. */
export async function storeSnapshot(
  attributes: readonly string[],
  named: readonly Patron[],
  asOf: string | undefined,
  { store, references, key, calendar }: PatronTarget,
): Promise<StoredPatron[]> {
  const patrons = named.map(({ name, alias, erasedAs, values }) => ({
    visitor: key.pseudonym('user', name),
    alias: alias === undefined ? null : key.pseudonym('user', alias),
    erasedAs: erasedAs.flatMap((each) => [key.pseudonym('user', each), ...formerPseudonymsOf(each, key).own]),
    values,
  }));
  let kept = patrons;
  await references(patronsTable, async (present, workspace) => {
    const erasures = await readErasures(store);
    // Only a file that is dated after an erasure is known to be no copy of what was erased.
    kept = patrons.filter(({ erasedAs }) =>
      erasedAs.every((pseudonym) => {
        const until = erasures.visitors[pseudonym];
        return until === undefined || (asOf ?? '') > calendar.spanAt(Date.parse(until)).day;
      }),
    );
    const rows = kept.flatMap(({ visitor, alias, values }) =>
      attributes.flatMap((name, at) =>
        (values[at]?.length ? values[at] : [null]).map((value) => [visitor, alias, name, value]),
      ),
    );
    const dated = await workspace.connection.runAndReadAll(`FROM (${present}) WHERE as_of IS NOT NULL LIMIT 1`);
    const date = asOf ?? (dated.currentRowCount > 0 ? calendar.spanAt(Date.now()).day : null);
    const all = withSnapshot(present, await written(workspace, ['visitor', 'alias', 'attribute', 'value'], rows), date);
    return erasures.before === undefined ? all : withoutDaysBefore(all, erasures.before);
  });
  return kept;
}
