import { feedNamed, feedOfFile } from '../../config/config.js';
import type { RawLogs } from '../../log/raw-logs.js';
import type { Upload } from '../messages.js';
import type { Services } from '../services.js';
import { claim } from './claim.js';
import { type ChunkedLog, type ChunkSink, cutIntoChunks, withResults } from './cut-chunks.js';
import { withFormats } from './log-format.js';
import { nameOf } from './log-ids.js';
import type { Receipt } from './receipt.js';
import { recordNotice, removeReplacedNotices } from './record-notices.js';
import { logsIn } from './unpack-upload.js';
import { UploadFilter } from './upload-filter.js';

export type { Receipt };

/**
 * The first step. It unpacks an upload, cuts each log in it into chunks for `sink` to have scanned, and claims each
 * log's content in its ledger, so that no line counts twice. A bad file gets a notice and a receipt, and throws nothing.
 * The step can be repeated after a crash at any point.
 */
export async function split(upload: Upload, raw: RawLogs, sink: ChunkSink, services: Services): Promise<Receipt[]> {
  const { config, scratch } = services;
  const feed = upload.feed === undefined ? feedOfFile(config, upload.name) : feedNamed(config, upload.feed);
  const filter = new UploadFilter(upload.name, feed);

  // This runs once, unless another upload or an erasure changes a log's ledger while the log is being read.
  for (;;) {
    // Every log is read before any is claimed, because an archive shows its damage only at its end.
    let logs: (ChunkedLog | Receipt)[] = [];
    try {
      for await (const log of filter.ignoresUpload ? [] : logsIn(raw, upload, scratch)) {
        const name = nameOf(upload, log);
        const skipped = filter.skippedOrEmpty(name, log);
        try {
          logs.push(skipped ?? (await cutIntoChunks(upload, await withFormats(log, feed), feed.name, sink, services)));
        } catch (error) {
          logs.push(filter.refusedLog(name, error));
        }
      }
    } catch (error) {
      logs = [filter.unreadableUpload(error)];
    }
    if (logs.length === 0) logs = [filter.uploadWithoutLogs()];
    const results = await sink.finish();

    const receipts: Receipt[] = [];
    for (const log of logs) {
      const receipt = 'state' in log ? log : await claim(withResults(log, results), upload, raw, services);
      if (receipt === 'stale') break;
      await recordNotice(receipt, upload, feed.name, services);
      receipts.push(receipt);
    }
    if (receipts.length < logs.length) continue;

    await removeReplacedNotices(receipts, upload, feed.name, services);
    return receipts;
  }
}
