import { BadFileError } from '../../base/errors.js';

/** What one report may hold. */
export const LIMITS = {
  /** Unpacked, if it is gzipped. */
  megabytes: 1000,
  rows: 4_000_000,
  counts: 50_000_000,
  months: 240,
  platforms: 200,
  metrics: 50,
  /** Of one item of a JSON report, or of all that lies between two. */
  itemMegabytes: 32,
} as const;

export function tooLarge(place: string, what: string): BadFileError {
  return new BadFileError(
    `${place}: it has over ${what}, which is more than Carrel reads of a report. Ask the vendor for it in parts.`,
  );
}
