import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { CarrelError } from '../base/errors.js';
import { type Duck, parquetFiles, type Workspace } from '../duckdb/duck.js';
import type { Store } from '../store/store.js';
import { faultOfFile } from './damage/parquet-file.js';
import { referenceRemedy } from './damage/remedies.js';
import { layout, linkKey, linkTarget, linkText, localDataKey } from './layout.js';
import { noRows, type Table } from './tables.js';

/** Gives SQL for the present rows of another reference table. */
export type RowsOf = (table: Table) => Promise<string>;

/** Takes SQL for a table's present rows, and returns SQL for its new rows. It runs again if another writer got in between, perhaps on rows that it has already changed. */
export type Change = (present: string, workspace: Workspace, rowsOf: RowsOf) => Promise<string>;

/** Replaces a reference table whole. If `change` throws, the table stays. */
export type ReferenceStore = (table: Table, change: Change) => Promise<void>;

/**
 * A query of a reference table's rows. One that was never loaded has no file. A column that the file lacks, because an
 * earlier release stored it, is NULL.
 */
export function referenceSql(table: Table, file: string | undefined): string {
  const none = noRows(table.columns);
  return file === undefined ? none : `FROM (${none} UNION ALL BY NAME FROM ${parquetFiles([file])})`;
}

/** Names the remedy if the file that should be at `path` is lost or cut off. */
function damageOf(table: Table, path: string | undefined): CarrelError | undefined {
  const fault = path === undefined ? undefined : faultOfFile(path);
  return fault ? new CarrelError(`The table ${table.name} is ${fault}. ${referenceRemedy(table.name)}`) : undefined;
}

function soundRows(table: Table, path: string | undefined): string {
  const damage = damageOf(table, path);
  if (damage) throw damage;
  return referenceSql(table, path);
}

/**
 * Writes a table's new file, and returns its path. `path` is where its present file should be, if it was ever loaded.
 * If that file is lost, a change that reads the present rows fails, and one that replaces them all mends the table.
 */
async function writeChanged(
  table: Table,
  path: string | undefined,
  change: Change,
  workspace: Workspace,
  rowsOf: RowsOf,
): Promise<string> {
  try {
    const rows = await change(referenceSql(table, path), workspace, rowsOf);
    const typed = table.columns.map(({ name, type }) => `CAST("${name}" AS ${type}) AS "${name}"`);
    // The rows are sorted, as the order of a patron file is often that of the names.
    const order = table.isUnsorted ? '' : 'ORDER BY ALL';
    return await workspace.toParquet(table.columns, `SELECT ${typed} FROM (${rows}) ${order}`, 'table');
  } catch (error) {
    throw error instanceof CarrelError ? error : (damageOf(table, path) ?? error);
  }
}

/** Whether a local lake should have this reference table. The mark in `loaded/` outlives the loss of the table's folder. */
export async function wasLoaded(lake: Store, table: string): Promise<boolean> {
  return (await lake.folders('')).includes(table) || (await lake.read(layout.loaded + table)) !== undefined;
}

/** Keeps reference tables in a folder, whose lock the caller holds. */
export function folderReferences(lake: Store, duck: Duck): ReferenceStore {
  const pathOf = async ({ name }: Table): Promise<string | undefined> =>
    (await wasLoaded(lake, name)) ? join(lake.root, localDataKey(name)) : undefined;
  const rowsOf: RowsOf = async (table) => soundRows(table, await pathOf(table));
  return (table, change) =>
    duck.inWorkspace(async (workspace) => {
      const file = await writeChanged(table, await pathOf(table), change, workspace, rowsOf);
      await lake.upload(localDataKey(table.name), file);
      await lake.write(layout.loaded + table.name, '');
    });
}

/**
 * Keeps reference tables in the bucket at the URL `root`. A table's link is swapped by a conditional write, so that
 * no load or erasure undoes another.
 */
export function bucketReferences(lake: Store, duck: Duck, root: string): ReferenceStore {
  /** Fetches a table's present file into `folder`, with the tag of the link that named it. */
  async function download(table: Table, folder: string): Promise<{ path?: string; tag?: string }> {
    const link = await lake.read(linkKey(table.name));
    const target = linkTarget(root, link);
    const path = target === '' ? undefined : await lake.download(target, folder);
    if (!link || path) return { path, tag: link?.tag };
    // Another writer may have swapped the link, and deleted its old target, since the link was read.
    if ((await lake.read(linkKey(table.name)))?.tag !== link.tag) return download(table, folder);
    // The link dangles. Its rows are lost, which must not pass for a table without rows.
    return { path: join(folder, 'lost.parquet'), tag: link.tag };
  }

  async function attempt(table: Table, change: Change, workspace: Workspace): Promise<boolean> {
    const prefix = `${layout.referenceData}${table.name}/`;
    const { path, tag } = await download(table, workspace.folder);
    const rowsOf: RowsOf = async (other) => soundRows(other, (await download(other, workspace.folder)).path);
    const key = `${prefix}${randomUUID()}.parquet`;
    await lake.upload(key, await writeChanged(table, path, change, workspace, rowsOf));
    // The other files are listed before the swap. Whoever wrote one has read the old link, so it can never be swapped in.
    const others = (await lake.list(prefix)).map((file) => file.key).filter((other) => other !== key);
    const won = await lake.replace(linkKey(table.name), linkText(root, key), tag);
    // After a loss the link names another writer's file, and never comes back to this one.
    await lake.remove(won ? others : [key]);
    return won;
  }
  return async (table, change) => {
    while (!(await duck.inWorkspace((workspace) => attempt(table, change, workspace))));
  };
}
