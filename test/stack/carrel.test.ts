import { Duration, NestedStack, Size, Stack } from 'aws-cdk-lib';
import { Annotations, Match, Template } from 'aws-cdk-lib/assertions';
import { Bucket } from 'aws-cdk-lib/aws-s3';
import { AwsSolutionsChecks } from 'cdk-nag';
import { Construct } from 'constructs';
import { describe, expect, it } from 'vitest';
import { outputKeys } from '../../lib/aws/deployment/output-keys.js';
import { Carrel } from '../../lib/index.js';
import { referenceTables } from '../../lib/lake/reference-tables.js';
import { tables } from '../../lib/lake/tables.js';
import { views } from '../../lib/views/views.js';
import { resource, templateOf, testApp } from './synth.js';

const template = templateOf();
const all = (type, from = template) => Object.values(from.findResources(type)).map(({ Properties }) => Properties);
const bucket = (name, from = template) => resource(from, 'AWS::S3::Bucket', `Storage${name}`);
const rules = (name, from = template) => bucket(name, from).Properties.LifecycleConfiguration.Rules;
const expiry = (name, from = template) => rules(name, from).find((rule) => rule.ExpirationInDays)?.ExpirationInDays;

describe('storage', () => {
  it.each(['Raw', 'Lake', 'Work', 'QueryResults'])('keeps %s private, encrypted and TLS-only', (name) => {
    const { id, Properties } = bucket(name);
    expect(Object.values(Properties.PublicAccessBlockConfiguration)).toEqual([true, true, true, true]);
    expect(Properties.BucketEncryption).toBeDefined();
    template.hasResourceProperties('AWS::S3::BucketPolicy', {
      Bucket: { Ref: id },
      PolicyDocument: {
        Statement: [Match.objectLike({ Effect: 'Deny', Condition: { Bool: { 'aws:SecureTransport': 'false' } } })],
      },
    });
  });

  it.each([
    ['AWS::S3::Bucket', 'Raw'],
    ['AWS::S3::Bucket', 'Lake'],
    ['AWS::S3::Bucket', 'QueryResults'],
    ['AWS::S3::BucketPolicy', 'Raw'],
    ['AWS::S3::BucketPolicy', 'Lake'],
    ['AWS::S3::BucketPolicy', 'QueryResults'],
    ['AWS::SecretsManager::Secret', 'Key'],
  ])('lets the %s of %s outlive the stack, but not a failed first deployment', (type, name) => {
    expect(resource(template, type, name)).toMatchObject({
      DeletionPolicy: 'RetainExceptOnCreate',
      UpdateReplacePolicy: 'Retain',
    });
  });

  it('versions raw logs alone, and drops old versions after 30 days', () => {
    expect(all('AWS::S3::Bucket').filter((each) => each.VersioningConfiguration)).toEqual([bucket('Raw').Properties]);
    expect(rules('Raw')).toContainEqual(
      expect.objectContaining({ NoncurrentVersionExpiration: { NoncurrentDays: 30 } }),
    );
  });

  it('expires raw logs only when asked to, and never the lake', () => {
    const limited = templateOf({ config: { retention: { rawDays: 90 } } });
    expect([expiry('Raw'), expiry('Raw', limited), expiry('Lake', limited)]).toEqual([undefined, 90, undefined]);
  });

  it("expires Athena's results after 7 days, and a chunk only after its message", () => {
    const seconds = (part) => resource(template, 'AWS::SQS::Queue', part).Properties.MessageRetentionPeriod;
    expect(expiry('QueryResults')).toBe(7);
    expect(expiry('Work') * 86_400).toBeGreaterThan(seconds('ScanQueueJobs') + seconds('ScanQueueDeadLetters'));
  });
});

