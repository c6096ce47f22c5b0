import { mkdtemp, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { BadFileError, MissingLogError } from '../../base/errors.js';
import {
  committedChunks,
  countLines,
  type Ledger,
  pendingNames,
  type Reading,
  updateLedger,
  type Version,
  withNames,
} from '../../lake/ledger.js';
import { recordOf } from '../../lake/upload-record.js';
import { PrefixHasher } from '../../log/chunks.js';
import type { RawLogs } from '../../log/raw-logs.js';
import { type UnpackedLog, unpack } from '../../log/unpack.js';
import { abandon, commit, isScanned, refusalOf, settleNames } from '../commit.js';
import { arrivalOf, type Upload } from '../messages.js';
import type { Services } from '../services.js';
import { lineageOf, newId, type ReadLog, versionId } from './read-log.js';

/** What became of a log that was claimed. `days` must be built. */
export type Claim =
  | { readonly state: 'known'; readonly days: readonly string[] }
  | { readonly state: 'committed'; readonly days: readonly string[]; readonly addedMalformed: number }
  | { readonly state: 'pending'; readonly reading: Reading }
  | { readonly state: 'failed'; readonly error: string }
  | { readonly state: 'erased' }
  /** The ledger has lost a chunk that it meant to share, or has a new tombstone, so it must be read once more. */
  | { readonly state: 'stale' };

/** The logs of an upload, with a folder for its copy that is gone afterwards. */
export async function* logsIn(
  raw: RawLogs,
  upload: Pick<Upload, 'source' | 'bytes'>,
  services: Services,
): AsyncGenerator<UnpackedLog> {
  const folder = await mkdtemp(join(services.scratch, 'upload-'));
  try {
    yield* unpack(raw, upload, folder);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

type Content = Pick<Version, 'id' | 'bytes' | 'source' | 'entry'>;

/** Compares the contents of a lineage, where the hashes that were noted on the way do not settle it. */
class Prefixes {
  constructor(
    private readonly log: ReadLog,
    private readonly raw: RawLogs,
    private readonly services: Services,
  ) {}

  /** Whether `longer` starts with `shorter`. `undefined` if it would have to be read again for that, and is gone. */
  async startsWith(longer: Content, shorter: Content): Promise<boolean | undefined> {
    const noted = longer.id === this.log.version ? this.log.prefixes.get(shorter.bytes) : undefined;
    const prefix = noted ?? (await this.reread(longer, shorter.bytes));
    return prefix === undefined ? undefined : prefix === shorter.id;
  }

  private async reread(content: Content, bytes: number): Promise<string | undefined> {
    const { raw, services } = this;
    const { feed, lineage } = this.log.job;
    const hasher = new PrefixHasher(services.key.derive('content'), [bytes]);
    try {
      for await (const log of logsIn(raw, content, services)) {
        if (log.entry !== content.entry) continue;
        // Its path has been used again, for another log.
        if (lineageOf(log, feed, services) !== lineage) break;
        for await (const part of log.bytes) {
          hasher.update(part);
          if (hasher.bytes >= bytes) break;
        }
        break;
      }
    } catch (error) {
      if (!(error instanceof MissingLogError || error instanceof BadFileError)) throw error;
    }
    const digest = hasher.prefixes.get(bytes);
    return digest && versionId(digest, services);
  }
}

/** Adds a new content to the ledger, with what it extends and what extends it. Logs that cannot be compared count as separate. */
async function enter(ledger: Ledger, content: Content, prefixes: Prefixes): Promise<Version> {
  const version: Version = { ...content, names: {}, extends: [], days: [] };
  for (const other of ledger.versions.filter(({ covered }) => !covered)) {
    if (other.bytes < version.bytes) {
      if (await prefixes.startsWith(version, other)) version.extends.push(other.id);
    } else if (other.bytes > version.bytes) {
      const isStart = await prefixes.startsWith(other, version);
      // But a doubt must not bring back what was erased.
      if (other.erased && isStart !== false) version.erased = other.erased;
      else if (isStart && other.committed) version.covered = other.id;
      else if (isStart) other.extends.push(version.id);
    }
  }
  ledger.versions.push(version);
  return version;
}

/** Where a version's own lines start: after those of any erased log that it has grown from. */
function erasedBytesOf(version: Version, ledger: Ledger): number {
  return Math.max(
    0,
    ...ledger.versions.map(({ id, bytes, erased }) => (erased && version.extends.includes(id) ? bytes : 0)),
  );
}

function malformedIn(ledger: Ledger): number {
  return countLines(committedChunks(ledger)).malformed;
}

/** Claims a log's content by one conditional write, and commits it too if all its chunks are scanned. */
export function claim(log: ReadLog, upload: Upload, raw: RawLogs, services: Services): Promise<Claim> {
  const named = { [log.name]: arrivalOf(upload) };
  return updateLedger(services.lake, log.job, async (ledger): Promise<Claim> => {
    const known = ledger.versions.find(({ id }) => id === log.version);
    if (!known?.covered && !known?.erased && !(known?.committed && !upload.again)) {
      const held = new Set(committedChunks(ledger).map(({ id }) => id));
      const newlyErased = ledger.versions.some(({ erased, bytes }) => erased && !log.stops.includes(bytes));
      if (newlyErased || [...log.reused].some((id) => !held.has(id))) return { state: 'stale' };
    }
    const content = { id: log.version, bytes: log.bytes, source: upload.source, entry: log.entry };
    const version = known ?? (await enter(ledger, content, new Prefixes(log, raw, services)));
    Object.assign(version, content);
    const chunks = log.chunks.filter(({ start }) => start >= erasedBytesOf(version, ledger));
    if (version.erased) {
      settleNames(version, named);
      return { state: 'erased' };
    }
    if (version.covered || (version.committed && !upload.again)) {
      settleNames(version, named);
      // Whoever committed it may have died before asking for its days.
      return { state: 'known', days: version.days };
    }
    // A reading that is under way is replaced, as it may be stuck. Its scans will find that out, and stop.
    const arrivals = withNames(pendingNames(version.pending), named);
    version.pending = { id: newId(), names: Object.keys(arrivals), arrivals, upload: recordOf(upload), chunks };
    if (!chunks.every(isScanned)) return { state: 'pending', reading: version.pending };
    const error = refusalOf(chunks, ledger.feed);
    if (error) {
      abandon(ledger, version);
      return { state: 'failed', error };
    }
    const before = malformedIn(ledger);
    commit(ledger, version, chunks, services);
    return { state: 'committed', days: version.days, addedMalformed: malformedIn(ledger) - before };
  });
}
