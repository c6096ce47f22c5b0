import type { FileOptions } from '../sheets/grids.js';
import type { CounterException } from './exceptions.js';

export type Release = '5.0' | '5.1';

/** A file to load, and what is known of it from elsewhere. */
export interface ReportFile extends FileOptions {
  readonly path: string;
  /** What messages call it, if not by its path. */
  readonly name?: string;
  /** The database of all its rows, whatever their platform. */
  readonly database?: string;
  /** The id that was asked for. It stands in where the header has none, and a file of another report is refused. */
  readonly report?: string;
  /** Stands in where the header has none. */
  readonly release?: Release;
  /** The months that were asked for, as 2024-01. Any other is dropped. */
  readonly months?: readonly string[];
}

/** What became of one report. A file holds one, but a workbook may hold one on each sheet. */
export interface StoredReport {
  /** The file, and its sheet if it has several reports. */
  readonly name: string;
  /** COUNTER's id in capitals, such as TR_J1. */
  readonly report: string;
  readonly release: Release;
  readonly databases: readonly string[];
  /** The months that were stored, with or without use. */
  readonly months: readonly string[];
  /** Those of `months` whose counts are incomplete. */
  readonly partialMonths: readonly string[];
  /** The months of the period that the report cannot speak for. What the lake had of them stays. */
  readonly unknownMonths: readonly string[];
  readonly exceptions: readonly CounterException[];
  /** How many counts it has in `months`, which is a row of `vendor_reports` each. */
  readonly counts: number;
  /** Their sum, by metric. */
  readonly totals: Readonly<Record<string, number>>;
  /** Whole sentences, which start with `name`. */
  readonly warnings: readonly string[];
}

/** What a file says of itself, before anything is stored. */
export interface Glance {
  readonly exceptions: readonly CounterException[];
  readonly hasItems: boolean;
}
