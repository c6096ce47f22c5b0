import { Stack, Validations } from 'aws-cdk-lib';
import { ManagedPolicy, PolicyStatement } from 'aws-cdk-lib/aws-iam';
import { Construct } from 'constructs';
import { pageKeys } from '../aws/deployment/bundle-layout.js';
import { adminAccess } from './admin-access.js';
import type { Alerts } from './alerts.js';
import type { Analytics } from './analytics.js';
import { EVERYTHING, objects } from './bucket-access.js';
import { queryAccess, readTables } from './query-access.js';
import type { Refresh } from './refresh.js';
import type { Step } from './step.js';
import type { Storage } from './storage.js';

export interface UserPoliciesProps {
  readonly storage: Storage;
  readonly analytics: Analytics;
  readonly alerts: Alerts;
  readonly steps: readonly Step[];
  readonly refresh: Refresh | undefined;
}

/** `--stack` finds everything through the stack's outputs. */
function readOutputs(stack: Stack): PolicyStatement {
  return new PolicyStatement({
    actions: ['cloudformation:DescribeStacks'],
    resources: [stack.formatArn({ service: 'cloudformation', resource: `stack/${stack.stackName}/*` })],
  });
}

/** What the query and admin policies share. They differ in which of the lake's objects they read. */
function analystAccess(stack: Stack, { storage, analytics, refresh }: UserPoliciesProps): PolicyStatement[] {
  return [
    readOutputs(stack),
    ...queryAccess(storage, analytics),
    // ODBC and JDBC drivers call these two, which IAM cannot limit to a resource.
    new PolicyStatement({ actions: ['athena:ListDataCatalogs', 'athena:ListWorkGroups'], resources: ['*'] }),
    ...(refresh ? [objects(refresh.pages, ['read'], [EVERYTHING])] : []),
  ];
}

/**
 * The managed policies that people and their scripts get. Never reword a description: CloudFormation would replace the
 * policy, and leave its holders on the old one. Each must fit in IAM's 6,144 characters, and suffice on its own.
 */
export class UserPolicies extends Construct {
  readonly upload: ManagedPolicy;
  readonly query: ManagedPolicy;
  readonly admin: ManagedPolicy;
  /** Only a stack with a refresh has it. */
  readonly viewer: ManagedPolicy | undefined;

  constructor(scope: Construct, id: string, props: UserPoliciesProps) {
    super(scope, id);
    const { storage, alerts, steps, refresh } = props;
    const stack = Stack.of(this);

    this.upload = new ManagedPolicy(this, 'Upload', {
      description: 'Add logs to Carrel. Cannot read or delete any.',
      statements: [readOutputs(stack), objects(storage.raw, ['write'], [EVERYTHING])],
    });

    this.query = new ManagedPolicy(this, 'Query', {
      description: "Query Carrel's tables and see its status. Cannot reach raw logs or the pseudonym key.",
      statements: [...analystAccess(stack, props), readTables(storage)],
    });

    this.admin = new ManagedPolicy(this, 'Admin', {
      description:
        'Query, check and repair Carrel, load its tables, and erase or export a reader. Reads the pseudonym key, but no raw log.',
      statements: [...analystAccess(stack, props), ...adminAccess(storage, steps, alerts)],
    });

    if (refresh) {
      this.admin.addStatements(
        new PolicyStatement({ actions: ['lambda:InvokeFunction'], resources: [refresh.function.functionArn] }),
      );
      this.viewer = new ManagedPolicy(this, 'Viewer', {
        description: "Read Carrel's dashboard and report, and make links to them. Cannot query or read anything else.",
        statements: [readOutputs(stack), objects(refresh.pages, ['read'], Object.values(pageKeys))],
      });
    }

    Validations.of(this).acknowledge({
      id: 'AwsSolutions-IAM5',
      reason:
        "Wildcards stand for keys in Carrel's buckets, its own tables and alarms, and this stack's id. Athena's two listings take no resource. No action has a wildcard.",
    });
  }
}
