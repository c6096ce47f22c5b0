import { addDays } from '../../base/calendar.js';
import { BadFileError, MissingLogError } from '../../base/errors.js';
import type { Ledger, Version } from '../../lake/ledger.js';
import { PrefixHasher } from '../../log/chunks.js';
import type { RawLogs } from '../../log/raw-logs.js';
import type { UnpackedLog } from '../../log/unpack.js';
import { daysAround } from '../commit.js';
import type { Services } from '../services.js';
import type { ChunkedLog } from './cut-chunks.js';
import { olderLineageOf, openingOf } from './lineage.js';
import { versionId } from './log-ids.js';
import { logsIn } from './unpack-upload.js';

/** What identifies a version's bytes, and where they can be read again. */
export type Content = Pick<Version, 'id' | 'bytes' | 'opening' | 'source' | 'entry'>;

/**
 * Tells whether one version of a lineage is the beginning of another. The hashes that were taken while `log` was cut
 * usually settle that. Otherwise, as when a short copy arrives after the full log, the longer one is read again.
 */
export class VersionComparer {
  constructor(
    private readonly log: ChunkedLog,
    private readonly raw: RawLogs,
    private readonly services: Services,
  ) {}

  /** Whether `longer` starts with `shorter`. `undefined` if it would have to be read again for that, and is gone. */
  async startsWith(longer: Content, shorter: Content): Promise<boolean | undefined> {
    const noted = longer.id === this.log.version ? this.log.prefixes.get(shorter.bytes) : undefined;
    if (noted !== undefined) return noted === shorter.id;
    try {
      for await (const log of logsIn(this.raw, longer, this.services.scratch)) {
        if (log.entry === longer.entry) return await this.compare(log, longer, shorter);
      }
    } catch (error) {
      if (!(error instanceof MissingLogError || error instanceof BadFileError)) throw error;
    }
    return undefined;
  }

  /**
   * Whether the log can be the start of an erased version whose raw log is gone. A doubt must not bring erased lines
   * back, so only dates speak against it: a log starts on its earliest day, or close to that.
   */
  mayStartErased(erased: Version, ledger: Ledger): boolean {
    const { firstTime } = this.log;
    const [earliest] = erased.days;
    if (erased.opening !== undefined || firstTime === undefined) return true;
    // The starts of an erased log have no days of their own. The full log's days decide for them.
    if (earliest === undefined) return !ledger.versions.some((other) => other.erased && other.bytes > erased.bytes);
    const { day } = this.services.calendar.spanAt(firstTime);
    const own = daysAround({ day, first: firstTime, last: firstTime }, this.services.calendar);
    return own.every((each) => erased.days.includes(each)) && earliest >= addDays(day, -1);
  }

  /** `found` is what lies where `longer` was uploaded. Rotation may have put another log there. */
  private async compare(found: UnpackedLog, longer: Content, shorter: Content): Promise<boolean | undefined> {
    const { key } = this.services;
    const { feed, lineage } = this.log.job;
    if (openingOf(found, feed, key) !== this.log.opening) {
      return longer.opening === undefined && olderLineageOf(found, feed, key) === lineage ? false : undefined;
    }
    const hasher = new PrefixHasher(key.derive('content'), [shorter.bytes]);
    for await (const part of found.bytes) {
      hasher.update(part);
      if (hasher.bytes > shorter.bytes) break;
    }
    const digest = hasher.prefixes.get(shorter.bytes);
    // A file that is no longer than `shorter` is not the longer log: it may be the short copy, put in that log's place.
    return digest !== undefined && hasher.bytes > shorter.bytes ? versionId(digest, key) === shorter.id : undefined;
  }
}
