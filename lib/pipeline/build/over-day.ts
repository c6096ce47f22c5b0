import { parquetFiles } from '../../duckdb/duck.js';
import { noRows, tables } from '../../lake/tables.js';
import { literal } from '../../views/sql-text.js';

/** Makes a view's SQL read the new tables of one day, given by their local `files`. A table without a file is empty. */
export function overDay(sql: string, day: string, files: ReadonlyMap<string, string>): string {
  const definitions = tables
    .filter(({ name }) => sql.includes(`FROM ${name}`))
    .map(({ name, columns }) => {
      const path = files.get(name);
      const rows = path === undefined ? `(${noRows(columns)})` : parquetFiles([path]);
      return `${name} AS (SELECT *, DATE ${literal(day)} AS day FROM ${rows})`;
    });
  return `WITH ${definitions} FROM (${sql})`;
}
