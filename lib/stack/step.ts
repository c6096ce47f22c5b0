import type { Duration } from 'aws-cdk-lib';
import type { Role } from 'aws-cdk-lib/aws-iam';
import type { Function as LambdaFunction } from 'aws-cdk-lib/aws-lambda';
import { SqsEventSource } from 'aws-cdk-lib/aws-lambda-event-sources';
import type { LogGroup } from 'aws-cdk-lib/aws-logs';
import { Construct } from 'constructs';
import type { StepName } from '../aws/deployment/bundle-layout.js';
import { type HandlerProps, handlerFunction } from './handler-function.js';
import { JobQueue } from './job-queue.js';

export interface StepProps extends HandlerProps {
  readonly name: StepName;
  readonly concurrency: number;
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
    this.input = new JobQueue(this, 'Queue', { timeout: props.timeout, fifo: props.fifo, delay: props.delay });
    ({ function: this.function, role: this.role, logGroup: this.logGroup } = handlerFunction(this, props));
    const source = new SqsEventSource(this.input.queue, {
      batchSize: 1,
      maxConcurrency: props.concurrency,
      reportBatchItemFailures: true,
    });
    this.function.addEventSource(source);
    this.eventSourceId = source.eventSourceMappingId;
  }
}
