// tsx bin/dev/record-views.ts FOLDER [PROGRAM]: records what every table and view of a fixture lake answers.
import { join } from 'node:path';
import { carrelIn, writeJson } from './fixture-program.js';

const [folder, program] = process.argv.slice(2);
if (folder === undefined) throw new Error("Name a fixture's folder.");

const carrel = carrelIn(folder, program);
const query = (sql: string): Record<string, unknown>[] => JSON.parse(carrel(['query', sql, '--format', 'json']));

const views = query(`SELECT table_name, string_agg('"' || column_name || '"', ', ' ORDER BY column_index) AS names
  FROM duckdb_columns() WHERE NOT internal GROUP BY 1 ORDER BY 1`);

writeJson(
  join(folder, 'views.json'),
  Object.fromEntries(
    views.map(({ table_name, names }) => {
      const sql = `SELECT ${names} FROM ${table_name} ORDER BY ALL`;
      return [table_name, { sql, rows: query(sql) }];
    }),
  ),
);
