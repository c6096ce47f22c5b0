import { BadFileError, MissingLogError, RefusedLogError } from '../../base/errors.js';
import type { Feed } from '../../config/config.js';
import { FileChooser } from '../../filter/files.js';
import { SAMPLE_BYTES } from '../../log/sample-size.js';
import type { UnpackedLog } from '../../log/unpack.js';
import type { Receipt } from './receipt.js';

const ARCHIVE_NAME = /\.(?:zip|tar(?:\.\w+)?|tgz|tbz2?|txz|tzst)$/i;

/** Chooses which logs of one upload are read, by the feed's settings, and gives the receipt for each one that is not. */
export class UploadFilter {
  private readonly chooser: FileChooser;

  constructor(
    private readonly uploadName: string,
    feed: Feed,
  ) {
    this.chooser = new FileChooser(feed);
  }

  /** Whether the upload's name alone rules it out, so that it is not even opened. */
  get ignoresUpload(): boolean {
    return Boolean(this.chooser.ignored(this.uploadName));
  }

  /** The receipt for a log that is ruled out by its name or its first lines, or is blank. `undefined` for one to read. */
  skippedOrEmpty(name: string, { head }: UnpackedLog): Receipt | undefined {
    const { chooser } = this;
    const error = chooser.ignored(name) ?? chooser.left(name, this.uploadName) ?? chooser.byContent(head);
    if (error) return { name, state: 'skipped', error };
    const isBlank = head.length < SAMPLE_BYTES && head.toString().trim() === '';
    return isBlank ? { name, state: 'empty' } : undefined;
  }

  /** The receipt for a log that was refused, which leaves the other logs of its archive to be read. Rethrows any other error. */
  refusedLog(name: string, error: unknown): Receipt {
    if (!(error instanceof RefusedLogError)) throw error;
    return { name, state: 'failed', error: error.message };
  }

  /** The receipt for an upload that is damaged or gone, so that none of its logs count. Rethrows any other error. */
  unreadableUpload(error: unknown): Receipt {
    if (!(error instanceof BadFileError || error instanceof MissingLogError)) throw error;
    const name = this.uploadName;
    // Damage to a file that the feed leaves out is no failure. But an archive that it leaves out may hold logs that it includes.
    const leftOut = ARCHIVE_NAME.test(name) ? undefined : this.chooser.left(name);
    return { name, state: leftOut ? 'skipped' : 'failed', error: leftOut ?? error.message };
  }

  /** The receipt for an upload that is ignored, or is an archive with no files. */
  uploadWithoutLogs(): Receipt {
    const name = this.uploadName;
    const ignored = this.chooser.ignored(name);
    return ignored ? { name, state: 'skipped', error: ignored } : { name, state: 'empty' };
  }
}
