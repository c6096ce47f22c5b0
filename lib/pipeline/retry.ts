import { readAllLedgers } from '../lake/ledger.js';
import { readNotices, standing } from '../lake/notices.js';
import type { Store } from '../store/store.js';
import type { Upload } from './messages.js';

/** The uploads in which a log has failed, each once, to be read under today's settings. */
export async function failedUploads(lake: Store, now: Date): Promise<Upload[]> {
  const [notices, ledgers] = await Promise.all([readNotices(lake), readAllLedgers(lake)]);
  const uploads = new Map<string, Upload>();
  for (const [key, { state, upload, at }] of standing(notices, ledgers.values())) {
    if (state !== 'failed') continue;
    const id = JSON.stringify([upload.name, upload.source, upload.feed]);
    uploads.set(id, { ...upload, arrived: at, uploaded: now, replaces: [...(uploads.get(id)?.replaces ?? []), key] });
  }
  return [...uploads.values()].sort((a, b) => (a.name < b.name ? -1 : 1));
}
