import { Stack } from 'aws-cdk-lib';
import { PolicyStatement } from 'aws-cdk-lib/aws-iam';
import { layout } from '../lake/layout.js';
import type { Analytics } from './analytics.js';
import { EVERYTHING, listing, objects, referencePrefixes, tablePrefixes } from './bucket-access.js';
import type { Storage } from './storage.js';

function runQueries(stack: Stack, { workgroupName, databaseName }: Analytics): PolicyStatement[] {
  return [
    new PolicyStatement({
      actions: [
        'athena:BatchGetQueryExecution',
        'athena:GetQueryExecution',
        'athena:GetQueryResults',
        'athena:GetQueryResultsStream',
        'athena:GetQueryRuntimeStatistics',
        'athena:GetWorkGroup',
        'athena:ListQueryExecutions',
        'athena:StartQueryExecution',
        'athena:StopQueryExecution',
      ],
      resources: [stack.formatArn({ service: 'athena', resource: `workgroup/${workgroupName}` })],
    }),
    new PolicyStatement({
      actions: [
        'athena:GetDataCatalog',
        'athena:GetDatabase',
        'athena:GetTableMetadata',
        'athena:ListDatabases',
        'athena:ListTableMetadata',
      ],
      resources: [stack.formatArn({ service: 'athena', resource: 'datacatalog/AwsDataCatalog' })],
    }),
    new PolicyStatement({
      actions: [
        'glue:BatchGetPartition',
        'glue:GetDatabase',
        'glue:GetDatabases',
        'glue:GetPartition',
        'glue:GetPartitions',
        'glue:GetTable',
        'glue:GetTables',
      ],
      resources: ['catalog', `database/${databaseName}`, `table/${databaseName}/*`].map((resource) =>
        stack.formatArn({ service: 'glue', resource }),
      ),
    }),
  ];
}

/** All that a query needs, but for the right to read the lake's objects. */
export function queryAccess({ lake, queryResults }: Storage, analytics: Analytics): PolicyStatement[] {
  const results = objects(queryResults, ['read', 'write'], [EVERYTHING]);
  results.addActions('s3:ListMultipartUploadParts');
  return [
    ...runQueries(Stack.of(analytics), analytics),
    listing(lake, 's3:GetBucketLocation'),
    listing(queryResults, 's3:GetBucketLocation', 's3:ListBucketMultipartUploads'),
    results,
  ];
}

/**
 * Reading the tables and the lake's records, but no fragment. Each table is named, because a pattern for every table's
 * folders would match the fragments' too, and a `Deny` would also bind an administrator who holds both policies.
 */
export function readTables({ lake }: Storage): PolicyStatement {
  const records = [layout.manifest, layout.erasures, layout.logs, layout.notices, layout.days];
  return objects(lake, ['read'], [...tablePrefixes, ...referencePrefixes, layout.data, ...records]);
}
