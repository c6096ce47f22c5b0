import { CloudWatchClient } from '@aws-sdk/client-cloudwatch';
import { GetBucketNotificationConfigurationCommand, S3Client } from '@aws-sdk/client-s3';
import { SNSClient } from '@aws-sdk/client-sns';
import { GetQueueAttributesCommand, SQSClient } from '@aws-sdk/client-sqs';
import { mockClient } from 'aws-sdk-client-mock';
import { expect, it } from 'vitest';
import { alertChecks } from '../../lib/api/doctor/alerts.js';
import { findingOf } from '../../lib/api/doctor/check.js';
import { lakeChecks } from '../../lib/api/doctor/lake.js';
import { pipelineChecks } from '../../lib/api/doctor/pipeline.js';

// The cloud tests run the whole command. These are the faults that the rig cannot act out.
const cloudWatch = mockClient(CloudWatchClient);
const sns = mockClient(SNSClient);
const sqs = mockClient(SQSClient);
const s3 = mockClient(S3Client);
sqs.on(GetQueueAttributesCommand).callsFake(({ QueueUrl }) => ({ Attributes: { QueueArn: QueueUrl } }));

function check(name, more = {}) {
  const stack = { output: (key) => key, ...more };
  const checks = [...alertChecks(stack), ...pipelineChecks(stack), ...lakeChecks(stack)];
  return findingOf(checks.find((each) => each.name === name));
}
const finding = (verdict, text) => ({ verdict, text: expect.stringContaining(text) });

it('finds an unconfirmed subscription on any page', async () => {
  sns
    .reset()
    .resolvesOnce({ Subscriptions: [{ SubscriptionArn: 'arn:a' }], NextToken: 'more' })
    .resolvesOnce({ Subscriptions: [{ SubscriptionArn: 'PendingConfirmation' }] });
  expect(await check('subscriptions')).toEqual(finding('FAIL', '1 of 2 not confirmed'));
});

it('says when nobody has subscribed', async () => {
  sns.reset().resolves({});
  expect(await check('subscriptions')).toEqual(finding('skip', 'alerts.email'));
});

it.each([
  [[], 'is missing'],
  [[{ AlarmName: 'alarms', ActionsEnabled: false, AlarmActions: ['alertTopic'] }], 'tells nobody'],
  [[{ AlarmName: 'alarms', ActionsEnabled: true, AlarmActions: ['elsewhere'] }], 'tells nobody'],
])('fails the alarms %j', async (MetricAlarms, text) => {
  cloudWatch.resolves({ MetricAlarms });
  expect(await check('alarms')).toEqual(finding('FAIL', text));
});

it('fails a queue that has lost its redrive policy', async () => {
  expect(await check('scan queue')).toEqual(finding('FAIL', 'do not go to its dead-letter queue'));
});

it.each([
  ['', 'ok'],
  ['ezproxy/', 'FAIL'],
])('gives a notification with the prefix "%s" %s', async (Value, verdict) => {
  const Filter = { Key: { FilterRules: [{ Name: 'prefix', Value }] } };
  s3.on(GetBucketNotificationConfigurationCommand).resolves({
    QueueConfigurations: [{ QueueArn: 'splitQueue', Events: ['s3:ObjectCreated:*'], Filter }],
  });
  expect(await check('raw bucket')).toMatchObject({ verdict });
});

it.each([
  [{ format: 99, timezone: 'UTC' }, 'Upgrade Carrel'],
  [{ format: 1, timezone: 'Europe/Oslo' }, 'Set timezone: Europe/Oslo'],
])('fails the lake %j', async (manifest, text) => {
  const lake = { read: async () => ({ body: Buffer.from(JSON.stringify(manifest)) }) };
  expect(await check('lake', { lake, timezone: 'UTC' })).toEqual(finding('FAIL', text));
});
