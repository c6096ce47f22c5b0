import { BadFileError, MissingLogError } from '../../base/errors.js';
import type { Version } from '../../lake/ledger.js';
import { PrefixHasher } from '../../log/chunks.js';
import type { RawLogs } from '../../log/raw-logs.js';
import type { Services } from '../services.js';
import type { ChunkedLog } from './cut-chunks.js';
import { lineageOf, versionId } from './log-ids.js';
import { logsIn } from './unpack-upload.js';

/** What identifies a version's bytes, and where they can be read again. */
export type Content = Pick<Version, 'id' | 'bytes' | 'source' | 'entry'>;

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
    const prefix = noted ?? (await this.idOfFirstBytes(longer, shorter.bytes));
    return prefix === undefined ? undefined : prefix === shorter.id;
  }

  private async idOfFirstBytes(content: Content, bytes: number): Promise<string | undefined> {
    const { key, scratch } = this.services;
    const { feed, lineage } = this.log.job;
    const hasher = new PrefixHasher(key.derive('content'), [bytes]);
    try {
      for await (const log of logsIn(this.raw, content, scratch)) {
        if (log.entry !== content.entry) continue;
        // The file at that path may have been replaced by another log, as rotation does.
        if (lineageOf(log, feed, key) !== lineage) break;
        for await (const part of log.bytes) {
          hasher.update(part);
          if (hasher.bytes >= bytes) break;
        }
        break;
      }
    } catch (error) {
      if (!(error instanceof MissingLogError || error instanceof BadFileError)) throw error;
    }
    const digest = hasher.prefixes.get(bytes);
    return digest && versionId(digest, key);
  }
}
