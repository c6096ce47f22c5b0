import { BadFileError, MissingLogError, RefusedLogError } from '../../base/errors.js';
import { type Feed, feedNamed, feedOfFile } from '../../config/config.js';
import { FileChooser } from '../../filter/files.js';
import { noticeKey, removeNotices, writeNotice } from '../../lake/notices.js';
import { recordOf } from '../../lake/upload-record.js';
import { SAMPLE_BYTES } from '../../log/detect.js';
import type { RawLogs } from '../../log/raw-logs.js';
import type { UnpackedLog } from '../../log/unpack.js';
import { arrivalOf, type Upload } from '../messages.js';
import type { Services } from '../services.js';
import { type Claim, claim, logsIn } from './claim.js';
import { type ChunkHandler, formatOf, nameOf, type ReadLog, readLog } from './read-log.js';

/** What became of one log of an upload. */
export type Receipt = { readonly name: string; readonly log?: ReadLog } & (
  | Exclude<Claim, { state: 'stale' }>
  | { readonly state: 'empty' }
  | { readonly state: 'skipped'; readonly error: string }
);

function isEmpty({ head }: UnpackedLog): boolean {
  return head.length < SAMPLE_BYTES && head.toString().trim() === '';
}

/** Reads every log of an upload before any is claimed, since an archive shows its damage only at its end. */
async function readUpload(
  upload: Upload,
  feed: Feed,
  raw: RawLogs,
  handle: ChunkHandler,
  services: Services,
): Promise<(ReadLog | Receipt)[]> {
  const chooser = new FileChooser(feed);
  const ignored = chooser.ignored(upload.name);
  if (ignored) return [{ name: upload.name, state: 'skipped', error: ignored }];

  async function readOne(log: UnpackedLog): Promise<ReadLog | Receipt> {
    const name = nameOf(upload, log);
    const error = chooser.ignored(name) ?? chooser.left(name, upload.name) ?? chooser.byContent(log.head);
    if (error) return { name, state: 'skipped', error };
    if (isEmpty(log)) return { name, state: 'empty' };
    try {
      return await readLog(upload, log, { feed: feed.name, format: formatOf(log, feed) }, handle, services);
    } catch (error) {
      if (!(error instanceof RefusedLogError)) throw error;
      return { name, state: 'failed', error: error.message };
    }
  }

  const logs: (ReadLog | Receipt)[] = [];
  try {
    for await (const log of logsIn(raw, upload, services)) logs.push(await readOne(log));
  } catch (error) {
    if (!(error instanceof BadFileError || error instanceof MissingLogError)) throw error;
    // A zip may hold files that are included, although it is not.
    const left = /\.zip$/i.test(upload.name) ? undefined : chooser.left(upload.name);
    return [{ name: upload.name, state: left ? 'skipped' : 'failed', error: left ?? error.message }];
  }
  return logs.length > 0 ? logs : [{ name: upload.name, state: 'empty' }];
}

/**
 * Reads an upload and claims each log in it. A bad file is recorded and returned, not thrown.
 * `beforeClaim` may wait, and may fill in the results that `handle` did not have.
 */
export async function receive(
  upload: Upload,
  raw: RawLogs,
  handle: ChunkHandler,
  services: Services,
  beforeClaim: (logs: (ReadLog | Receipt)[]) => Promise<(ReadLog | Receipt)[]> = async (logs) => logs,
): Promise<Receipt[]> {
  const { config, lake, key } = services;
  const feed = upload.feed === undefined ? feedOfFile(config, upload.name) : feedNamed(config, upload.feed);
  const receipts: Receipt[] = [];
  const outdated = new Set(upload.replaces);
  for (const log of await beforeClaim(await readUpload(upload, feed, raw, handle, services))) {
    const outcome = 'state' in log ? log : { ...(await claim(log, upload, raw, services)), name: log.name, log };
    if (outcome.state === 'stale') return receive(upload, raw, handle, services, beforeClaim);
    if (outcome.state === 'failed' || outcome.state === 'skipped' || outcome.state === 'empty') {
      const verdict =
        outcome.state === 'empty'
          ? ({ state: 'done', error: null } as const)
          : { state: outcome.state, error: outcome.error };
      const about = { feed: feed.name, name: outcome.name, upload: recordOf(upload), at: arrivalOf(upload) };
      await writeNotice(lake, key, { ...about, ...verdict });
    }
    // A pending log may fail again at any moment, and the notice of that must not be the one that is deleted.
    if (['pending', 'failed', 'skipped', 'empty'].includes(outcome.state)) {
      outdated.delete(noticeKey(key, feed.name, outcome.name));
    }
    receipts.push(outcome);
  }
  await removeNotices(lake, [...outdated], arrivalOf(upload));
  return receipts;
}
