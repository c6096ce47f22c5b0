import { feedNamed, feedOfFile } from '../../config/config.js';
import { readLedger } from '../../lake/ledger.js';
import { readNotices } from '../../lake/notices.js';
import { jsonText } from '../../store/json.js';
import type { Upload } from '../messages.js';
import type { Services } from '../services.js';
import type { Receipt } from '../split/receipt.js';

// Only a short cut rests on this file: without it, every log is read and recognised by its content.
const SEEN_FILES = '.seen-files.json';

type SeenLog =
  | { readonly name: string; readonly lineage: string; readonly version: string }
  | Extract<Receipt, { state: 'empty' | 'skipped' }>;

interface SeenFile {
  /** The keyed hash of the file's name, size and time, and of its feed's settings. */
  readonly stamp: string;
  readonly logs: readonly SeenLog[];
}

function parsed(body: Buffer | undefined): Record<string, SeenFile> {
  try {
    return JSON.parse(body?.toString() ?? '{}');
  } catch {
    return {};
  }
}

/** The local files that a lake has read, so that a nightly ingest of a whole folder opens only those that changed. */
export class SeenFiles {
  private constructor(
    /** By the keyed hash of each file's path. */
    private readonly files: Record<string, SeenFile>,
    /** A name that has failed since is read again, because that is what clears the failure. */
    private readonly failedNames: ReadonlySet<string>,
    private readonly services: Services,
  ) {}

  static async read(services: Services): Promise<SeenFiles> {
    const [document, notices] = await Promise.all([services.lake.read(SEEN_FILES), readNotices(services.lake)]);
    const failed = [...notices.values()].filter(({ state }) => state === 'failed').map(({ upload }) => upload.name);
    return new SeenFiles(parsed(document?.body), new Set(failed), services);
  }

  /** What reading the upload would give, if it is unchanged and its ledgers still hold it. */
  async receiptsFor(upload: Upload): Promise<Receipt[] | undefined> {
    const seen = this.files[this.idOf(upload)];
    if (upload.again || seen?.stamp !== this.stampOf(upload) || this.failedNames.has(upload.name)) return undefined;
    const receipts: Receipt[] = [];
    for (const log of seen.logs) {
      const receipt = 'state' in log ? log : await this.fromLedger(log);
      if (!receipt) return undefined;
      receipts.push(receipt);
    }
    return receipts;
  }

  /** A file in which something failed is tried again each time, and one that was skipped whole is not worth a record. */
  note(upload: Upload, receipts: readonly Receipt[]): void {
    const logs = receipts.flatMap((receipt): SeenLog | [] => {
      const { name, state, log } = receipt;
      if (receipt.state === 'empty' || receipt.state === 'skipped') return receipt;
      return log && state !== 'failed' ? { name, lineage: log.job.lineage, version: log.version } : [];
    });
    const isWhole = logs.length === receipts.length && receipts.some(({ log }) => log);
    if (isWhole && upload.modified !== undefined) this.files[this.idOf(upload)] = { stamp: this.stampOf(upload), logs };
    else delete this.files[this.idOf(upload)];
  }

  save(): Promise<void> {
    return this.services.lake.write(SEEN_FILES, jsonText(this.files));
  }

  private async fromLedger({
    name,
    lineage,
    version: id,
  }: Extract<SeenLog, { lineage: string }>): Promise<Receipt | undefined> {
    const version = (await readLedger(this.services.lake, lineage))?.versions.find((each) => each.id === id);
    if (version?.erased) return { name, state: 'erased' };
    return version?.committed || version?.covered ? { name, state: 'known', days: [] } : undefined;
  }

  private idOf({ source }: Upload): string {
    return this.services.key.id('seen path', source);
  }

  private stampOf({ name, bytes, modified, feed }: Upload): string {
    const { config, key } = this.services;
    const settings = feed === undefined ? feedOfFile(config, name) : feedNamed(config, feed);
    return key.id('seen file', JSON.stringify([name, bytes, modified, settings]));
  }
}
