import { addDays, type Calendar } from '../base/calendar.js';
import { isAuditLineage } from '../lake/audit.js';
import {
  type ChunkEntry,
  countLines,
  type FragmentSpan,
  type Ledger,
  MAX_LISTED_LINES,
  pendingNames,
  type ScannedChunk,
  type Version,
  withNames,
} from '../lake/ledger.js';
import { limits, TOO_MANY_DAYS } from '../log/limits.js';
import { JOIN_SPAN, LOGIN_LAG } from '../sessions/logins.js';
import { WIDEST_MARGIN } from '../sessions/sessions.js';
import { holdsAllLines } from './compare-fragments.js';
import type { Services } from './services.js';

export function isScanned(chunk: ChunkEntry): chunk is ScannedChunk {
  return chunk.result !== undefined;
}

/** The advice that ends each message about a log whose lines do not fit. */
export function formatRemedy(feed: string): string {
  return `If it is an access log, paste its LogFormat line from the server's config into feeds.${feed}.format.`;
}

export function spansTooManyDays(chunks: readonly ChunkEntry[]): boolean {
  return new Set(chunks.flatMap(({ result }) => result?.fragments.map(({ day }) => day) ?? [])).size > limits.days;
}

/** The reason to fail a scanned log, such as that most of its lines are malformed. `undefined` if it may be committed. */
export function refusalOf(
  chunks: readonly ScannedChunk[],
  { feed, lineage }: { readonly feed: string; readonly lineage: string },
): string | undefined {
  const refusal = spansTooManyDays(chunks)
    ? TOO_MANY_DAYS
    : chunks.find(({ result }) => result.refusal)?.result.refusal;
  if (refusal) return refusal;
  const { lines, malformed, listed } = countLines(chunks);
  if (malformed <= lines / 2) return undefined;
  const [{ line, reason } = { line: 1, reason: '' }] = listed;
  const remedy = reason.startsWith('dated')
    ? "Check the server's clock, and the order of day and month in the format."
    : isAuditLineage(lineage)
      ? 'Add the audit file as EZproxy wrote it.'
      : formatRemedy(feed);
  return `${lines - malformed} of its ${lines} lines fit the format (line ${line}: ${reason}). ${remedy}`;
}

/** The days whose rows can depend on some lines of one day, under any settings. */
export function daysAround({ day, first, last }: Omit<FragmentSpan, 'lines'>, calendar: Calendar): string[] {
  const { start, end } = calendar.span(day);
  const before = first <= start + WIDEST_MARGIN ? [addDays(day, -1)] : [];
  return [...before, day, ...(last >= end - WIDEST_MARGIN ? [addDays(day, 1)] : [])];
}

/** The days whose rows can depend on the logins of one day, under any settings. */
function daysAfterLogins({ first, last }: FragmentSpan, calendar: Calendar): string[] {
  const days: string[] = [];
  const from = calendar.spanAt(first - LOGIN_LAG - WIDEST_MARGIN).day;
  const to = calendar.spanAt(last + JOIN_SPAN + WIDEST_MARGIN).day;
  for (let day = from; day <= to; day = addDays(day, 1)) days.push(day);
  return days;
}

/** Keeps only the log's first malformed lines in the chunks' lists, so that a ledger stays small. */
function withFirstHundredListed(chunks: readonly ScannedChunk[]): ScannedChunk[] {
  let room = MAX_LISTED_LINES;
  return chunks.map((chunk) => {
    const listed = chunk.result.listed.slice(0, room);
    room -= listed.length;
    return { ...chunk, result: { ...chunk.result, listed } };
  });
}

/** Records that the version's content arrived under these names, each at the given time. */
export function settleNames(version: Version, names: Record<string, string>): void {
  version.names = withNames(version.names, names);
}

/** Ends a version's reading, and takes its lines out of the count. */
function release(version: Version): void {
  settleNames(version, pendingNames(version.pending));
  version.pending = undefined;
  version.committed = undefined;
}

/** Has `longer` stand for the versions that it extends, and take over their days. */
function coverStartsOf(longer: Version, ledger: Ledger): void {
  const days = new Set(longer.days);
  for (const other of ledger.versions) {
    if (!other.erased && longer.extends.includes(other.id)) {
      for (const day of other.days) days.add(day);
      release(other);
      Object.assign(other, { covered: longer.id, extends: [], days: [] });
    } else if (other.covered && longer.extends.includes(other.covered)) other.covered = longer.id;
  }
  longer.days = [...days].sort();
}

/**
 * Makes `chunks` the version's lines, in place of its earlier ones and those of the versions that it extends. If it
 * turns out to be the start of a longer version, that one covers it instead, and it adds no line.
 */
export async function commit(
  ledger: Ledger,
  lineage: string,
  version: Version,
  chunks: readonly ScannedChunk[],
  services: Services,
): Promise<void> {
  release(version);
  version.committed = withFirstHundredListed(chunks);
  const isAudit = isAuditLineage(lineage);
  const daysOf = isAudit ? daysAfterLogins : daysAround;
  version.days.push(
    ...chunks.flatMap(({ result }) => result.fragments).flatMap((span) => daysOf(span, services.calendar)),
  );
  coverStartsOf(version, ledger);
  // Audit files that overlap count each event once, so they need not be compared.
  if (isAudit) return;
  const { days, mayStart = [] } = version;
  const holders = mayStart.map((id) => ledger.versions.find((other) => other.id === id)?.covered ?? id);
  for (const longer of ledger.versions.filter(({ id }) => holders.includes(id))) {
    if (!longer.committed || !(await holdsAllLines(longer.committed, chunks, lineage, services))) continue;
    longer.extends.push(version.id);
    coverStartsOf(longer, ledger);
    // Its days are still built, since a start of it may have counted there until now.
    version.days = days;
    return;
  }
}

/** Gives up the version's pending reading. What it had committed before stays. */
export function abandon(ledger: Ledger, version: Version): void {
  version.pending = undefined;
  if (!version.committed) ledger.versions = ledger.versions.filter((other) => other !== version);
}
