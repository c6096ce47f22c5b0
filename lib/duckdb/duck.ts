import { mkdir, mkdtemp, rm } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { type DuckDBConnection, DuckDBInstance } from '@duckdb/node-api';
import type { Column } from './column.js';
import { type RowShape, RowWriter, type WrittenRows } from './row-writer.js';
import { Spool } from './spool.js';
import { writtenRows } from './written-rows.js';

/** DuckDB must never fetch an extension from the network. */
export const offlineSettings = { autoinstall_known_extensions: 'false', autoload_known_extensions: 'false' } as const;

export function sqlText(text: string): string {
  return `'${text.replaceAll("'", "''")}'`;
}

/** A path as DuckDB's readers take it, which see a pattern in `[`, `*` and `?`. */
export function literalPath(path: string): string {
  return path.replace(/[[*?]/g, '[$&]');
}

export function parquetFiles(paths: readonly string[]): string {
  return `read_parquet([${paths.map((path) => sqlText(literalPath(path))).join(', ')}], hive_partitioning = false)`;
}

// Athena charges by the bytes that it reads from a table. A fragment is read three times by each build, and by nobody else.
const parquetOptions = {
  table: 'COMPRESSION zstd, COMPRESSION_LEVEL 1, WRITE_BLOOM_FILTER false, DICTIONARY_SIZE_LIMIT 2048',
  fragment: 'COMPRESSION snappy, WRITE_BLOOM_FILTER false, DICTIONARY_SIZE_LIMIT 1024',
} as const;

/** The tables and the temporary files of one scan or build. */
export class Workspace {
  private readonly ids: string[] = [];
  private files = 0;

  constructor(
    readonly folder: string,
    readonly connection: DuckDBConnection,
    private readonly spool: Spool,
    private readonly writers: Map<string, WrittenRows>,
  ) {}

  async run(sql: string): Promise<void> {
    await this.connection.run(sql);
  }

  /** Starts new rows with these columns, for a later query to read. They can be written while a query streams. */
  rows<const Shape extends RowShape>(shape: Shape): RowWriter<Shape> {
    const id = `${basename(this.folder)}/${this.ids.length}`;
    const writer = new RowWriter(shape, this.spool, `written(${sqlText(id)})`);
    this.ids.push(id);
    this.writers.set(id, writer);
    return writer;
  }

  close(): void {
    for (const id of this.ids) this.writers.delete(id);
    this.spool.rewind();
    this.connection.closeSync();
  }

  /** Writes a query's `columns` to a new Parquet file, and returns its path. `metadata` goes in the file's footer. */
  async toParquet(
    columns: readonly Pick<Column, 'name'>[],
    query: string,
    kind: keyof typeof parquetOptions,
    metadata: Readonly<Record<string, string>> = {},
  ): Promise<string> {
    const path = join(this.folder, `${this.files++}.parquet`);
    const list = columns.map(({ name }) => `"${name}"`).join(', ');
    const pairs = Object.entries(metadata).map(([key, value]) => `${sqlText(key)}: ${sqlText(value)}`);
    const options = parquetOptions[kind] + (pairs.length > 0 ? `, KV_METADATA {${pairs}}` : '');
    await this.run(`COPY (SELECT ${list} FROM (${query})) TO ${sqlText(path)} (FORMAT parquet, ${options})`);
    return path;
  }
}

/** The DuckDB that sorts, spills, and reads and writes Parquet for the pipeline. */
export class Duck {
  private readonly idleSpools: Spool[] = [];

  private constructor(
    private readonly instance: DuckDBInstance,
    private readonly scratch: string,
    private readonly writers: Map<string, WrittenRows>,
  ) {}

  /** What does not fit in `memoryMb` spills to `scratch`. */
  static async open(scratch: string, memoryMb: number): Promise<Duck> {
    await mkdir(scratch, { recursive: true });
    const instance = await DuckDBInstance.create(':memory:', {
      ...offlineSettings,
      threads: '1',
      // Idle ones give the process's free memory back to the system, from which the next query must get it again.
      async_threads: '0',
      memory_limit: `${memoryMb}MB`,
      temp_directory: await mkdtemp(join(scratch, 'spill-')),
    });
    const writers = new Map<string, WrittenRows>();
    const connection = await instance.connect();
    connection.registerTableFunction(writtenRows(writers));
    connection.closeSync();
    return new Duck(instance, scratch, writers);
  }

  /** Runs `work` in a workspace of its own. Its files and its TEMP tables are gone afterwards. */
  async inWorkspace<Result>(work: (workspace: Workspace) => Promise<Result>): Promise<Result> {
    const folder = await mkdtemp(join(this.scratch, 'job-'));
    const spool = this.idleSpools.pop() ?? new Spool(join(this.scratch, `rows-${basename(folder)}`));
    const workspace = new Workspace(folder, await this.instance.connect(), spool, this.writers);
    try {
      return await work(workspace);
    } finally {
      workspace.close();
      this.idleSpools.push(spool);
      await rm(folder, { recursive: true, force: true });
    }
  }

  close(): void {
    for (const spool of this.idleSpools.splice(0)) spool.close();
    this.instance.closeSync();
  }
}
