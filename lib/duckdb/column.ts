/** Spelled so that DuckDB takes it as it stands. */
export type ColumnType = 'VARCHAR' | 'INTEGER' | 'BIGINT' | 'DOUBLE' | 'BOOLEAN' | 'TIMESTAMP' | 'DATE' | 'VARCHAR[]';

export interface Column {
  readonly name: string;
  readonly type: ColumnType;
  readonly description: string;
}
