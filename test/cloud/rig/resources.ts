import { randomUUID } from 'node:crypto';
import { PutMetricAlarmCommand } from '@aws-sdk/client-cloudwatch';
import { CreateDatabaseCommand, CreateTableCommand } from '@aws-sdk/client-glue';
import {
  CreateBucketCommand,
  PutBucketNotificationConfigurationCommand,
  PutBucketVersioningCommand,
} from '@aws-sdk/client-s3';
import { CreateSecretCommand, GetRandomPasswordCommand } from '@aws-sdk/client-secrets-manager';
import { CreateTopicCommand, SubscribeCommand } from '@aws-sdk/client-sns';
import { CreateQueueCommand } from '@aws-sdk/client-sqs';
import { ACCOUNT, REGION } from './moto.js';

async function bucket({ s3 }, name, { VersioningConfiguration, NotificationConfiguration }) {
  const Bucket = name.toLowerCase().slice(0, 63);
  await s3.send(new CreateBucketCommand({ Bucket }));
  if (VersioningConfiguration) await s3.send(new PutBucketVersioningCommand({ Bucket, VersioningConfiguration }));
  if (NotificationConfiguration) {
    const QueueConfigurations = NotificationConfiguration.QueueConfigurations.map(({ Event, Queue }) => ({
      Events: [Event],
      QueueArn: Queue,
    }));
    await s3.send(
      new PutBucketNotificationConfigurationCommand({ Bucket, NotificationConfiguration: { QueueConfigurations } }),
    );
  }
  return { Ref: Bucket, Arn: `arn:aws:s3:::${Bucket}` };
}

/** Without its delivery delay, which changes no result and would only make the tests wait. */
async function queue({ sqs }, name, { DelaySeconds: _delay, ...properties }) {
  const QueueName = `${name.slice(0, 75)}${properties.FifoQueue ? '.fifo' : ''}`;
  const Attributes = Object.fromEntries(
    Object.entries(properties).map(([key, value]) => [key, typeof value === 'string' ? value : JSON.stringify(value)]),
  );
  const { QueueUrl } = await sqs.send(new CreateQueueCommand({ QueueName, Attributes }));
  return { Ref: QueueUrl, QueueName, Arn: `arn:aws:sqs:${REGION}:${ACCOUNT}:${QueueName}` };
}

async function secret({ secrets }, Name, { GenerateSecretString }) {
  const { RandomPassword } = await secrets.send(new GetRandomPasswordCommand(GenerateSecretString));
  const { ARN } = await secrets.send(new CreateSecretCommand({ Name, SecretString: RandomPassword }));
  return { Ref: ARN };
}

async function database({ glue }, _name, properties) {
  await glue.send(new CreateDatabaseCommand(properties));
  return { Ref: properties.DatabaseInput.Name };
}

async function table({ glue }, _name, properties) {
  await glue.send(new CreateTableCommand(properties));
  return { Ref: properties.TableInput.Name };
}

async function topic({ sns }, Name) {
  return { Ref: (await sns.send(new CreateTopicCommand({ Name }))).TopicArn };
}

async function subscription({ sns }, _name, properties) {
  return { Ref: (await sns.send(new SubscribeCommand(properties))).SubscriptionArn };
}

async function alarm({ cloudWatch }, _name, properties) {
  await cloudWatch.send(new PutMetricAlarmCommand({ ActionsEnabled: true, ...properties }));
  return { Ref: properties.AlarmName };
}

/** The gateway answers for it, since moto's Lambda needs Docker. */
async function eventSource() {
  return { Ref: randomUUID(), State: 'Enabled' };
}

/** For what the rig acts out itself from the properties, or has no use for. */
async function nameOnly(_moto, name, properties) {
  return { Ref: properties.Name ?? name, Arn: `arn:aws:rig:${REGION}:${ACCOUNT}:${name}` };
}

/** How each type of resource is made. moto's own CloudFormation skips Glue, workgroups and policies. */
export const creators = {
  'AWS::S3::Bucket': bucket,
  'AWS::SQS::Queue': queue,
  'AWS::SecretsManager::Secret': secret,
  'AWS::Glue::Database': database,
  'AWS::Glue::Table': table,
  'AWS::SNS::Topic': topic,
  'AWS::SNS::Subscription': subscription,
  'AWS::CloudWatch::Alarm': alarm,
  'AWS::Lambda::EventSourceMapping': eventSource,
  'AWS::Athena::WorkGroup': nameOnly,
  'AWS::CDK::Metadata': nameOnly,
  'AWS::Events::Rule': nameOnly,
  'AWS::IAM::ManagedPolicy': nameOnly,
  'AWS::IAM::Policy': nameOnly,
  'AWS::IAM::Role': nameOnly,
  'AWS::Lambda::EventInvokeConfig': nameOnly,
  'AWS::Lambda::Function': nameOnly,
  'AWS::Lambda::Permission': nameOnly,
  'AWS::Logs::LogGroup': nameOnly,
  'AWS::Logs::MetricFilter': nameOnly,
  'AWS::S3::BucketPolicy': nameOnly,
  'AWS::SNS::TopicPolicy': nameOnly,
  'AWS::SQS::QueuePolicy': nameOnly,
};
