import { Duration } from 'aws-cdk-lib';
import { Queue, QueueEncryption } from 'aws-cdk-lib/aws-sqs';
import { Construct } from 'constructs';
import { lifetimes } from '../aws/deployment/lifetimes.js';

const QUEUE_RETENTION = Duration.days(lifetimes.queue);
const DEAD_LETTER_RETENTION = Duration.days(lifetimes.deadLetters);

export interface JobQueueProps {
  /** The time limit of the step that reads the queue. */
  readonly timeout: Duration;
  /** @default false */
  readonly fifo?: boolean;
  /** @default - messages are delivered at once */
  readonly delay?: Duration;
}

/** A queue and its dead-letter queue. */
export class JobQueue extends Construct {
  readonly queue: Queue;
  readonly deadLetters: Queue;

  constructor(scope: Construct, id: string, { timeout, fifo, delay }: JobQueueProps) {
    super(scope, id);
    // CloudFormation refuses `FifoQueue: false`.
    const common = { encryption: QueueEncryption.SQS_MANAGED, enforceSSL: true, fifo: fifo || undefined };

    this.deadLetters = new Queue(this, 'DeadLetters', { ...common, retentionPeriod: DEAD_LETTER_RETENTION });
    this.queue = new Queue(this, 'Jobs', {
      ...common,
      retentionPeriod: QUEUE_RETENTION,
      deliveryDelay: delay,
      // Lambda needs the margin to retry a throttled call before the message is handed out again.
      visibilityTimeout: Duration.seconds(6 * timeout.toSeconds()),
      deadLetterQueue: { queue: this.deadLetters, maxReceiveCount: 5 },
    });
  }
}
