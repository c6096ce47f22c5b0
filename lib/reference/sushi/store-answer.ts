import type { OwnCatalog } from '../../catalog/data.js';
import type { Workspace } from '../../duckdb/duck.js';
import type { ReferenceStore } from '../../lake/reference-store.js';
import { vendorMonthsTable, vendorReportsTable } from '../../lake/vendor-tables.js';
import { written } from '../changes.js';
import type { ReportFile, StoredReport } from '../counter/report.js';
import { storeReports } from '../counter/store-reports.js';
import type { Secrets } from './secrets.js';

/** The columns that may be filled from a report's header, which is where vendors echo the request. */
const FROM_HEADER: Readonly<Record<string, readonly string[]>> = {
  [vendorMonthsTable.name]: ['platform', 'data_types', 'access_types', 'other_filters'],
  [vendorReportsTable.name]: ['platform', 'data_type', 'section_type', 'access_type', 'access_method'],
};

/** SQL for `rows`, with the credentials hidden in one database's `columns`. No credential enters the SQL, which an error would quote. */
async function withoutSecrets(
  rows: string,
  columns: readonly string[],
  database: string,
  secrets: Secrets,
  workspace: Workspace,
): Promise<string> {
  const found = await workspace.connection.runAndReadAll(
    `SELECT DISTINCT unnest([${columns}]) FROM (SELECT DISTINCT ${columns} FROM (${rows}) WHERE database_name = $1)`,
    [database],
  );
  const changed = found
    .getRowsJS()
    .flatMap(([said]) => (typeof said === 'string' ? [[said, secrets.hide(said)]] : []))
    .filter(([said, hidden]) => said !== hidden);
  if (changed.length === 0) return rows;
  const changes = await written(workspace, ['said', 'hidden'], changed);
  const replaced = columns.map(
    (name) => `coalesce((SELECT hidden FROM ${changes} WHERE said = ${name}), ${name}) AS ${name}`,
  );
  return `SELECT * REPLACE (${replaced}) FROM (${rows})`;
}

/** Stores a downloaded answer. Throws `BadFileError` if it is not the report that was asked for. */
export function storeAnswer(
  references: ReferenceStore,
  catalog: OwnCatalog | undefined,
  file: ReportFile,
  secrets: Secrets,
): Promise<StoredReport[]> {
  const guarded: ReferenceStore = (table, change) =>
    references(table, async (present, workspace, rowsOf) => {
      const rows = await change(present, workspace, rowsOf);
      const columns = FROM_HEADER[table.name];
      return columns ? withoutSecrets(rows, columns, file.database ?? '', secrets, workspace) : rows;
    });
  return storeReports(guarded, catalog, [file]);
}
