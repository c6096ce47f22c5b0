// What the calls that change a lake return. A local lake has done the work by then. A stack has only been asked to.
import type { Totals } from '../lake/status.js';

/** The work waits in a stack's queues. `status` shows when it is done. */
export interface Queued {
  readonly state: 'queued';
  readonly stack: string;
}

export interface IngestedFile {
  readonly name: string;
  /** `known` content was read before, and adds nothing. An `erased` file is kept out by `forget`. */
  readonly state: 'read' | 'known' | 'empty' | 'skipped' | 'erased' | 'failed' | 'uploaded';
  /** Why it failed or was skipped. */
  readonly error: string | null;
}

/** A database's served requests, and their actions. */
export interface DatabaseTraffic {
  readonly database: string;
  readonly served: number;
  readonly searches: number;
  readonly views: number;
  readonly downloads: number;
}

export interface IngestDone {
  readonly state: 'done';
  readonly files: readonly IngestedFile[];
  /** The days whose tables changed, in order. */
  readonly days: readonly string[];
  /** What became of the new lines. Null if there were none, or if `totals` is given. */
  readonly added: Totals | null;
  /** The whole lake's lines, after a run that also changed lines which were counted before. Else null. */
  readonly totals: Totals | null;
  /** The ten busiest on `days`. */
  readonly topDatabases: readonly DatabaseTraffic[];
}

export type IngestResult = IngestDone | (Queued & { readonly files: readonly IngestedFile[] });

export type RetryResult = {
  /** The failed files that are read again. */
  readonly retried: readonly string[];
} & (IngestDone | (Queued & { readonly deadLetters: Readonly<Record<'split' | 'scan' | 'build', number>> }));

export type RebuildResult = {
  /** The stored days of the period. */
  readonly days: readonly string[];
} & ({ readonly state: 'done'; readonly changed: readonly string[] } | Queued);

export interface PageLink {
  /** Whoever has it can open the page. */
  readonly url: string;
  /** When the refresh last wrote the page, as `2024-03-12T06:02:11Z`. */
  readonly written: string;
}

/** Links to the pages that a stack's refresh writes. */
export interface PageLinks {
  readonly dashboard: PageLink;
  /** Null if the refresh has written no report. */
  readonly report: PageLink | null;
  /** When the links stop working, at the latest. */
  readonly expires: string;
  /** Whether temporary credentials signed them. They then stop working when those do. */
  readonly endsWithSession: boolean;
}
