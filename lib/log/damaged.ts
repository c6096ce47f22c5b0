import { BadFileError } from '../base/errors.js';

/** The error for an archive of some `kind`, such as gzip, that cannot be unpacked to its end. */
export function damaged(kind: string, cause: string): BadFileError {
  return new BadFileError(
    `The ${kind} is cut off or corrupt (${cause}). Copy it from the server again, once it is complete.`,
  );
}
