import { Stack, Validations } from 'aws-cdk-lib';
import { ManagedPolicy, PolicyStatement } from 'aws-cdk-lib/aws-iam';
import { Construct } from 'constructs';
import { layout } from '../lake/layout.js';
import { adminAccess } from './admin-access.js';
import type { Alerts } from './alerts.js';
import type { Analytics } from './analytics.js';
import { EVERYTHING, listing, objects, referencePrefixes, tablePrefixes } from './bucket-access.js';
import type { Step } from './step.js';
import type { Storage } from './storage.js';

export interface UserPoliciesProps {
  readonly storage: Storage;
  readonly analytics: Analytics;
  readonly alerts: Alerts;
  readonly steps: readonly Step[];
}

/** `--stack` finds everything through the stack's outputs. */
function readOutputs(stack: Stack): PolicyStatement {
  return new PolicyStatement({
    actions: ['cloudformation:DescribeStacks'],
    resources: [stack.formatArn({ service: 'cloudformation', resource: `stack/${stack.stackName}/*` })],
  });
}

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
    // ODBC and JDBC drivers call these two, which IAM cannot limit to a resource.
    new PolicyStatement({ actions: ['athena:ListDataCatalogs', 'athena:ListWorkGroups'], resources: ['*'] }),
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

/** What the query and admin policies share. They differ in which of the lake's objects they read. */
function queryAccess(stack: Stack, { lake, queryResults }: Storage, analytics: Analytics): PolicyStatement[] {
  const results = objects(queryResults, ['read', 'write'], [EVERYTHING]);
  results.addActions('s3:ListMultipartUploadParts');
  return [
    readOutputs(stack),
    ...runQueries(stack, analytics),
    listing(lake, 's3:GetBucketLocation'),
    listing(queryResults, 's3:GetBucketLocation', 's3:ListBucketMultipartUploads'),
    results,
  ];
}

/**
 * Reading the tables and the lake's records, but no fragment. Each table is named, because a pattern for every table's
 * folders would match the fragments' too, and a `Deny` would also bind an administrator who holds both policies.
 */
function readTables({ lake }: Storage): PolicyStatement {
  const records = [layout.manifest, layout.erasures, layout.logs, layout.notices, layout.days];
  return objects(lake, ['read'], [...tablePrefixes, ...referencePrefixes, layout.data, ...records]);
}

/**
 * The managed policies that people and their scripts get. Never reword a description: CloudFormation would replace the
 * policy, and leave its holders on the old one. Each must fit in IAM's 6,144 characters, and suffice on its own.
 */
export class UserPolicies extends Construct {
  readonly upload: ManagedPolicy;
  readonly query: ManagedPolicy;
  readonly admin: ManagedPolicy;

  constructor(scope: Construct, id: string, { storage, analytics, alerts, steps }: UserPoliciesProps) {
    super(scope, id);
    const stack = Stack.of(this);

    this.upload = new ManagedPolicy(this, 'Upload', {
      description: 'Add logs to Carrel. Cannot read or delete any.',
      statements: [readOutputs(stack), objects(storage.raw, ['write'], [EVERYTHING])],
    });

    this.query = new ManagedPolicy(this, 'Query', {
      description: "Query Carrel's tables and see its status. Cannot reach raw logs or the pseudonym key.",
      statements: [...queryAccess(stack, storage, analytics), readTables(storage)],
    });

    this.admin = new ManagedPolicy(this, 'Admin', {
      description:
        'Query, check and repair Carrel, load its tables, and erase or export a reader. Reads the pseudonym key, but no raw log.',
      statements: [...queryAccess(stack, storage, analytics), ...adminAccess(storage, steps, alerts)],
    });

    Validations.of(this).acknowledge({
      id: 'AwsSolutions-IAM5',
      reason:
        "Wildcards stand for keys in Carrel's buckets, its own tables and alarms, and this stack's id. Athena's two listings take no resource. No action has a wildcard.",
    });
  }
}
