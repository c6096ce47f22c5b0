import { DAY } from '../../base/calendar.js';
import { RefusedLogError } from '../../base/errors.js';
import type { ChunkEntry, ChunkResult } from '../../lake/ledger.js';
import { isAuditFormat } from '../../log/audit.js';
import { type Bytes, Chunker, collect, PrefixHasher } from '../../log/chunks.js';
import { firstTimeOf } from '../../log/first-time.js';
import { TOO_MANY_DAYS } from '../../log/limits.js';
import { FieldsInForce } from '../../log/records/fields-in-force.js';
import { isFieldsLine } from '../../log/records/readers.js';
import type { UnpackedLog } from '../../log/unpack.js';
import { spansTooManyDays } from '../commit.js';
import { logCalendarOf } from '../log-calendar.js';
import type { ChunkJob, Upload } from '../messages.js';
import type { Services } from '../services.js';
import { findLedger, relativesIn } from './lineage.js';
import type { FormattedLog } from './log-format.js';
import { nameOf, newId, versionId } from './log-ids.js';

/** Where `split` hands its chunks on to be scanned: this thread, a worker thread, or a later Lambda function. */
export interface ChunkSink {
  /** Takes a chunk that is new to the lake, and returns its result if it was scanned at once. It reads all of `bytes` or none. */
  take(job: ChunkJob, bytes: Bytes, log: UnpackedLog): Promise<ChunkResult | undefined>;
  /** Follows an upload's last chunk, and precedes its first claim. Returns the results that came late, by chunk id. */
  finish(): Promise<ReadonlyMap<string, ChunkResult>>;
}

/** A log that has been read to its end and cut into chunks. */
export interface ChunkedLog {
  readonly name: string;
  /** Its name within a zip. */
  readonly entry: string | undefined;
  /** Whether it came compressed, so that a chunk cannot be read again as a range of the upload. */
  readonly packed: boolean;
  /** What the scans of all its chunks have in common. */
  readonly job: Omit<ChunkJob, 'chunk'>;
  /** By chunk id, the format of each chunk of a W3C log that comes after a change of its fields. */
  readonly chunkFormats: ReadonlyMap<string, string>;
  /** The id of its start, through its first line of data. */
  readonly opening: string;
  /** The time of its first line. It is read only for an access log that has a ledger already. */
  readonly firstTime: number | undefined;
  /** The id of its whole content. */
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

/** Cuts a log into chunks at line ends, and hands those that the lake does not yet hold to `sink`. */
export async function cutIntoChunks(
  upload: Upload,
  log: FormattedLog,
  feed: string,
  sink: ChunkSink,
  services: Services,
): Promise<ChunkedLog> {
  const { key, chunkBytes } = services;
  const { opening, lineage, ledger } = await findLedger(log, feed, services);
  const [format = '', ...otherFormats] = log.formats;
  const fields = isFieldsLine(format) ? new FieldsInForce(format) : undefined;
  const chunkFormats = new Map<string, string>();
  const job = {
    feed,
    lineage,
    format,
    ...(otherFormats.length > 0 && { otherFormats }),
    notAfter: upload.uploaded.getTime() + 2 * DAY,
  };
  const relatives = relativesIn(ledger, opening);
  const known = upload.again ? [] : relatives.flatMap(({ committed }) => committed ?? []);
  const hasher = new PrefixHasher(
    key.derive('content'),
    relatives.map((version) => version.bytes),
  );
  const stops = relatives.flatMap(({ erased, bytes }) => (erased ? bytes : []));
  const chunker = new Chunker(log.bytes, chunkBytes, hasher, stops);
  const digestSoFar = (): string => versionId(hasher.digest(), key);
  const chunks: ChunkEntry[] = [];
  const reused = new Set<string>();
  while (await chunker.hasMore()) {
    const start = hasher.bytes;
    const candidates = known.filter((chunk) => chunk.start === start);
    const ownFormat = fields?.line ?? format;
    const stream = fields ? fields.watching(chunker.next()) : chunker.next();
    // A chunk that the lake may hold is kept in memory until its hash shows whether it does. Any other streams through.
    const bytes = candidates.length > 0 ? await collect(stream) : stream;
    const same = candidates.find(({ digest }) => digest === digestSoFar());
    const id = same?.id ?? newId();
    if (ownFormat !== format) chunkFormats.set(id, ownFormat);
    const result = same ? same.result : await sink.take({ ...job, format: ownFormat, chunk: id }, bytes, log);
    if (result?.refusal) throw new RefusedLogError(result.refusal);
    // The hasher must see the chunk's bytes even if the sink did not read them.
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
    chunkFormats,
    opening,
    firstTime:
      ledger && !isAuditFormat(format) ? firstTimeOf(log.head, log.formats, logCalendarOf(feed, services)) : undefined,
    version: digestSoFar(),
    bytes: hasher.bytes,
    chunks,
    reused,
    stops,
    prefixes: new Map([...hasher.prefixes].map(([length, digest]) => [length, versionId(digest, key)])),
  };
}

/** Adds the results that came after the log was cut. `results` is keyed by chunk id. */
export function withResults(log: ChunkedLog, results: ReadonlyMap<string, ChunkResult>): ChunkedLog {
  return { ...log, chunks: log.chunks.map((chunk) => ({ ...chunk, result: chunk.result ?? results.get(chunk.id) })) };
}
