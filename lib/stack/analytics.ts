import { Names, Size, Stack, Token } from 'aws-cdk-lib';
import { CfnWorkGroup } from 'aws-cdk-lib/aws-athena';
import { CfnDatabase, CfnTable } from 'aws-cdk-lib/aws-glue';
import { Construct } from 'constructs';
import { UsageError } from '../base/errors.js';
import { referenceTables } from '../lake/reference-tables.js';
import { tables } from '../lake/tables.js';
import type { ViewSettings } from '../views/settings.js';
import { viewSql } from '../views/sql.js';
import { views } from '../views/views.js';
import { dailyTableInput, linkedTableInput, viewInput } from './glue-tables.js';
import type { Storage } from './storage.js';

const LOWEST_SCAN_LIMIT = 10_000_000;

export interface AnalyticsOptions {
  /**
   * The name of the Glue database and of the Athena workgroup.
   * @default - from the stack's name: `carrel` for Carrel, `carrel_library` for Library
   */
  readonly databaseName?: string;
  /**
   * Athena cancels a query that reads more. At least 10 MB.
   * @default Size.gibibytes(10)
   */
  readonly scanLimit?: Size;
}

export interface AnalyticsProps extends AnalyticsOptions {
  readonly storage: Storage;
  readonly since: string;
  readonly settings: ViewSettings;
}

function defaultName(stack: Stack): string {
  // A nested stack has no name until it is deployed.
  const label = Token.isUnresolved(stack.stackName) ? Names.uniqueId(stack) : stack.stackName;
  const name = label.toLowerCase().replaceAll(/[^a-z0-9]+/g, '_');
  return (name.startsWith('carrel') ? name : `carrel_${name}`).slice(0, 128);
}

/** The Glue database with its tables and views, and the Athena workgroup that queries them. */
export class Analytics extends Construct {
  readonly databaseName: string;
  readonly workgroupName: string;

  constructor(scope: Construct, id: string, props: AnalyticsProps) {
    super(scope, id);
    const { lake, queryResults } = props.storage;
    const { account } = Stack.of(this);
    const name = props.databaseName ?? defaultName(Stack.of(this));
    const scanLimit = (props.scanLimit ?? Size.gibibytes(10)).toBytes();
    if (!/^[a-z][a-z0-9_]{0,127}$/.test(name)) {
      throw new UsageError(`databaseName: "${name}" must be up to 128 of a-z, 0-9 and _, and start with a letter.`);
    }
    if (scanLimit < LOWEST_SCAN_LIMIT) throw new UsageError('scanLimit: Athena takes no limit below 10 MB.');

    const database = new CfnDatabase(this, 'Database', {
      catalogId: account,
      databaseInput: { name, description: 'Library usage, from Carrel.' },
    });
    const lakeUrl = `s3://${lake.bucketName}`;
    const inputs = [
      ...tables.map((table) => dailyTableInput(table, lakeUrl, props.since)),
      ...referenceTables.map((table) => linkedTableInput(table, lakeUrl)),
      ...views.map((view) => viewInput(view, viewSql(view.name, props.settings), name, account)),
    ];
    for (const input of inputs) {
      new CfnTable(this, input.name as string, { catalogId: account, databaseName: database.ref, tableInput: input });
    }

    const workgroup = new CfnWorkGroup(this, 'Workgroup', {
      name,
      description: "Queries on Carrel's lake.",
      // A workgroup that has run a query cannot be deleted otherwise.
      recursiveDeleteOption: true,
      workGroupConfiguration: {
        enforceWorkGroupConfiguration: true,
        bytesScannedCutoffPerQuery: scanLimit,
        // No alarm reads the workgroup's metrics.
        publishCloudWatchMetricsEnabled: false,
        engineVersion: { selectedEngineVersion: 'Athena engine version 3' },
        resultConfiguration: {
          outputLocation: `s3://${queryResults.bucketName}/`,
          encryptionConfiguration: { encryptionOption: 'SSE_S3' },
          expectedBucketOwner: account,
        },
      },
    });
    this.databaseName = database.ref;
    this.workgroupName = workgroup.ref;
  }
}
