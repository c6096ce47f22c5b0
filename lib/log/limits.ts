import { BadFileError } from '../base/errors.js';

const MIB = 2 ** 20;
const GIB = 2 ** 30;

/** The limits on one upload. `docs/uploading.md` gives the reason for each. */
export const limits = {
  unpackedBytes: 12 * GIB,
  /** A zip is read from its end, so `split` copies it to its disk. */
  zipBytes: 8 * GIB,
  expansion: 500,
  /**
   * The size from which `expansion` applies. A smaller file may expand by any ratio, as a quiet day of a monitor's
   * requests does.
   */
  expansionFromBytes: 64 * MIB,
  entries: 2000,
  days: 2000,
} as const;

const SPLIT_IT = 'Add it as several smaller files.';

function checkSize(unpacked: number, packed: number): void {
  if (unpacked > limits.unpackedBytes) {
    throw new BadFileError(`It holds more than ${limits.unpackedBytes / GIB} GiB, the limit for one file. ${SPLIT_IT}`);
  }
  if (unpacked > limits.expansionFromBytes && unpacked > packed * limits.expansion) {
    throw new BadFileError(
      `It unpacks to more than ${limits.expansion} times its size, which is the limit, and more than any real log does. ` +
        'If it is one, add it unpacked.',
    );
  }
}

/**
 * Counts what an upload unpacks to, over all its entries. Throws `BadFileError` as soon as that is past a limit.
 * The ratio is to the bytes read so far: against its whole size, a large bomb would unpack for minutes.
 */
export class UnpackedSize {
  private packed = 0;
  private unpacked = 0;

  constructor(private readonly uploadBytes: number) {
    checkSize(uploadBytes, uploadBytes);
  }

  /**
   * Passes on the packed bytes, and counts them as read. Each byte of `parts` stands for `share` bytes of the upload.
   */
  async *reading(parts: AsyncIterable<Buffer>, share = 1): AsyncGenerator<Buffer> {
    for await (const part of parts) {
      this.packed += part.length * share;
      yield part;
    }
  }

  async *counted(parts: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
    for await (const part of parts) {
      this.unpacked += part.length;
      checkSize(this.unpacked, this.packed);
      yield part;
    }
  }

  /** Refuses a zip before it is unpacked, if the sizes that its headers declare add up to more than a limit. */
  checkDeclared(bytes: number): void {
    checkSize(bytes, this.uploadBytes);
  }
}

export function checkZipSize(bytes: number): void {
  if (bytes <= limits.zipBytes) return;
  throw new BadFileError(`The zip is larger than ${limits.zipBytes / GIB} GiB, the limit for a zip. ${SPLIT_IT}`);
}

export function checkEntries(count: number): void {
  if (count <= limits.entries) return;
  throw new BadFileError(`The zip has ${count} entries, and the limit is ${limits.entries}. ${SPLIT_IT}`);
}

/** A tar has no directory, so its entries are counted as they come. */
export function checkTarEntries(count: number): void {
  if (count <= limits.entries) return;
  throw new BadFileError(`The tar has more than ${limits.entries} entries, which is the limit. ${SPLIT_IT}`);
}

export const TOO_MANY_DAYS: string =
  `Its lines fall on more than ${limits.days} days, the limit for one file. ` +
  `Check the date's field in the format. If that is right, add it as several files of fewer days.`;
