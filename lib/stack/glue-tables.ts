import { Fn } from 'aws-cdk-lib';
import type { CfnTable } from 'aws-cdk-lib/aws-glue';
import type { Column, ColumnType } from '../duckdb/column.js';
import { partitionPrefix } from '../lake/layout.js';
import { dayColumn, type Table } from '../lake/tables.js';
import type { View } from '../views/views.js';

/** Each column type in two spellings: Glue's tables take Hive's, and a view's definition takes Trino's. */
const TYPES: Record<ColumnType, { readonly hive: string; readonly trino: string }> = {
  VARCHAR: { hive: 'string', trino: 'varchar' },
  INTEGER: { hive: 'int', trino: 'integer' },
  BIGINT: { hive: 'bigint', trino: 'bigint' },
  DOUBLE: { hive: 'double', trino: 'double' },
  BOOLEAN: { hive: 'boolean', trino: 'boolean' },
  TIMESTAMP: { hive: 'timestamp', trino: 'timestamp' },
  DATE: { hive: 'date', trino: 'date' },
  'VARCHAR[]': { hive: 'array<string>', trino: 'array(varchar)' },
};

function glueColumn({ name, type, description }: Column): CfnTable.ColumnProperty {
  return { name, type: TYPES[type].hive, comment: description };
}

/** A table whose `symlink.txt` names its Parquet file. */
export function linkedTableInput(table: Table, lakeUrl: string): CfnTable.TableInputProperty {
  return {
    name: table.name,
    description: table.description,
    tableType: 'EXTERNAL_TABLE',
    partitionKeys: [],
    parameters: { EXTERNAL: 'TRUE' },
    storageDescriptor: {
      columns: table.columns.map(glueColumn),
      location: `${lakeUrl}/${table.name}/`,
      inputFormat: 'org.apache.hadoop.hive.ql.io.SymlinkTextInputFormat',
      outputFormat: 'org.apache.hadoop.hive.ql.io.HiveIgnoreKeyTextOutputFormat',
      serdeInfo: { serializationLibrary: 'org.apache.hadoop.hive.ql.io.parquet.serde.ParquetHiveSerDe' },
      numberOfBuckets: -1,
    },
  };
}

/** A table with a link for each day. Athena works out the days itself, so no crawler is needed. */
export function dailyTableInput(table: Table, lakeUrl: string, since: string): CfnTable.TableInputProperty {
  const day = dayColumn.name;
  return {
    ...linkedTableInput(table, lakeUrl),
    partitionKeys: [glueColumn(dayColumn)],
    parameters: {
      EXTERNAL: 'TRUE',
      'projection.enabled': 'true',
      [`projection.${day}.type`]: 'date',
      [`projection.${day}.format`]: 'yyyy-MM-dd',
      // NOW is in UTC, and the lake's time zone may be in tomorrow already.
      [`projection.${day}.range`]: `${since},NOW+2DAYS`,
      [`projection.${day}.interval`]: '1',
      [`projection.${day}.interval.unit`]: 'DAYS',
      'storage.location.template': `${lakeUrl}/${partitionPrefix(table.name, `\${${day}}`)}`,
    },
  };
}

/** A view in the form in which Athena's own `CREATE VIEW` stores one. */
export function viewInput(view: View, sql: string, database: string, owner: string): CfnTable.TableInputProperty {
  const definition = JSON.stringify({
    originalSql: sql,
    catalog: 'awsdatacatalog',
    schema: database,
    columns: view.columns.map(({ name, type }) => ({ name, type: TYPES[type].trino })),
    owner,
  });
  return {
    name: view.name,
    // The view has no description, because Trino would read that in place of the comment by which it recognises a view.
    tableType: 'VIRTUAL_VIEW',
    partitionKeys: [],
    parameters: { presto_view: 'true', comment: 'Presto View' },
    viewOriginalText: `/* Presto View: ${Fn.base64(definition)} */`,
    viewExpandedText: '/* Presto View */',
    storageDescriptor: { columns: view.columns.map(glueColumn), serdeInfo: {}, numberOfBuckets: -1 },
  };
}
