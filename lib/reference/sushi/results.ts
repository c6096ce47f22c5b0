/** What became of one report. Each month is written as `2024-01`. */
export interface FetchedReport {
  /** COUNTER's id in capitals, such as TR. */
  readonly report: string;
  /** `skipped` if the vendor does not offer it. */
  readonly state: 'done' | 'skipped' | 'failed' | 'stopped';
  /** The months that this run stored, with or without use. */
  readonly loaded: readonly string[];
  /** Those of `loaded` that are incomplete. The next run asks for them again. */
  readonly partial: readonly string[];
  /** The months that the lake lacked, or had only in part, and that this run did not bring. */
  readonly missing: readonly string[];
  /** Why months are missing and what to do, and the vendor's own remarks, as sentences. */
  readonly notes: readonly string[];
}

export interface FetchedVendor {
  readonly database: string;
  /** After a check, `done` means that the credentials were accepted. */
  readonly state: 'done' | 'failed' | 'stopped';
  /** What stopped the vendor as a whole, and what to do about it. */
  readonly problem?: string;
  readonly reports: readonly FetchedReport[];
}

export interface SushiResult {
  /** `stopped` if the signal ended the run. */
  readonly state: 'done' | 'stopped';
  /** In the file's order. */
  readonly vendors: readonly FetchedVendor[];
}
