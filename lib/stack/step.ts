import { type Duration, RemovalPolicy, type Size, Validations } from 'aws-cdk-lib';
import { Role, ServicePrincipal } from 'aws-cdk-lib/aws-iam';
import { Architecture, type Code, Function as LambdaFunction, LoggingFormat, Runtime } from 'aws-cdk-lib/aws-lambda';
import { SqsEventSource } from 'aws-cdk-lib/aws-lambda-event-sources';
import { LogGroup, type RetentionDays } from 'aws-cdk-lib/aws-logs';
import { Construct } from 'constructs';
import type { StepName } from '../aws/deployment/bundle-layout.js';
import { JobQueue } from './job-queue.js';

export interface StepProps {
  readonly name: StepName;
  readonly description: string;
  readonly code: Code;
  readonly timeout: Duration;
  readonly memory: Size;
  readonly disk: Size;
  readonly concurrency: number;
  readonly logRetention: RetentionDays;
  /** @default false */
  readonly fifo?: boolean;
  /** @default - messages are delivered at once */
  readonly delay?: Duration;
}

/**
 * One step of the pipeline: a function, its log group and the queue that feeds it. Access to anything else is granted
 * by `stepAccess`.
 */
export class Step extends Construct {
  readonly input: JobQueue;
  readonly function: LambdaFunction;
  readonly role: Role;
  readonly logGroup: LogGroup;
  readonly eventSourceId: string;

  constructor(scope: Construct, id: string, props: StepProps) {
    super(scope, id);
    const { name, timeout } = props;
    this.input = new JobQueue(this, 'Queue', { timeout, fifo: props.fifo, delay: props.delay });

    this.logGroup = new LogGroup(this, 'Logs', {
      retention: props.logRetention,
      removalPolicy: RemovalPolicy.DESTROY,
    });
    // The step has a role of its own, because Lambda's default role may write to every log group in the account.
    this.role = new Role(this, 'Role', { assumedBy: new ServicePrincipal('lambda.amazonaws.com') });
    this.logGroup.grantWrite(this.role);

    this.function = new LambdaFunction(this, 'Function', {
      description: props.description,
      code: props.code,
      handler: `${name}.handler`,
      runtime: Runtime.NODEJS_24_X,
      architecture: Architecture.X86_64,
      role: this.role,
      timeout,
      memorySize: props.memory.toMebibytes(),
      ephemeralStorageSize: props.disk,
      logGroup: this.logGroup,
      loggingFormat: LoggingFormat.JSON,
      environment: { POWERTOOLS_SERVICE_NAME: `carrel-${name}` },
    });
    const source = new SqsEventSource(this.input.queue, {
      batchSize: 1,
      maxConcurrency: props.concurrency,
      reportBatchItemFailures: true,
    });
    this.function.addEventSource(source);
    this.eventSourceId = source.eventSourceMappingId;
    Validations.of(this.function).acknowledge({
      id: 'AwsSolutions-L1',
      reason: 'The runtime is the one that the bundles are tested on, whichever is the newest.',
    });
  }
}
