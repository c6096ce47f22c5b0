import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { HOUR } from '../base/calendar.js';
import type { Store } from '../store/store.js';
import { faultOfFile, faultOfSize } from './damage/parquet-file.js';
import { type DayRecord, publishedTables } from './days.js';
import { layout, linkKey, linkTarget, linkText, localDataKey, partitionPrefix } from './layout.js';
import { tables } from './tables.js';

/** Makes a day's Parquet file the one that queries read. A running query sees the old file or the new one. */
export interface Publisher {
  /** Whether queries are charged by the bytes that they read, so that sorting a table pays. */
  readonly chargesByBytes: boolean;
  publish(table: string, day: string, path: string): Promise<void>;
  withdraw(table: string, day: string): Promise<void>;
  /** Whether all the tables that a day's record tells of are there, and none is cut off. */
  isWhole(record: DayRecord): Promise<boolean>;
  /** Deletes the day's files that were replaced and that no query can still be reading. */
  sweep(day: string, now: Date): Promise<void>;
}

/** Publishes in a folder, by renaming over one fixed name, so any tool can read the tables. */
export function renamePublisher(lake: Store): Publisher {
  return {
    chargesByBytes: false,
    publish: (table, day, path) => lake.upload(localDataKey(table, day), path),
    withdraw: (table, day) => lake.remove([localDataKey(table, day)]),
    isWhole: async (record) =>
      publishedTables(record).every(
        (table) => !faultOfFile(join(lake.root, localDataKey(table, record.day)), record.sizes?.[table]),
      ),
    sweep: async () => {},
  };
}

// A replaced file is kept this long. Athena stops a query after 30 minutes, unless the account has asked for more.
const LONGEST_QUERY = HOUR;

/** Publishes in the bucket at the URL `root`. Athena cannot have a file replaced under it, so a link to a new file is swapped in. */
export function symlinkPublisher(lake: Store, root: string): Publisher {
  const dataPrefix = (day: string): string => `${layout.data}day=${day}/`;
  return {
    chargesByBytes: true,
    async publish(table, day, path) {
      const key = `${dataPrefix(day)}${table}-${randomUUID()}.parquet`;
      await lake.upload(key, path);
      await lake.write(linkKey(table, day), linkText(root, key));
    },
    // The link is emptied and not deleted, since a query that has listed the link would fail if it were gone.
    withdraw: (table, day) => lake.write(linkKey(table, day), ''),
    async isWhole(record) {
      const files = await lake.list(dataPrefix(record.day));
      const faults = await Promise.all(
        publishedTables(record).map(async (table) => {
          const target = linkTarget(root, await lake.read(linkKey(table, record.day)));
          return faultOfSize(files.find(({ key }) => key === target)?.bytes, record.sizes?.[table]);
        }),
      );
      return faults.every((fault) => !fault);
    },
    async sweep(day, now) {
      const files = await lake.list(dataPrefix(day));
      for (const { name } of tables) {
        const own = files.filter(({ key }) => key.startsWith(`${dataPrefix(day)}${name}-`));
        if (own.length === 0) continue;
        const target = (await lake.read(linkKey(name, day)))?.body.toString().trim() ?? '';
        const replaced = own.filter(({ key }) => !target.endsWith(key));
        if (replaced.length === 0) continue;
        const [link] = await lake.list(partitionPrefix(name, day));
        if (link && now.getTime() - link.modified.getTime() < LONGEST_QUERY) continue;
        await lake.remove(replaced.map(({ key }) => key));
      }
    },
  };
}