describe('the pipeline', () => {
  it('has three functions, and none for a custom resource', () => {
    expect(
      all('AWS::Lambda::Function').map(({ Handler, Runtime, Architectures }) => [Handler, Runtime, ...Architectures]),
    ).toEqual(['split', 'scan', 'build'].map((name) => [`${name}.handler`, 'nodejs24.x', 'x86_64']));
  });

  it.each(['Split', 'Scan', 'Build'])('feeds %s from a queue with dead letters and an alarm', (step) => {
    const queue = resource(template, 'AWS::SQS::Queue', `${step}QueueJobs`);
    const dead = resource(template, 'AWS::SQS::Queue', `${step}QueueDeadLetters`);
    const lambda = resource(template, 'AWS::Lambda::Function', step);
    expect(queue.Properties.RedrivePolicy).toEqual({
      deadLetterTargetArn: { 'Fn::GetAtt': [dead.id, 'Arn'] },
      maxReceiveCount: 5,
    });
    expect(queue.Properties.VisibilityTimeout).toBeGreaterThanOrEqual(6 * lambda.Properties.Timeout);
    expect([queue, dead].map(({ Properties }) => Properties.FifoQueue)).toEqual(
      Array(2).fill(step === 'Build' || undefined),
    );
    template.hasResourceProperties('AWS::Lambda::EventSourceMapping', {
      EventSourceArn: { 'Fn::GetAtt': [queue.id, 'Arn'] },
      FunctionName: { Ref: lambda.id },
      BatchSize: 1,
      FunctionResponseTypes: ['ReportBatchItemFailures'],
    });
    template.hasResourceProperties('AWS::CloudWatch::Alarm', {
      Dimensions: [{ Name: 'QueueName', Value: { 'Fn::GetAtt': [dead.id, 'QueueName'] } }],
      ComparisonOperator: 'GreaterThanThreshold',
      Threshold: 0,
    });
  });

  it("fits a new account's limits", () => {
    const concurrency = all('AWS::Lambda::EventSourceMapping').map(
      ({ ScalingConfig }) => ScalingConfig.MaximumConcurrency,
    );
    expect(concurrency).toEqual([2, 4, 3]);
    for (const { MemorySize, ReservedConcurrentExecutions } of all('AWS::Lambda::Function')) {
      expect(MemorySize).toBeLessThanOrEqual(3008);
      expect(ReservedConcurrentExecutions).toBeUndefined();
    }
  });

  it('takes sizes from its props', () => {
    const larger = templateOf({ scan: { memory: Size.gibibytes(4), concurrency: 50 }, chunkSize: Size.mebibytes(1) });
    expect(resource(larger, 'AWS::Lambda::Function', 'Scan').Properties.MemorySize).toBe(4096);
    expect(
      resource(larger, 'AWS::Lambda::EventSourceMapping', 'PipelineScanFunction').Properties.ScalingConfig,
    ).toEqual({ MaximumConcurrency: 50 });
    expect(resource(larger, 'AWS::Lambda::Function', 'Split').Properties.Environment.Variables.CARREL_CHUNK_BYTES).toBe(
      '1048576',
    );
  });

  it('delays builds alone, by two minutes or by buildDelay', () => {
    const delays = (from) =>
      ['Split', 'Scan', 'Build'].map(
        (step) => resource(from, 'AWS::SQS::Queue', `${step}QueueJobs`).Properties.DelaySeconds,
      );
    expect(delays(template)).toEqual([undefined, undefined, 120]);
    expect(delays(templateOf({ buildDelay: Duration.seconds(0) }))).toEqual([undefined, undefined, 0]);
  });

  it('refuses a buildDelay that SQS would', () => {
    expect(() => templateOf({ buildDelay: Duration.minutes(16) })).toThrow(/delay.*900/);
  });

  it('lets S3 write to the split queue before the raw bucket announces uploads there', () => {
    const queue = resource(template, 'AWS::SQS::Queue', 'SplitQueueJobs');
    const policy = resource(template, 'AWS::SQS::QueuePolicy', 'SplitQueueJobs');
    expect(bucket('Raw').DependsOn).toContain(policy.id);
    expect(bucket('Raw').Properties.NotificationConfiguration.QueueConfigurations).toEqual([
      { Event: 's3:ObjectCreated:*', Queue: { 'Fn::GetAtt': [queue.id, 'Arn'] } },
    ]);
    expect(policy.Properties.PolicyDocument.Statement).toContainEqual(
      expect.objectContaining({
        Principal: { Service: 's3.amazonaws.com' },
        Condition: { StringEquals: { 'aws:SourceAccount': { Ref: 'AWS::AccountId' } } },
      }),
    );
  });

  it('asks for a sweep every day', () => {
    expect(all('AWS::Events::Rule')).toMatchObject([
      { ScheduleExpression: 'rate(1 day)', Targets: [{ Input: '{"job":"sweep"}' }] },
    ]);
  });
});

