import { randomUUID } from 'node:crypto';
import { type Duck, parquetFiles, type Workspace } from '../duckdb/duck.js';
import type { Store } from '../store/store.js';
import { layout } from './layout.js';
import { noRows, type Table } from './tables.js';

/** Takes SQL for a table's present rows, and returns SQL for its new rows. It runs again if another writer came first. */
export type Change = (present: string, workspace: Workspace) => Promise<string>;

/** Replaces a reference table whole. If `change` throws, the table stays. */
export type ReferenceStore = (table: Table, change: Change) => Promise<void>;

/** A query of a reference table's rows. One that was never loaded has no file. */
export function referenceSql(table: Table, file: string | undefined): string {
  return file === undefined ? noRows(table.columns) : `FROM ${parquetFiles([file])}`;
}

async function writeChanged(
  table: Table,
  path: string | undefined,
  change: Change,
  workspace: Workspace,
): Promise<string> {
  const rows = await change(referenceSql(table, path), workspace);
  const typed = table.columns.map(({ name, type }) => `CAST("${name}" AS ${type}) AS "${name}"`);
  // The rows are sorted, as the order of a patron file is often that of the names.
  return workspace.toParquet(table.columns, `SELECT ${typed} FROM (${rows}) ORDER BY ALL`, 'table');
}

/** Keeps reference tables in a folder, whose lock the caller holds. */
export function folderReferences(lake: Store, duck: Duck): ReferenceStore {
  return (table, change) =>
    duck.inWorkspace(async (workspace) => {
      const key = `${table.name}/data.parquet`;
      await lake.upload(key, await writeChanged(table, await lake.download(key, workspace.folder), change, workspace));
    });
}

/**
 * Keeps reference tables in the bucket at the URL `root`. A table's link is swapped by a conditional write, so that
 * no load or erasure undoes another.
 */
export function bucketReferences(lake: Store, duck: Duck, root: string): ReferenceStore {
  async function attempt(table: Table, change: Change, workspace: Workspace): Promise<boolean> {
    const linkKey = `${table.name}/symlink.txt`;
    const prefix = `${layout.referenceData}${table.name}/`;
    const link = await lake.read(linkKey);
    const target = link?.body.toString().trim() ?? '';
    const path = link && (await lake.download(target.slice(root.length + 1), workspace.folder));
    // Another writer may have swapped the link, and deleted its old target, since the link was read.
    if (link && !path && (await lake.read(linkKey))?.tag !== link.tag) return false;
    const key = `${prefix}${randomUUID()}.parquet`;
    await lake.upload(key, await writeChanged(table, path, change, workspace));
    // The other files are listed before the swap. Whoever wrote one has read the old link, so it can never be swapped in.
    const others = (await lake.list(prefix)).map((file) => file.key).filter((other) => other !== key);
    const won = await lake.replace(linkKey, `${root}/${key}\n`, link?.tag);
    await lake.remove(won ? others : [key]);
    return won;
  }
  return async (table, change) => {
    while (!(await duck.inWorkspace((workspace) => attempt(table, change, workspace))));
  };
}
