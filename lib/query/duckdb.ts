import { mkdtemp, rm } from 'node:fs/promises';
import { availableParallelism, tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { type DuckDBConnection, DuckDBInstance, type DuckDBResult } from '@duckdb/node-api';
import { messageOf, QueryError } from '../base/errors.js';
import type { Value } from '../base/values.js';
import type { Column } from '../duckdb/column.js';
import { offlineSettings, sqlText } from '../duckdb/duck.js';
import { valueOfDuck } from '../duckdb/values.js';
import { faultOfFile } from '../lake/damage/parquet-file.js';
import { referenceRemedy, TABLE_REMEDY } from '../lake/damage/remedies.js';
import { referenceSql } from '../lake/reference-store.js';
import { referenceTables } from '../lake/reference-tables.js';
import { Snapshot } from '../lake/snapshot.js';
import { tables } from '../lake/tables.js';
import { defaultViewSettings, type ViewSettings } from '../views/settings.js';
import { viewSql } from '../views/sql.js';
import { views } from '../views/views.js';
import { dailyTableSql } from './daily-table.js';
import type { QueryEngine } from './engine.js';

/** Past this much memory, a query spills to disk. Each thread needs room of its own, which it cannot spill. */
const MEMORY_MB = 350;
const MEMORY_MB_A_THREAD = 125;

/**
 * DuckDB reads a reference table's file when its view is made, so a cut-off one would fail every query, and the load
 * that mends it. This returns SQL for a table that fails only when it is read, or `undefined` if the file is sound.
 */
function failingSql(columns: readonly Column[], file: string | undefined): string | undefined {
  if (file === undefined || !faultOfFile(file)) return undefined;
  const nulls = columns.map(({ name, type }) => `CAST(NULL AS ${type}) AS "${name}"`);
  return `SELECT ${nulls} WHERE error(${sqlText(file)})`;
}

/** Puts the cause and the remedy in place of an error that names a cut-off file. */
function explained(error: unknown, { origins }: Snapshot): unknown {
  const [, origin] = [...origins].find(([path]) => messageOf(error).includes(path) && faultOfFile(path)) ?? [];
  if (origin === undefined) return error;
  const reference = referenceTables.find(({ name }) => name === dirname(origin));
  return new QueryError(
    `The lake's ${origin} is cut off. ${reference ? referenceRemedy(reference.name) : TABLE_REMEDY}`,
  );
}

async function* pagesOf(result: DuckDBResult): AsyncGenerator<Value[][]> {
  for (let chunk = await result.fetchChunk(); chunk && chunk.rowCount > 0; chunk = await result.fetchChunk()) {
    yield chunk.getRows().map((row) => row.map(valueOfDuck));
  }
}

async function run(connection: DuckDBConnection, sql: string, signal: AbortSignal | undefined): Promise<DuckDBResult> {
  const interrupt = (): void => connection.interrupt();
  signal?.addEventListener('abort', interrupt);
  try {
    signal?.throwIfAborted();
    // Run to its end before any row is shown, so that a query that fails half-way prints no half result.
    return await connection.run(sql);
  } catch (error) {
    throw new QueryError(signal?.aborted ? 'The query was cancelled.' : messageOf(error));
  } finally {
    signal?.removeEventListener('abort', interrupt);
  }
}

export interface EngineOptions {
  /** Only these days are read. */
  readonly days?: readonly string[];
  readonly settings?: ViewSettings;
  /** Only these views are made, since each takes longer as the lake grows. */
  readonly only?: readonly string[];
}

/** Queries a local lake's tables and views, as they are now. */
export async function openDuckEngine(
  root: string,
  { days, only, settings = defaultViewSettings }: EngineOptions = {},
): Promise<QueryEngine> {
  const spill = await mkdtemp(join(tmpdir(), 'carrel-query-'));
  const instance = await DuckDBInstance.create(':memory:', {
    ...offlineSettings,
    temp_directory: spill,
    memory_limit: `${MEMORY_MB + MEMORY_MB_A_THREAD * availableParallelism()}MB`,
  });
  const connection = await instance.connect();
  const snapshot = new Snapshot(root);
  const engine: QueryEngine = {
    dialect: 'duckdb',
    async query(sql, signal) {
      const result = await run(connection, sql, signal).catch((error: unknown) => {
        throw explained(error, snapshot);
      });
      return { columns: result.deduplicatedColumnNames(), pages: pagesOf(result) };
    },
    async close() {
      connection.closeSync();
      instance.closeSync();
      snapshot.close();
      await rm(spill, { recursive: true, force: true });
    },
  };
  try {
    const statements = [
      "SET TimeZone = 'UTC'",
      // A snapshot's files do not change, so each one's footer is read once for all queries.
      'SET parquet_metadata_cache = true',
      ...snapshot
        .dailyFiles(tables, days)
        .map(([table, files]) => `CREATE VIEW ${table.name} AS ${dailyTableSql(table, files)}`),
      ...referenceTables.map((table) => {
        const file = snapshot.file(table.name);
        return `CREATE VIEW ${table.name} AS ${failingSql(table.columns, file) ?? referenceSql(table, file)}`;
      }),
      ...views
        .filter(({ name }) => only?.includes(name) ?? true)
        .map(({ name }) => `CREATE VIEW ${name} AS ${viewSql(name, settings)}`),
    ];
    for (const statement of statements) await run(connection, statement, undefined);
  } catch (error) {
    await engine.close();
    throw error;
  }
  return engine;
}
