import { auditLineage } from '../../lake/audit.js';
import type { LakeKey } from '../../lake/key.js';
import { type Ledger, readLedger, type Version } from '../../lake/ledger.js';
import { isAuditFormat } from '../../log/audit.js';
import { throughFirstDataLine } from '../../log/first-data-line.js';
import type { UnpackedLog } from '../../log/unpack.js';
import type { Services } from '../services.js';
import type { FormattedLog } from './log-format.js';

// Older lakes name a ledger by this many bytes, which unrelated logs share if they start with a long host name.
const OLDER_LINEAGE_BYTES = 48;

/** The id that a log shares with every log of its feed that is the same through its first line of data. */
export function openingOf({ head }: UnpackedLog, feed: string, key: LakeKey): string {
  return key.id(`opening ${feed}`, throughFirstDataLine(head));
}

export function olderLineageOf({ head }: UnpackedLog, feed: string, key: LakeKey): string {
  return key.id(`lineage ${feed}`, head.subarray(0, OLDER_LINEAGE_BYTES));
}

/** The ledger that a log belongs in, and its id. That is the log's opening, unless an older ledger may hold the log. */
export async function findLedger(
  log: FormattedLog,
  feed: string,
  { key, lake }: Services,
): Promise<{ opening: string; lineage: string; ledger: Ledger | undefined }> {
  const opening = openingOf(log, feed, key);
  if (log.formats.some(isAuditFormat)) {
    const lineage = auditLineage(opening);
    return { opening, lineage, ledger: await readLedger(lake, lineage) };
  }
  const olderLineage = olderLineageOf(log, feed, key);
  const [own, older] = await Promise.all([readLedger(lake, opening), readLedger(lake, olderLineage)]);
  return older && !own ? { opening, lineage: olderLineage, ledger: older } : { opening, lineage: opening, ledger: own };
}

/** The versions that a log with this opening may have grown from, or into. Older versions record no opening. */
export function relativesIn(ledger: Ledger | undefined, opening: string): Version[] {
  return ledger?.versions.filter((version) => (version.opening ?? opening) === opening) ?? [];
}
