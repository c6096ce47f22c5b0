import { type Erasures, isErased } from '../erasures.js';
import { countLines, type Ledger } from '../ledger.js';
import { type Signs, sumSigns } from './signs.js';

/** A log whose lines count, with what it can be judged by. */
export interface ReadLog extends Required<Signs> {
  readonly feed: string;
  /** The id of its content. */
  readonly version: string;
  readonly name: string;
  /** The number of lines that fit the format. */
  readonly lines: number;
  /** The days of its lines, in order. */
  readonly days: readonly string[];
  /** The times of its first and last line. */
  readonly first: number;
  readonly last: number;
}

/** The committed logs, earliest first. Those that an earlier release scanned, even in part, have no signs and are left out. */
export function readLogsOf(ledgers: Iterable<Ledger>, erasures: Erasures): ReadLog[] {
  const logs: ReadLog[] = [];
  for (const { feed, versions } of ledgers) {
    for (const { id, names, committed = [] } of versions) {
      const signs = committed.flatMap(({ result }) => result.signs ?? []);
      const spans = committed.flatMap(({ result }) => result.fragments);
      if (signs.length < committed.length || spans.every(({ day }) => isErased(day, erasures))) continue;
      const { lines, malformed } = countLines(committed);
      logs.push({
        ...sumSigns(signs),
        feed,
        version: id,
        name: Object.keys(names).sort()[0] ?? '',
        lines: lines - malformed,
        days: [...new Set(spans.map(({ day }) => day))].sort(),
        first: spans.reduce((earliest, { first }) => Math.min(earliest, first), Infinity),
        last: spans.reduce((latest, { last }) => Math.max(latest, last), -Infinity),
      });
    }
  }
  return logs.sort((a, b) => a.first - b.first || (a.name === b.name ? a.last - b.last : a.name < b.name ? -1 : 1));
}