describe('Athena', () => {
  const range = (from) =>
    resource(from, 'AWS::Glue::Table', 'requests').Properties.TableInput.Parameters['projection.day.range'];

  it('knows every table and view', () => {
    expect(all('AWS::Glue::Table').map(({ TableInput }) => TableInput.Name)).toEqual(
      [...tables, ...referenceTables, ...views].map(({ name }) => name),
    );
  });

  it("keeps descriptions within Glue's limits", () => {
    for (const { TableInput } of all('AWS::Glue::Table')) {
      for (const { Comment } of TableInput.StorageDescriptor.Columns) expect(Comment).toMatch(/^.{1,255}$/);
    }
  });

  it('projects days from since', () => {
    expect(range(template)).toBe('2020-01-01,NOW+2DAYS');
    expect(range(templateOf({ config: { since: '2024-05-01' } }))).toBe('2024-05-01,NOW+2DAYS');
  });

  it.each([
    [{}, 1],
    [{ since: '2020-01-01' }, 0],
  ])('warns of an unset since, given %j, %i times', (config, count) => {
    const stack = new Stack(testApp(), 'Carrel');
    new Carrel(stack, 'Carrel', { config });
    expect(Annotations.fromStack(stack).findWarning('*', Match.stringLikeRegexp('since is not set'))).toHaveLength(
      count,
    );
  });

  it('enforces a scan limit and encrypted results, and publishes no metrics', () => {
    expect(all('AWS::Athena::WorkGroup')[0].WorkGroupConfiguration).toMatchObject({
      EnforceWorkGroupConfiguration: true,
      PublishCloudWatchMetricsEnabled: false,
      BytesScannedCutoffPerQuery: 10 * 2 ** 30,
      ResultConfiguration: { EncryptionConfiguration: { EncryptionOption: 'SSE_S3' } },
    });
  });

  it.each([
    ['Carrel', {}, 'carrel'],
    ['Carrel-Test', {}, 'carrel_test'],
    ['Library', {}, 'carrel_library'],
    ['Library', { databaseName: 'usage' }, 'usage'],
  ])('names the database and workgroup of stack %s with %j %s', (stackName, props, name) => {
    const named = templateOf(props, stackName);
    expect([
      all('AWS::Glue::Database', named)[0].DatabaseInput.Name,
      all('AWS::Athena::WorkGroup', named)[0].Name,
    ]).toEqual([name, name]);
  });
});

describe('in another app', () => {
  it.each([
    ['deep in a stack', (stack) => new Construct(stack, 'Reporting')],
    ['in a nested stack', (stack) => new NestedStack(stack, 'Reporting')],
  ])('keeps its output keys %s', (_, scopeIn) => {
    const carrel = new Carrel(scopeIn(new Stack(testApp(), 'Library')), 'Usage');
    expect(Object.keys(Template.fromStack(Stack.of(carrel)).findOutputs('*'))).toEqual(Object.values(outputKeys));
  });

  it('refuses to be the second in a stack', () => {
    const stack = new Stack(testApp(), 'Library');
    new Carrel(stack, 'One');
    expect(() => new Carrel(stack, 'Two')).toThrow('a stack of its own');
  });

  it.each([
    [{ config: { timezone: 'Mars/Olympus' } }, 'timezone'],
    [{ config: 'no-such.yaml' }, 'no-such.yaml'],
    [{ databaseName: 'My-Usage' }, 'databaseName'],
    [{ scanLimit: Size.mebibytes(1) }, 'scanLimit'],
  ])('refuses %j by name', (props, name) => {
    expect(() => templateOf(props)).toThrow(name);
  });
});

describe('cdk-nag', () => {
  function violations(addMore = (_stack) => {}) {
    const app = testApp();
    const stack = new Stack(app, 'Carrel');
    const refresh = { vendors: 'carrel/vendors', mailto: 'library@example.edu' };
    new Carrel(stack, 'Carrel', { config: { retention: { rawDays: 90 }, refresh } });
    addMore(stack);
    app.synth();
    return new AwsSolutionsChecks(app).validateScope(app).violations.map(({ ruleName }) => ruleName);
  }

  it('finds nothing', () => {
    expect(violations()).toEqual([]);
  });

  it("still checks the rest of the user's stack", () => {
    expect(violations((stack) => new Bucket(stack, 'Theirs'))).toContain('AwsSolutions-S1');
  });
});
