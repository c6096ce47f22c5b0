import { Annotations, Stack } from 'aws-cdk-lib';
import type { Alarm } from 'aws-cdk-lib/aws-cloudwatch';
import type { IManagedPolicy } from 'aws-cdk-lib/aws-iam';
import type { IBucket } from 'aws-cdk-lib/aws-s3';
import type { ISecret } from 'aws-cdk-lib/aws-secretsmanager';
import type { ITopic } from 'aws-cdk-lib/aws-sns';
import { Construct } from 'constructs';
import { UsageError } from '../base/errors.js';
import { type Config, STACK_SINCE } from '../config/config.js';
import { loadConfig } from '../config/load.js';
import { type ConfigInput, parseConfig } from '../config/schema.js';
import { viewSettings } from '../views/settings.js';
import { Alerts } from './alerts.js';
import { Analytics, type AnalyticsOptions } from './analytics.js';
import { Outputs } from './outputs.js';
import { Pipeline, type PipelineOptions } from './pipeline.js';
import { Refresh } from './refresh.js';
import { Storage } from './storage.js';
import { UserPolicies } from './user-policies.js';

export interface CarrelProps extends PipelineOptions, AnalyticsOptions {
  /**
   * The path of a `carrel.yaml`, or the same settings as an object.
   * @default - one feed, `default`, of profile `proxy`, in UTC
   */
  readonly config?: string | ConfigInput;
}

function resolveConfig(config: CarrelProps['config'] = {}): Config {
  return typeof config === 'string' ? loadConfig(config) : parseConfig(config, "Carrel's config");
}

/** Logs dropped into `rawBucket` become tables and views that Athena can query. A stack holds at most one. */
export class Carrel extends Construct {
  readonly rawBucket: IBucket;
  readonly lakeBucket: IBucket;
  readonly pseudonymKey: ISecret;
  readonly databaseName: string;
  readonly workgroupName: string;
  /** Allows `carrel ingest`, and reading nothing. */
  readonly uploadPolicy: IManagedPolicy;
  /** Allows `carrel query` and `carrel status`. */
  readonly queryPolicy: IManagedPolicy;
  /** Allows what `queryPolicy` does, and `load`, `rebuild`, `retry`, `forget`, `export user`, `investigate --users` and all of `doctor`. */
  readonly adminPolicy: IManagedPolicy;
  /** Allows reading the dashboard and the report, and `carrel dashboard --link`. It is there if the config has `refresh`. */
  readonly viewerPolicy: IManagedPolicy | undefined;
  /** Holds `dashboard.html` and `report.html`. It is there if the config has `refresh`. */
  readonly pagesBucket: IBucket | undefined;
  /** Every alarm publishes here. */
  readonly alertTopic: ITopic;
  readonly alarms: readonly Alarm[];

  constructor(scope: Construct, id: string, props: CarrelProps = {}) {
    super(scope, id);
    const stack = Stack.of(this);
    if (stack.node.findAll().some((other) => other !== this && other instanceof Carrel && Stack.of(other) === stack)) {
      throw new UsageError(`${this.node.path}: --stack needs one Carrel to a stack. Give this one a stack of its own.`);
    }
    const config = resolveConfig(props.config);
    const since = config.since ?? STACK_SINCE;
    if (config.since === undefined) {
      Annotations.of(this).addWarningV2(
        'carrel:sinceNotSet',
        `since is not set, so a query with no filter on day or month makes an S3 listing for every day from ${STACK_SINCE}, ` +
          'in each table that it reads. Set since in carrel.yaml to the first day of your logs.',
      );
    }
    const settings = viewSettings(config);

    const storage = new Storage(this, 'Storage', { rawDays: config.retention.rawDays });
    const { split, scan, build } = new Pipeline(this, 'Pipeline', { ...props, config, storage });
    const analytics = new Analytics(this, 'Analytics', { ...props, since, settings, storage });
    const refresh =
      config.refresh &&
      new Refresh(this, 'Refresh', { ...props, config, settings: config.refresh, storage, analytics });
    const alerts = new Alerts(this, 'Alerts', { config, steps: { split, scan, build }, refresh });
    const policies = new UserPolicies(this, 'Policies', {
      storage,
      analytics,
      alerts,
      steps: [split, scan, build],
      refresh,
    });

    this.rawBucket = storage.raw;
    this.lakeBucket = storage.lake;
    this.pseudonymKey = storage.key;
    this.databaseName = analytics.databaseName;
    this.workgroupName = analytics.workgroupName;
    this.uploadPolicy = policies.upload;
    this.queryPolicy = policies.query;
    this.adminPolicy = policies.admin;
    this.viewerPolicy = policies.viewer;
    this.pagesBucket = refresh?.pages;
    this.alertTopic = alerts.topic;
    this.alarms = alerts.alarms;

    new Outputs(this, 'Outputs', {
      rawBucket: storage.raw.bucketName,
      lakeBucket: storage.lake.bucketName,
      resultsBucket: storage.queryResults.bucketName,
      database: analytics.databaseName,
      workgroup: analytics.workgroupName,
      uploadPolicy: policies.upload.managedPolicyArn,
      queryPolicy: policies.query.managedPolicyArn,
      adminPolicy: policies.admin.managedPolicyArn,
      keySecret: storage.key.secretArn,
      splitQueue: split.input.queue.queueUrl,
      splitDeadLetters: split.input.deadLetters.queueUrl,
      splitTrigger: split.eventSourceId,
      scanQueue: scan.input.queue.queueUrl,
      scanDeadLetters: scan.input.deadLetters.queueUrl,
      scanTrigger: scan.eventSourceId,
      buildQueue: build.input.queue.queueUrl,
      buildDeadLetters: build.input.deadLetters.queueUrl,
      buildTrigger: build.eventSourceId,
      alertTopic: alerts.topic.topicArn,
      alarms: alerts.alarms.map(({ alarmName }) => alarmName).join(','),
      feeds: config.feeds.map(({ name }) => name).join(','),
      timezone: config.timezone,
      since,
      viewSettings: JSON.stringify(settings),
      uploadCommand: `npx carrel ingest LOGS --stack ${stack.stackName}`,
      queryCommand: `npx carrel query --stack ${stack.stackName} "SELECT * FROM database_usage"`,
      pagesBucket: refresh?.pages.bucketName,
      viewerPolicy: policies.viewer?.managedPolicyArn,
      refreshFunction: refresh?.function.functionName,
      refreshSchedule: config.refresh?.schedule,
    });
  }
}
