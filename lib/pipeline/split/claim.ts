import { isAuditLineage } from '../../lake/audit.js';
import {
  committedChunks,
  countLines,
  type Ledger,
  pendingNames,
  updateLedger,
  type Version,
  withNames,
} from '../../lake/ledger.js';
import { recordOf } from '../../lake/upload-record.js';
import type { RawLogs } from '../../log/raw-logs.js';
import { abandon, commit, isScanned, refusalOf, settleNames } from '../commit.js';
import { arrivalOf, type Upload } from '../messages.js';
import type { Services } from '../services.js';
import { type Content, VersionComparer } from './compare-versions.js';
import type { ChunkedLog } from './cut-chunks.js';
import { relativesIn } from './lineage.js';
import { newId } from './log-ids.js';
import type { LogOutcome, Receipt } from './receipt.js';

/**
 * Records a log's content in its ledger by one conditional write, and commits it too if all its chunks are scanned.
 * Returns `stale`, and writes nothing, if the ledger has changed in a way that means the log must be cut again.
 */
export async function claim(
  log: ChunkedLog,
  upload: Upload,
  raw: RawLogs,
  services: Services,
): Promise<Receipt | 'stale'> {
  const named = { [log.name]: arrivalOf(upload) };
  const outcome = await updateLedger(services.lake, log.job, async (ledger): Promise<LogOutcome | 'stale'> => {
    const known = ledger.versions.find(({ id }) => id === log.version);
    const addsNothing = known?.covered || known?.erased || (known?.committed && !upload.again);
    if (!addsNothing && isStale(log, ledger)) return 'stale';

    const content = {
      id: log.version,
      bytes: log.bytes,
      opening: log.opening,
      source: upload.source,
      entry: log.entry,
    };
    const version = known ?? (await addVersion(ledger, content, new VersionComparer(log, raw, services)));
    Object.assign(version, content);
    if (version.erased) {
      settleNames(version, named);
      return { state: 'erased' };
    }
    if (version.covered || (version.committed && !upload.again)) {
      settleNames(version, named);
      // Its days are asked for again, because whoever committed it may have died before asking.
      return { state: 'known', days: version.days };
    }

    // A reading that is under way is replaced, as it may be stuck. Its scans will find that out, and stop.
    const chunks = log.chunks.filter(({ start }) => start >= erasedBytesOf(version, ledger));
    const arrivals = withNames(pendingNames(version.pending), named);
    version.pending = { id: newId(), names: Object.keys(arrivals), arrivals, upload: recordOf(upload), chunks };
    if (!chunks.every(isScanned)) return { state: 'pending', reading: version.pending };

    const error = refusalOf(chunks, log.job);
    if (error) {
      abandon(ledger, version);
      return { state: 'failed', error };
    }
    const before = malformedIn(ledger);
    await commit(ledger, log.job.lineage, version, chunks, services);
    if (version.covered) return { state: 'known', days: version.days };
    const addedMalformed = isAuditLineage(log.job.lineage) ? 0 : malformedIn(ledger) - before;
    return { state: 'committed', days: version.days, addedMalformed };
  });
  return outcome === 'stale' ? outcome : { ...outcome, name: log.name, log };
}

/** Whether, since the log was cut, its ledger has gained a tombstone or lost a chunk that the log meant to share. */
function isStale(log: ChunkedLog, ledger: Ledger): boolean {
  const held = new Set(committedChunks(ledger).map(({ id }) => id));
  const newlyErased = relativesIn(ledger, log.opening).some(
    ({ erased, bytes }) => erased && !log.stops.includes(bytes),
  );
  return newlyErased || [...log.reused].some((id) => !held.has(id));
}

/** Adds a new content to the ledger, with what it extends and what extends it. `commit` settles what cannot be compared here. */
async function addVersion(
  ledger: Ledger,
  content: Content & { opening: string },
  comparer: VersionComparer,
): Promise<Version> {
  const version: Version = { ...content, names: {}, extends: [], days: [] };
  for (const other of relativesIn(ledger, content.opening).filter(({ covered }) => !covered)) {
    if (other.bytes < version.bytes) {
      if (await comparer.startsWith(version, other)) version.extends.push(other.id);
    } else if (other.bytes > version.bytes) {
      const isStart = await comparer.startsWith(other, version);
      if (other.erased) {
        if (isStart ?? comparer.mayStartErased(other, ledger)) version.erased = other.erased;
      } else if (isStart === undefined) version.mayStart = [...(version.mayStart ?? []), other.id];
      else if (isStart && other.committed) version.covered = other.id;
      else if (isStart) other.extends.push(version.id);
    }
  }
  ledger.versions.push(version);
  return version;
}

/** The offset at which a version's own lines start: after those of any erased log that it has grown from. */
function erasedBytesOf(version: Version, ledger: Ledger): number {
  return Math.max(
    0,
    ...ledger.versions.map(({ id, bytes, erased }) => (erased && version.extends.includes(id) ? bytes : 0)),
  );
}

function malformedIn(ledger: Ledger): number {
  return countLines(committedChunks(ledger)).malformed;
}
