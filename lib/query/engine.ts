import type { QueryResult, Value } from '../base/values.js';

export interface QueryEngine {
  readonly dialect: 'duckdb' | 'athena';
  /** Throws `QueryError` when the engine refuses `sql`. Aborting `signal` cancels the query. */
  query(sql: string, signal?: AbortSignal): Promise<QueryResult>;
  close(): Promise<void>;
}

/** Runs a query and returns all its rows as objects. Nothing checks that they are of the type `Row`. */
export async function allRows<Row = Record<string, Value>>(engine: QueryEngine, sql: string): Promise<Row[]> {
  return objectsOf<Row>(await engine.query(sql));
}

/** Reads a result to its end, and makes an object of each row. */
export async function objectsOf<Row>({ columns, pages }: QueryResult): Promise<Row[]> {
  const rows: Record<string, Value>[] = [];
  for await (const page of pages) {
    for (const row of page) rows.push(Object.fromEntries(columns.map((name, index) => [name, row[index] ?? null])));
  }
  return rows as Row[];
}
