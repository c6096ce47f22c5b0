import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { isBucket, type Store, type StoredObject } from '../../store/store.js';
import { layout, linkKey, linkTarget, linkText, localDataKey } from '../layout.js';
import { wasLoaded } from '../reference-store.js';
import { referenceTables } from '../reference-tables.js';
import { tables } from '../tables.js';
import { type Fault, faultOfFile, faultOfSize } from './parquet-file.js';

/** What a lake really holds, as against what its records say. A reference table has no `day`. */
export interface Inventory {
  readonly fragmentKeys: readonly string[];
  faultOfFragment(key: string): Fault | undefined;
  faultOfTable(table: string, day?: string, writtenBytes?: number): Promise<Fault | undefined>;
  wasLoaded(table: string): Promise<boolean>;
}

async function folderInventory(lake: Store): Promise<Inventory> {
  const faultOf = (key: string, written?: number): Fault | undefined => faultOfFile(join(lake.root, key), written);
  return {
    fragmentKeys: (await lake.list(layout.fragments)).map(({ key }) => key),
    faultOfFragment: (key) => faultOf(key),
    faultOfTable: async (table, day, written) => faultOf(localDataKey(table, day), written),
    wasLoaded: (table) => wasLoaded(lake, table),
  };
}

/** Lists each part of the bucket once, which takes one request for every thousand files. */
async function bucketInventory(lake: Store): Promise<Inventory> {
  const prefixes = [layout.fragments, layout.data, ...[...tables, ...referenceTables].map(({ name }) => `${name}/`)];
  const listed = (await Promise.all(prefixes.map((prefix) => lake.list(prefix)))).flat();
  const objects = new Map(listed.map((object) => [object.key, object]));
  const keysBelow = (prefix: string): string[] => [...objects.keys()].filter((key) => key.startsWith(prefix));
  // A listing gives the MD5 of each link's text, which shows the file that it names. Only a link that fits none is read.
  const linkMd5 = (key: string): string => createHash('md5').update(linkText(lake.root, key)).digest('hex');
  const targets = new Map(keysBelow(layout.data).map((key) => [linkMd5(key), key]));
  const targetOf = async ({ key, md5 = '' }: StoredObject): Promise<string> =>
    targets.get(md5) ?? linkTarget(lake.root, await lake.read(key));
  return {
    fragmentKeys: keysBelow(layout.fragments),
    faultOfFragment: (key) => faultOfSize(objects.get(key)?.bytes),
    async faultOfTable(table, day, written) {
      const link = objects.get(linkKey(table, day));
      return link?.bytes ? faultOfSize(objects.get(await targetOf(link))?.bytes, written) : 'missing';
    },
    wasLoaded: async (table) => objects.has(linkKey(table)) || keysBelow(`${layout.referenceData}${table}/`).length > 0,
  };
}

export function takeInventory(lake: Store): Promise<Inventory> {
  return isBucket(lake) ? bucketInventory(lake) : folderInventory(lake);
}
