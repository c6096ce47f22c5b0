import { readJson, readJsonBelow, updateJson } from '../store/json.js';
import type { Store } from '../store/store.js';
import type { Signs } from './doubts/signs.js';
import { layout } from './layout.js';
import type { ScanStamp } from './scan-stamps.js';
import type { UploadRecord } from './upload-record.js';

export const MAX_LISTED_LINES = 100;

export interface MalformedLine {
  /** Counted from 1 within its chunk. */
  readonly line: number;
  readonly reason: string;
}

/** One day's part of a chunk, with the times of its first and last line. */
export interface FragmentSpan {
  readonly day: string;
  readonly first: number;
  readonly last: number;
  readonly lines: number;
}

/** What `scan` found in one chunk, and under which settings. */
export interface ChunkResult extends ScanStamp {
  /** The number of lines that are not blank. */
  readonly lines: number;
  /** The number of all lines, blank ones included, from which the next chunk's lines are numbered. */
  readonly height: number;
  readonly malformed: number;
  /** The first of the malformed lines, each with its reason. */
  readonly listed: readonly MalformedLine[];
  readonly fragments: readonly FragmentSpan[];
  /** The first offset from UTC other than 0 that a line gave, in milliseconds. */
  readonly offset?: number;
  /** What shows whether the log was misread. Chunks that an earlier release scanned lack it. */
  readonly signs?: Signs;
  /** Why the scan gave up, which fails the log. */
  readonly refusal?: string;
}

/** The bytes of an unpacked log from `start` to `end`, which are whole lines. It has a `result` once it is scanned. */
export interface ChunkEntry {
  /** The id names the chunk's fragments. One that a ledger has dropped never comes back, so its fragments can be deleted. */
  readonly id: string;
  readonly start: number;
  readonly end: number;
  /** The keyed hash of the log up to `end`. */
  readonly digest: string;
  readonly result?: ChunkResult;
}

export interface ScannedChunk extends ChunkEntry {
  readonly result: ChunkResult;
}

/** A pass over a log that is not yet committed. */
export interface Reading {
  readonly id: string;
  readonly names: readonly string[];
  /** When the last upload under each of the names arrived. */
  readonly arrivals?: Readonly<Record<string, string>>;
  readonly upload: UploadRecord;
  readonly chunks: readonly ChunkEntry[];
}

/** One exact content of a log, under however many names it came. A log that has grown is a new version. */
export interface Version {
  /** The keyed hash of the content. */
  readonly id: string;
  readonly bytes: number;
  /** The keyed hash of its start, through its first line of data. Older lakes lack it. */
  readonly opening?: string;
  /** Where its last upload can be read again, for as long as that is kept. */
  source: string;
  /** Its name within `source`, if that is a zip. */
  entry?: string;
  /** When the last upload of this content arrived, under each name. */
  names: Record<string, string>;
  /** The versions that are its beginning. */
  extends: string[];
  /** Longer versions whose raw logs were gone when this one came, so that it could not be compared with them. */
  mayStart?: string[];
  /** The committed version that extends this one, and so holds all its lines. */
  covered?: string;
  /** When it was erased. It stays as a tombstone, so that these bytes add no line however they come again. */
  erased?: string;
  /** The chunks whose lines count. `build` reads no others. */
  committed?: readonly ScannedChunk[];
  /** The reading whose chunks are still being scanned. */
  pending?: Reading;
  /** The days that must be built after its commit, or after that of a version that it replaced. */
  days: string[];
}

/**
 * All the logs of a feed that have the same first line of data: a log, and what it grew into. They share one document,
 * so that one conditional write commits a version and retires those that it extends.
 */
export interface Ledger {
  readonly feed: string;
  versions: Version[];
}

const keyOf = (lineage: string): string => `${layout.logs}${lineage}.json`;

export function readLedger(lake: Store, lineage: string): Promise<Ledger | undefined> {
  return readJson<Ledger>(lake, keyOf(lineage));
}

/** Every ledger, by its lineage. */
export async function readAllLedgers(lake: Store): Promise<Map<string, Ledger>> {
  const ledgers = await readJsonBelow<Ledger>(lake, layout.logs);
  return new Map([...ledgers].map(([key, ledger]) => [key.slice(layout.logs.length, -'.json'.length), ledger]));
}

/** Lets `change` edit a ledger, and saves it by one conditional write. `change` runs again if another writer came first. */
export function updateLedger<Result>(
  lake: Store,
  { lineage, feed }: { readonly lineage: string; readonly feed: string },
  change: (ledger: Ledger) => Result | Promise<Result>,
): Promise<Result> {
  return updateJson(lake, keyOf(lineage), (): Ledger => ({ feed, versions: [] }), change);
}

/** The names that wait for a reading, each with the time of its last upload. */
export function pendingNames(reading: Reading | undefined): Record<string, string> {
  return Object.fromEntries(reading?.names.map((name) => [name, reading.arrivals?.[name] ?? '']) ?? []);
}

/** Merges two records of names and arrival times. A name that is in both keeps its later time. */
export function withNames(known: Record<string, string>, more: Record<string, string>): Record<string, string> {
  const names = new Map(Object.entries(known));
  for (const [name, at] of Object.entries(more)) if (at >= (names.get(name) ?? '')) names.set(name, at);
  return Object.fromEntries(names);
}

export function committedChunks(ledger: Ledger | undefined): ScannedChunk[] {
  return ledger?.versions.flatMap((version) => version.committed ?? []) ?? [];
}

export interface LineCounts {
  readonly lines: number;
  readonly malformed: number;
  /** The first hundred malformed lines, numbered within the file. */
  readonly listed: readonly MalformedLine[];
}

/** Adds up the results of a log's chunks, which must be in the log's order. */
export function countLines(chunks: readonly ScannedChunk[]): LineCounts {
  const listed: MalformedLine[] = [];
  let [lines, malformed, above] = [0, 0, 0];
  for (const { result } of chunks) {
    for (const { line, reason } of result.listed.slice(0, MAX_LISTED_LINES - listed.length)) {
      listed.push({ line: above + line, reason });
    }
    lines += result.lines;
    malformed += result.malformed;
    above += result.height;
  }
  return { lines, malformed, listed };
}
