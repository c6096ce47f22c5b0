import { literalPath, sqlText } from '../duckdb/duck.js';
import type { DailyFiles } from '../lake/snapshot.js';
import { dayColumn, noRows, type Table } from '../lake/tables.js';

// Hive partitioning would also read the folders above the lake, and one named `feed=old` would replace that column.
const DAY_OF_FILE = `CAST(left(right(filename, ${'2024-01-31/data.parquet'.length}), ${'2024-01-31'.length}) AS DATE)`;

function rowsOf(files: readonly string[], ...options: string[]): string {
  const list = files.map((file) => sqlText(literalPath(file))).join(', ');
  return `SELECT *, ${DAY_OF_FILE} AS "${dayColumn.name}"
    FROM read_parquet([${list}], ${['hive_partitioning = false', 'filename = true', ...options].join(', ')})`;
}

/**
 * A query for the rows of a local table that has a file for each day. A column that an older day's file lacks is NULL.
 *
 * DuckDB takes a list's columns from its first file, and opens the others only if a query asks for their days, where
 * `union_by_name` would open them all. Its `schema` option opens none, but the planner then takes the list for one row
 * and holds it in memory for a join. So that option is kept for the few files of which nothing is known.
 */
export function dailyTableSql(table: Table, { alike, unknown }: DailyFiles): string {
  const columns = [...table.columns, dayColumn];
  const schema = table.columns.map(
    ({ name, type }) => `'${name}': {name: '${name}', type: '${type}', default_value: NULL}`,
  );
  const parts = [noRows(columns), ...alike.map((files) => rowsOf(files))];
  if (unknown.length > 0) parts.push(rowsOf(unknown, `schema = MAP {${schema.join(', ')}}`));
  return `SELECT ${columns.map(({ name }) => `"${name}"`).join(', ')} FROM (${parts.join(' UNION ALL BY NAME ')})`;
}
