import * as z from 'zod';
import { layout } from '../lake/layout.js';
import type { UploadRecord } from '../lake/upload-record.js';

/** A file that was put in the bucket, or named on the command line. */
export interface Upload extends UploadRecord {
  readonly uploaded: Date;
  /** When it first came, if that is not `uploaded`. Uploads of one name rank by this, not by when they are read. */
  readonly arrived?: string;
  /** When a local file was last written, in milliseconds. With it, a file that has not changed is not read again. */
  readonly modified?: number;
  /** For a retry: the keys of the notices that its outcome replaces. */
  readonly replaces?: readonly string[];
}

export function arrivalOf({ arrived, uploaded }: Upload): string {
  return arrived ?? uploaded.toISOString();
}

/** An upload that `carrel retry` asks a stack to read once more. */
export const retrySchema = z.object({
  job: z.literal('retry'),
  upload: z.object({
    name: z.string(),
    source: z.string(),
    bytes: z.number(),
    feed: z.string().optional(),
    again: z.boolean().optional(),
    arrived: z.iso.datetime().optional(),
    uploaded: z.coerce.date(),
    replaces: z.array(z.string().startsWith(layout.notices)),
  }),
});

/** A message of the scan queue: one chunk to scan. */
export const chunkSchema = z.object({
  feed: z.string(),
  lineage: z.string(),
  version: z.string(),
  reading: z.string(),
  chunk: z.string(),
  format: z.string(),
  /** For the lines that do not fit `format`, in a log of several layouts. */
  otherFormats: z.array(z.string()).optional(),
  /** A line with a later time is malformed. */
  notAfter: z.number(),
  /** Where the chunk lies in a plain upload. A chunk without a range is staged in the work store. */
  range: z.object({ source: z.string(), start: z.number(), end: z.number() }).optional(),
});

export type ChunkTask = z.infer<typeof chunkSchema>;

/** What `scan` needs to know of a chunk besides its bytes, whether or not it came through a queue. */
export type ChunkJob = Pick<ChunkTask, 'feed' | 'lineage' | 'chunk' | 'format' | 'otherFormats' | 'notAfter'>;

/** A message of the build queue. Every change to a day is one, in that day's FIFO group, so a day has one writer. */
export const daySchema = z.object({ day: z.iso.date(), job: z.enum(['build', 'sweep', 'erase']) });

export type DayTask = z.infer<typeof daySchema>;

/** A log that was recorded as failed, with the reason that users are given. */
export interface Failure {
  readonly name: string;
  readonly error: string;
}
