import { ArnFormat, Stack } from 'aws-cdk-lib';
import { PolicyStatement } from 'aws-cdk-lib/aws-iam';
import { layout } from '../lake/layout.js';
import type { Alerts } from './alerts.js';
import { EVERYTHING, objects, referenceLinks } from './bucket-access.js';
import type { Step } from './step.js';
import type { Storage } from './storage.js';

function allow(actions: string[], resources: string[]): PolicyStatement {
  return new PolicyStatement({ actions, resources });
}

/** Reading the lake, and what `load`, `rebuild`, `retry`, `forget`, `export user` and `doctor` need besides. */
export function adminAccess({ raw, lake, key }: Storage, steps: readonly Step[], alerts: Alerts): PolicyStatement[] {
  const stack = Stack.of(alerts);
  const arn = (service: string, resource: string, resourceName: string): string =>
    stack.formatArn({ service, resource, resourceName, arnFormat: ArnFormat.COLON_RESOURCE_NAME });
  return [
    objects(lake, ['read'], [EVERYTHING]),
    objects(lake, ['write'], [layout.erasures, layout.logs, layout.referenceData, ...referenceLinks]),
    objects(lake, ['delete'], [layout.notices, layout.referenceData]),
    allow(
      ['sqs:GetQueueAttributes', 'sqs:SendMessage'],
      steps.map(({ input }) => input.queue.queueArn),
    ),
    allow(
      ['sqs:DeleteMessage', 'sqs:GetQueueAttributes', 'sqs:ReceiveMessage'],
      steps.map(({ input }) => input.deadLetters.queueArn),
    ),
    // Each action is of another service, so it applies only to that service's resources. One statement is shorter.
    allow(
      [
        'cloudwatch:DescribeAlarms',
        'lambda:GetEventSourceMapping',
        's3:GetBucketNotification',
        'secretsmanager:GetSecretValue',
        'sns:ListSubscriptionsByTopic',
      ],
      [
        arn('cloudwatch', 'alarm', `${alerts.namePrefix}*`),
        ...steps.map(({ eventSourceId }) => arn('lambda', 'event-source-mapping', eventSourceId)),
        raw.bucketArn,
        key.secretArn,
        alerts.topic.topicArn,
      ],
    ),
  ];
}
