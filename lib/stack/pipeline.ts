import { Duration, Size, Stack } from 'aws-cdk-lib';
import { Rule, RuleTargetInput, Schedule } from 'aws-cdk-lib/aws-events';
import { SqsQueue } from 'aws-cdk-lib/aws-events-targets';
import { PolicyStatement, ServicePrincipal } from 'aws-cdk-lib/aws-iam';
import type { RetentionDays } from 'aws-cdk-lib/aws-logs';
import type { Bucket, CfnBucket } from 'aws-cdk-lib/aws-s3';
import { Construct } from 'constructs';
import { type StepName, SWEEP_REQUEST } from '../aws/deployment/bundle-layout.js';
import type { Config } from '../config/config.js';
import { handlerCode } from './handler-code.js';
import { connect } from './handler-function.js';
import { Step } from './step.js';
import { stepAccess } from './step-access.js';
import type { Storage } from './storage.js';

/**
 * The resources of one step. The defaults stay within what a new AWS account allows: 3,008 MB a function, and 10
 * running at once.
 */
export interface StepSize {
  /** @default - 2,048 MiB for split and scan, 3,008 MiB for build */
  readonly memory?: Size;
  /**
   * How many may run at once, from 2 to 1,000.
   * @default - 2 for split, 4 for scan, 3 for build
   */
  readonly concurrency?: number;
}

export interface PipelineOptions {
  /** @default - see `StepSize` */
  readonly split?: StepSize;
  /** @default - see `StepSize` */
  readonly scan?: StepSize;
  /** @default - see `StepSize` */
  readonly build?: StepSize;
  /**
   * How much of a log one scan reads. It changes no result.
   * @default - that of `carrel ingest`
   */
  readonly chunkSize?: Size;
  /**
   * How long a request to build a day waits, up to 15 minutes. Logs that arrive meanwhile share one build.
   * Rebuilds, erasures and sweeps wait too, since a FIFO queue has one delay for all its messages.
   * @default Duration.minutes(2)
   */
  readonly buildDelay?: Duration;
  /**
   * How long the functions' own logs are kept.
   * @default RetentionDays.THREE_MONTHS
   */
  readonly logRetention?: RetentionDays;
}

export interface PipelineProps extends PipelineOptions {
  readonly config: Config;
  readonly storage: Storage;
}

const DEFAULTS = {
  split: { description: 'Carrel: cuts an uploaded log into chunks.', memoryMb: 2048, diskGb: 10, concurrency: 2 },
  scan: { description: 'Carrel: cleans and pseudonymises a chunk.', memoryMb: 2048, diskGb: 2, concurrency: 4 },
  build: { description: "Carrel: publishes a day's tables.", memoryMb: 3008, diskGb: 10, concurrency: 3 },
} as const;

const DEFAULT_BUILD_DELAY = Duration.minutes(2);

/** Upload → split → scan → build, and the daily sweep. */
export class Pipeline extends Construct {
  readonly split: Step;
  readonly scan: Step;
  readonly build: Step;

  constructor(scope: Construct, id: string, props: PipelineProps) {
    super(scope, id);
    const { storage } = props;
    const code = handlerCode(props.config);

    const step = (stepId: string, name: StepName): Step =>
      new Step(this, stepId, {
        name,
        description: DEFAULTS[name].description,
        code,
        timeout: Duration.minutes(name === 'scan' ? 5 : 15),
        memory: props[name]?.memory ?? Size.mebibytes(DEFAULTS[name].memoryMb),
        disk: Size.gibibytes(DEFAULTS[name].diskGb),
        concurrency: props[name]?.concurrency ?? DEFAULTS[name].concurrency,
        logRetention: props.logRetention,
        fifo: name === 'build',
        delay: name === 'build' ? (props.buildDelay ?? DEFAULT_BUILD_DELAY) : undefined,
      });
    this.split = step('Split', 'split');
    this.scan = step('Scan', 'scan');
    this.build = step('Build', 'build');

    const queues = { scan: this.scan.input.queue, build: this.build.input.queue };
    const everyStep = { CARREL_LAKE_BUCKET: storage.lake.bucketName, CARREL_KEY_SECRET: storage.key.secretArn };
    const readers = {
      ...everyStep,
      CARREL_RAW_BUCKET: storage.raw.bucketName,
      CARREL_WORK_BUCKET: storage.work.bucketName,
      CARREL_BUILD_QUEUE: queues.build.queueUrl,
      CARREL_CHUNK_BYTES: props.chunkSize?.toBytes().toString(),
    };
    const access = stepAccess(storage, queues);
    connect(this.split, access.split, { ...readers, CARREL_SCAN_QUEUE: queues.scan.queueUrl });
    connect(this.scan, access.scan, readers);
    connect(this.build, access.build, everyStep);

    this.announceUploads(storage.raw);
    new Rule(this, 'DailySweep', {
      description: "Carrel: deletes the lake's superseded files.",
      schedule: Schedule.rate(Duration.days(1)),
      targets: [new SqsQueue(this.split.input.queue, { message: RuleTargetInput.fromObject(SWEEP_REQUEST) })],
    });
  }

  /**
   * Has the raw bucket announce each upload to `split`. This is plain CloudFormation, because `addEventNotification`
   * would add a function that may rewire every bucket in the account.
   */
  private announceUploads(raw: Bucket): void {
    const { queue } = this.split.input;
    const { policyDependable } = queue.addToResourcePolicy(
      new PolicyStatement({
        principals: [new ServicePrincipal('s3.amazonaws.com')],
        actions: ['sqs:SendMessage'],
        resources: [queue.queueArn],
        // The bucket waits for this policy, which therefore cannot name it. The handler checks each event's bucket.
        conditions: { StringEquals: { 'aws:SourceAccount': Stack.of(this).account } },
      }),
    );
    const bucket = raw.node.defaultChild as CfnBucket;
    bucket.notificationConfiguration = {
      queueConfigurations: [{ event: 's3:ObjectCreated:*', queue: queue.queueArn }],
    };
    if (policyDependable) bucket.node.addDependency(policyDependable);
  }
}
