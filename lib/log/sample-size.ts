/**
 * How much of a file's start is read to detect its format. It is fixed, so that the chunk size cannot change the
 * result.
 */
export const SAMPLE_BYTES = 256 * 1024;
