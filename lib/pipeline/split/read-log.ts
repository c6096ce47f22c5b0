import { randomBytes } from 'node:crypto';
import { DAY } from '../../base/calendar.js';
import { RefusedLogError } from '../../base/errors.js';
import type { Feed } from '../../config/config.js';
import { type ChunkEntry, type ChunkResult, committedChunks, readLedger } from '../../lake/ledger.js';
import { type Bytes, Chunker, collect, PrefixHasher } from '../../log/chunks.js';
import { detectFormat } from '../../log/detect.js';
import { TOO_MANY_DAYS } from '../../log/limits.js';
import { foreignKind, type UnpackedLog } from '../../log/unpack.js';
import { formatRemedy, spansTooManyDays } from '../commit.js';
import type { Upload } from '../messages.js';
import type { ChunkJob } from '../scan/scan.js';
import type { Services } from '../services.js';

// Less than any whole line, so a log has its lineage from its first line on, and enough to hold most lines' time.
const LINEAGE_BYTES = 48;

/** Scans a new chunk at once and returns the result, or else puts it where a later scan will find it. It reads all of `bytes` or none. */
export type ChunkHandler = (job: ChunkJob, bytes: Bytes, log: UnpackedLog) => Promise<ChunkResult | undefined>;

/** A log that has been read to its end, and is not yet claimed. */
export interface ReadLog {
  readonly name: string;
  readonly entry: string | undefined;
  readonly packed: boolean;
  readonly job: Omit<ChunkJob, 'chunk'>;
  readonly version: string;
  readonly bytes: number;
  readonly chunks: readonly ChunkEntry[];
  /** The ids of the chunks that it shares with a committed version. */
  readonly reused: ReadonlySet<string>;
  /** The version id that its beginning would have, at the length of each version that was known. */
  readonly prefixes: ReadonlyMap<number, string>;
  /** The lengths of the erased versions. A chunk ends at each, so that what follows can be read without them. */
  readonly stops: readonly number[];
}

export function newId(): string {
  return randomBytes(8).toString('hex');
}

export function versionId(digest: string, services: Services): string {
  return services.key.id('content', digest);
}

export function nameOf(upload: Upload, log: UnpackedLog): string {
  return log.entry === undefined ? upload.name : `${upload.name}/${log.entry}`;
}

export function lineageOf(log: UnpackedLog, feed: string, services: Services): string {
  return services.key.id(`lineage ${feed}`, log.head.subarray(0, LINEAGE_BYTES));
}

/** The log's format. Throws `RefusedLogError` for what is plainly no log. */
export function formatOf(log: UnpackedLog, feed: Feed): string {
  const foreign = foreignKind(log.head);
  if (foreign) throw new RefusedLogError(foreign);
  const format = feed.format ?? detectFormat(log.head);
  if (format) return format;
  throw new RefusedLogError(
    `Its first lines have none of the usual layouts of an access log. ${formatRemedy(feed.name)}`,
  );
}

/** Cuts a log into chunks, and passes those that the lake does not yet hold to `handle`. */
export async function readLog(
  upload: Upload,
  log: UnpackedLog,
  { feed, format }: Pick<ChunkJob, 'feed' | 'format'>,
  handle: ChunkHandler,
  services: Services,
): Promise<ReadLog> {
  const lineage = lineageOf(log, feed, services);
  const job = { feed, lineage, format, notAfter: upload.uploaded.getTime() + 2 * DAY };
  const ledger = await readLedger(services.lake, lineage);
  const known = upload.again ? [] : committedChunks(ledger);
  const hasher = new PrefixHasher(
    services.key.derive('content'),
    ledger?.versions.map((version) => version.bytes) ?? [],
  );
  const stops = ledger?.versions.flatMap(({ erased, bytes }) => (erased ? bytes : [])) ?? [];
  const chunker = new Chunker(log.bytes, services.chunkBytes, hasher, stops);
  const digestSoFar = (): string => versionId(hasher.digest(), services);
  const chunks: ChunkEntry[] = [];
  const reused = new Set<string>();
  while (await chunker.hasMore()) {
    const start = hasher.bytes;
    const candidates = known.filter((chunk) => chunk.start === start);
    const stream = chunker.next();
    // A chunk that may be known is held until its hash tells. Any other streams through.
    const bytes = candidates.length > 0 ? await collect(stream) : stream;
    const same = candidates.find(({ digest }) => digest === digestSoFar());
    const id = same?.id ?? newId();
    const result = same ? same.result : await handle({ ...job, chunk: id }, bytes, log);
    if (result?.refusal) throw new RefusedLogError(result.refusal);
    while (!(await stream.next()).done);
    if (same) reused.add(id);
    chunks.push({ id, start, end: hasher.bytes, digest: digestSoFar(), result });
    if (chunks.length % 8 === 0 && spansTooManyDays(chunks)) throw new RefusedLogError(TOO_MANY_DAYS);
  }
  return {
    name: nameOf(upload, log),
    entry: log.entry,
    packed: log.packed,
    job,
    version: digestSoFar(),
    bytes: hasher.bytes,
    chunks,
    reused,
    stops,
    prefixes: new Map([...hasher.prefixes].map(([length, digest]) => [length, versionId(digest, services)])),
  };
}
