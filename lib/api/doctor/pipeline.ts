import { GetEventSourceMappingCommand, LambdaClient } from '@aws-sdk/client-lambda';
import { GetBucketNotificationConfigurationCommand } from '@aws-sdk/client-s3';
import { GetQueueAttributesCommand, type QueueAttributeName } from '@aws-sdk/client-sqs';
import { type StepName, stepNames } from '../../aws/deployment/bundle-layout.js';
import { seeRunbook } from '../../aws/deployment/runbook.js';
import { s3Client } from '../../aws/s3-client.js';
import { sqsClient } from '../../aws/sqs.js';
import { counted, grouped } from '../../text/counts.js';
import type { DeployedStack } from '../stack/deployed-stack.js';
import { type Check, type Finding, fail, ok } from './check.js';

interface QueueState {
  readonly arn: string | undefined;
  readonly waiting: number;
  readonly inFlight: number;
  readonly deadLetterArn: string | undefined;
}

async function queueState(QueueUrl: string): Promise<QueueState> {
  const AttributeNames: QueueAttributeName[] = ['All'];
  const { Attributes = {} } = await sqsClient().send(new GetQueueAttributesCommand({ QueueUrl, AttributeNames }));
  return {
    arn: Attributes.QueueArn,
    waiting:
      Number(Attributes.ApproximateNumberOfMessages ?? 0) + Number(Attributes.ApproximateNumberOfMessagesDelayed ?? 0),
    inFlight: Number(Attributes.ApproximateNumberOfMessagesNotVisible ?? 0),
    deadLetterArn: JSON.parse(Attributes.RedrivePolicy || '{}').deadLetterTargetArn,
  };
}

async function notification({ output }: DeployedStack): Promise<Finding> {
  const { arn } = await queueState(output('splitQueue'));
  const { QueueConfigurations = [] } = await s3Client().send(
    new GetBucketNotificationConfigurationCommand({ Bucket: output('rawBucket') }),
  );
  const announcesAll = QueueConfigurations.some(
    ({ QueueArn, Events, Filter }) =>
      QueueArn === arn &&
      Events?.includes('s3:ObjectCreated:*') &&
      !Filter?.Key?.FilterRules?.some(({ Value }) => Value),
  );
  return announcesAll
    ? ok('Every upload is announced to split.')
    : fail(`It does not announce every upload to split, so logs go unread. ${seeRunbook('drift')}`);
}

async function queue(step: StepName, { output }: DeployedStack): Promise<Finding> {
  const jobs = await queueState(output(`${step}Queue`));
  const dead = await queueState(output(`${step}DeadLetters`));
  if (jobs.deadLetterArn !== dead.arn) {
    return fail(`Its failed messages do not go to its dead-letter queue. ${seeRunbook('drift')}`);
  }
  const deadLetters = dead.waiting + dead.inFlight;
  if (deadLetters > 0) {
    return fail(
      `${counted(deadLetters, 'dead letter')}. Mend the cause and run carrel retry. ${seeRunbook('deadLetters')}`,
    );
  }
  return ok(`${grouped(jobs.waiting)} waiting, ${grouped(jobs.inFlight)} in progress, no dead letters.`);
}

async function trigger(step: StepName, { output }: DeployedStack): Promise<Finding> {
  const UUID = output(`${step}Trigger`);
  const { State } = await new LambdaClient().send(new GetEventSourceMappingCommand({ UUID }));
  if (State === 'Enabled' || State === 'Updating') return ok('The function reads its queue.');
  return fail(`It is ${State}. Run: aws lambda update-event-source-mapping --uuid ${UUID} --enabled`);
}

/** The way from an upload to a published day. */
export function pipelineChecks(stack: DeployedStack): Check[] {
  return [
    { name: 'raw bucket', needsAdmin: true, run: () => notification(stack) },
    ...stepNames.flatMap((step) => [
      { name: `${step} queue`, needsAdmin: true, run: () => queue(step, stack) },
      { name: `${step} trigger`, needsAdmin: true, run: () => trigger(step, stack) },
    ]),
  ];
}
