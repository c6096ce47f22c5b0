import type { Document } from '../store/store.js';

/** Where things are in a lake. `docs/architecture.md` describes each. */
export const layout = {
  manifest: 'lake.json',
  erasures: 'erasures.json',
  logs: 'logs/',
  notices: 'notices/',
  results: 'results/',
  fragments: 'fragments/',
  days: 'days/',
  data: 'data/',
  referenceData: 'data/reference/',
  loaded: 'loaded/',
  unfinished: '.unfinished',
} as const;

/** The folder of a table's day, such as `requests/day=2024-03-12/`. It holds `data.parquet` locally, and `symlink.txt` on a stack. */
export function partitionPrefix(table: string, day: string): string {
  return `${table}/day=${day}/`;
}

const folderOf = (table: string, day?: string): string =>
  day === undefined ? `${table}/` : partitionPrefix(table, day);

/** A table's file in a local lake. A reference table has no `day`. */
export function localDataKey(table: string, day?: string): string {
  return `${folderOf(table, day)}data.parquet`;
}

/** The link that names a table's file on a stack. A reference table has no `day`. */
export function linkKey(table: string, day?: string): string {
  return `${folderOf(table, day)}symlink.txt`;
}

/** What a link to `key` holds, in the bucket at the URL `root`. */
export function linkText(root: string, key: string): string {
  return `${root}/${key}\n`;
}

/** The key that a link names. It is empty if the link is absent or emptied, or leads out of the bucket at `root`. */
export function linkTarget(root: string, link: Document | undefined): string {
  const url = link?.body.toString().trim() ?? '';
  return url.startsWith(`${root}/`) ? url.slice(root.length + 1) : '';
}
