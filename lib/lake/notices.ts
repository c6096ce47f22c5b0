import { inBatches } from '../base/in-batches.js';
import { readJson, readJsonBelow, updateJson } from '../store/json.js';
import type { Store } from '../store/store.js';
import type { LakeKey } from './key.js';
import { layout } from './layout.js';
import { type Ledger, pendingNames } from './ledger.js';
import type { UploadRecord } from './upload-record.js';

/** The record of a log that gave no lines: it failed, was skipped, or was empty. */
export interface Notice {
  readonly feed: string;
  readonly name: string;
  readonly state: 'failed' | 'skipped' | 'done';
  readonly error: string | null;
  readonly upload: UploadRecord;
  /** When the upload arrived. */
  readonly at: string;
}

export function noticeKey(key: LakeKey, feed: string, name: string): string {
  return `${layout.notices}${key.id('notice', `${feed}\0${name}`)}.json`;
}

/** Stores a notice in place of any for the same name and feed, unless the stored one is about a later upload. */
export function writeNotice(lake: Store, key: LakeKey, notice: Notice): Promise<void> {
  const blank = (): Partial<Notice> => ({});
  return updateJson(lake, noticeKey(key, notice.feed, notice.name), blank, (known) => {
    if ((known.at ?? '') <= notice.at) Object.assign(known, notice);
  });
}

/** Deletes the notices at `keys`, except those about an upload that came after `arrived`. */
export async function removeNotices(lake: Store, keys: readonly string[], arrived: string): Promise<void> {
  const notices = await inBatches(keys, (key) => readJson<Notice>(lake, key));
  const outdated = keys.filter((_, index) => (notices[index]?.at ?? '') <= arrived);
  if (outdated.length > 0) await lake.remove(outdated);
}

export function readNotices(lake: Store): Promise<Map<string, Notice>> {
  return readJsonBelow<Notice>(lake, layout.notices);
}

/** The name of the zip that a log came in, if it did. */
export function archiveOf(name: string, entry: string | undefined): string | undefined {
  return entry !== undefined && name.endsWith(`/${entry}`) ? name.slice(0, -entry.length - 1) : undefined;
}

/**
 * The notices that still hold. One lapses once its upload, or a later one of the same name, is read or being read.
 * For a zip, any of its entries counts.
 */
export function standing(notices: ReadonlyMap<string, Notice>, ledgers: Iterable<Ledger>): Map<string, Notice> {
  const readAt = new Map<string, string>();
  for (const { feed, versions } of ledgers) {
    for (const { names, pending, entry } of versions) {
      for (const [name, at] of [...Object.entries(names), ...Object.entries(pendingNames(pending))]) {
        for (const key of [name, archiveOf(name, entry) ?? name].map((each) => `${feed}/${each}`)) {
          if (at > (readAt.get(key) ?? '')) readAt.set(key, at);
        }
      }
    }
  }
  return new Map([...notices].filter(([, { feed, name, at }]) => at > (readAt.get(`${feed}/${name}`) ?? '')));
}
