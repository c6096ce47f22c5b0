import type { Readable } from 'node:stream';

/** A part of a file, from `start` up to, and not including, `end`. */
export interface ByteRange {
  readonly start: number;
  readonly end: number;
}

/**
 * A part that a log's stream gave may be overwritten once this much more has been taken from it. That covers the longest
 * line and a segment of the content's hash. Whoever keeps a part for longer must copy it.
 */
export const PART_LIFE_BYTES = 2 * 1024 * 1024;

/**
 * Where uploads are read from. A `source` names one upload: a path, or an object's key and version.
 * Both methods throw `MissingLogError` when it is gone.
 */
export interface RawLogs {
  open(source: string, range?: ByteRange): Promise<Readable>;
  /** A local path to read the upload from, in `folder` if it must be copied. */
  download(source: string, folder: string): Promise<string>;
}
