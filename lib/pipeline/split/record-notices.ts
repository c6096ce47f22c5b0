import { noticeKey, removeNotices, writeNotice } from '../../lake/notices.js';
import { recordOf } from '../../lake/upload-record.js';
import { arrivalOf, type Upload } from '../messages.js';
import type { Services } from '../services.js';
import type { Receipt } from './receipt.js';

/** Writes a notice for a log that failed, was skipped or was empty. No ledger lists such a log, yet `status` must. */
export async function recordNotice(receipt: Receipt, upload: Upload, feed: string, services: Services): Promise<void> {
  const { lake, key } = services;
  const about = { feed, name: receipt.name, upload: recordOf(upload), at: arrivalOf(upload) };
  if (receipt.state === 'empty') await writeNotice(lake, key, { ...about, state: 'done', error: null });
  else if ('error' in receipt) await writeNotice(lake, key, { ...about, state: receipt.state, error: receipt.error });
}

/** After a retry, deletes the notices of the earlier attempt, except where this attempt has written or may write its own. */
export async function removeReplacedNotices(
  receipts: readonly Receipt[],
  upload: Upload,
  feed: string,
  { lake, key }: Services,
): Promise<void> {
  const replaced = new Set(upload.replaces);
  for (const { state, name } of receipts) {
    // A pending log may fail again at any moment, and the notice of that must not be the one that is deleted.
    if (['pending', 'failed', 'skipped', 'empty'].includes(state)) replaced.delete(noticeKey(key, feed, name));
  }
  await removeNotices(lake, [...replaced], arrivalOf(upload));
}
