import type { Store } from '../store/store.js';
import { isAuditLineage } from './audit.js';
import { awaitsRebuild } from './build-version.js';
import { type DayRecord, type OutcomeCounts, readAllDays, sumOutcomes } from './days.js';
import { type Erasures, erasureStamp, isErased, readErasures } from './erasures.js';
import {
  committedChunks,
  countLines,
  type Ledger,
  type MalformedLine,
  readAllLedgers,
  type Version,
} from './ledger.js';
import type { Manifest } from './manifest.js';
import { type Notice, readNotices, standing } from './notices.js';
import { needsRescan, scanStampOf } from './scan-stamps.js';

export interface Totals extends OutcomeCounts {
  readonly lines: number;
  readonly malformed: number;
}

export interface FileStatus {
  readonly name: string;
  readonly state: 'pending' | 'done' | 'skipped' | 'failed';
  readonly lines: number;
  readonly malformed: number;
  readonly error: string | null;
  readonly feed: string;
  /** Why a file that is done has no lines of its own. */
  readonly note: string | null;
  /** The first hundred malformed lines. */
  readonly malformed_lines: readonly MalformedLine[];
}

export interface Status {
  readonly totals: Totals;
  readonly files: readonly FileStatus[];
  readonly days: readonly DayRecord[];
  /** Files that were scanned under other settings than the lake's last. */
  readonly outdatedFiles: number;
  /** Days whose tables an erasure has not yet reached. */
  readonly daysToErase: number;
  /** Days that an older Carrel built. */
  readonly daysToRebuild: number;
}

export function totalsOf(outcomes: OutcomeCounts, malformed: number): Totals {
  return { lines: Object.values(outcomes).reduce((sum, count) => sum + count, malformed), malformed, ...outcomes };
}

function row(feed: string, name: string, state: FileStatus['state'], more: Partial<FileStatus> = {}): FileStatus {
  return { name, state, lines: 0, malformed: 0, error: null, feed, note: null, malformed_lines: [], ...more };
}

/** A committed log is pending until each of its days has been built with it. `built` holds a `DAY CHUNK` for each that was. */
function isPublished(version: Version, built: ReadonlySet<string>, erasures: Erasures): boolean {
  return (version.committed ?? []).every(({ id, result }) =>
    result.fragments.every(({ day }) => isErased(day, erasures) || built.has(`${day} ${id}`)),
  );
}

/** A log's lines, less those of erased days. Malformed lines have no day, and go with the log's last one. */
function countsOf({ committed = [] }: Version, erasures: Erasures): Partial<FileStatus> {
  const { lines, malformed, listed } = countLines(committed);
  const spans = committed.flatMap(({ result }) => result.fragments);
  const erased = spans.filter(({ day }) => isErased(day, erasures));
  if (erased.length === 0) return { lines, malformed, malformed_lines: listed };
  const note = `Its days before ${erasures.before} were erased.`;
  if (erased.length === spans.length) return { note };
  return { lines: erased.reduce((left, span) => left - span.lines, lines), malformed, malformed_lines: listed, note };
}

/** Each content's lines stand under the first of its names, so that the files add up to the totals. */
function filesOf({ feed, versions }: Ledger, built: ReadonlySet<string>, erasures: Erasures): FileStatus[] {
  const rows: FileStatus[] = [];
  const shown = (name: string): boolean => rows.some((each) => each.name === name);
  for (const version of versions) {
    const pending = version.pending?.names ?? [];
    const [first, ...copies] = version.committed ? Object.keys(version.names) : [];
    if (first !== undefined) {
      const state = version.pending || !isPublished(version, built, erasures) ? 'pending' : 'done';
      rows.push(row(feed, first, state, countsOf(version, erasures)));
      rows.push(...copies.map((name) => row(feed, name, state, { note: `The same content as ${first}.` })));
    }
    rows.push(...pending.filter((name) => !(name in version.names)).map((name) => row(feed, name, 'pending')));
  }
  for (const { covered, erased, names } of versions) {
    const longer = Object.keys(versions.find(({ id }) => id === covered)?.names ?? {})[0];
    const note = `Its lines are counted with ${longer ?? 'the longer log that it is the start of'}.`;
    for (const name of Object.keys(names).filter((each) => !shown(each))) {
      if (erased) rows.push(row(feed, name, 'skipped', { error: `It was erased on ${erased.slice(0, 10)}.` }));
      else if (covered) rows.push(row(feed, name, 'done', { note }));
    }
  }
  return rows;
}

function countDaysToErase(days: readonly DayRecord[], ledgers: readonly Ledger[], erasures: Erasures): number {
  const held = new Set(ledgers.flatMap(committedChunks).map(({ id }) => id));
  const ofErasedFiles = new Set(
    ledgers.flatMap(({ versions }) => versions.flatMap(({ erased, days }) => (erased ? days : []))),
  );
  return days.filter(
    ({ day, erased, chunks }) =>
      erased !== erasureStamp(day, erasures) || (ofErasedFiles.has(day) && chunks.some((chunk) => !held.has(chunk))),
  ).length;
}

/** All that a lake has written down about its logs and days. */
export interface Records {
  /** By lineage. */
  readonly ledgers: ReadonlyMap<string, Ledger>;
  readonly notices: ReadonlyMap<string, Notice>;
  readonly days: readonly DayRecord[];
  readonly erasures: Erasures;
}

export async function readRecords(lake: Store): Promise<Records> {
  const [ledgers, notices, days, erasures] = await Promise.all([
    readAllLedgers(lake),
    readNotices(lake),
    readAllDays(lake),
    readErasures(lake),
  ]);
  return { ledgers, notices, days, erasures };
}

/** Reads what became of each file, and the lake's totals, from its ledgers, notices and day records. It reads no table. */
export async function readStatus(lake: Store, manifest: Manifest | undefined): Promise<Status> {
  return statusOf(await readRecords(lake), manifest);
}

export function statusOf(
  { ledgers: byLineage, notices, days, erasures }: Records,
  manifest: Manifest | undefined,
): Status {
  const ledgers = [...byLineage.values()];
  const built = new Set(
    days
      .filter(({ fingerprint }) => fingerprint !== null)
      .flatMap(({ day, chunks }) => chunks.map((chunk) => `${day} ${chunk}`)),
  );
  const filesWhere = (isAudit: boolean): FileStatus[] =>
    [...byLineage].flatMap(([lineage, ledger]) =>
      isAuditLineage(lineage) === isAudit ? filesOf(ledger, built, erasures) : [],
    );
  const logs = filesWhere(false);
  const files = [
    ...logs,
    ...filesWhere(true).map((file) => ({
      ...file,
      note: file.note ?? 'An audit file. Its lines are not in the totals.',
    })),
    ...[...standing(notices, ledgers).values()].map(({ feed, name, state, error }) =>
      row(feed, name, state, { error, note: state === 'done' ? 'It is empty.' : null }),
    ),
  ].sort((a, b) => (a.name === b.name ? 0 : a.name < b.name ? -1 : 1));
  const malformed = logs.reduce((sum, file) => sum + file.malformed, 0);
  const outdated = ledgers.flatMap(({ feed, versions }) => {
    const current = manifest && scanStampOf(manifest.stamps, feed);
    return versions.filter(({ committed }) => current && committed?.some(({ result }) => needsRescan(result, current)));
  });
  return {
    totals: totalsOf(sumOutcomes(days), malformed),
    files,
    days,
    outdatedFiles: outdated.length,
    daysToErase: countDaysToErase(days, ledgers, erasures),
    daysToRebuild: days.filter(awaitsRebuild).length,
  };
}
