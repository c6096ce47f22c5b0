import { statSync } from 'node:fs';
import { CloudFormationClient, DescribeStacksCommand } from '@aws-sdk/client-cloudformation';
import { PutObjectCommand, S3Client } from '@aws-sdk/client-s3';
import { SendMessageBatchCommand, SQSClient } from '@aws-sdk/client-sqs';
import { mockClient } from 'aws-sdk-client-mock';
import { beforeEach, describe, expect, it } from 'vitest';
import { openStack } from '../../lib/api/stack/deployed-stack.js';
import { describeAwsError } from '../../lib/aws/errors.js';
import { AGAIN_METADATA } from '../../lib/aws/s3-raw-logs.js';
import { UsageError } from '../../lib/base/errors.js';

const cloudFormation = mockClient(CloudFormationClient);
const s3 = mockClient(S3Client);
const sqs = mockClient(SQSClient);
const path = 'LICENSE';

function deployed(outputs, StackStatus = 'CREATE_COMPLETE') {
  const Outputs = Object.entries(outputs).map(([OutputKey, OutputValue]) => ({ OutputKey, OutputValue }));
  cloudFormation.on(DescribeStacksCommand, { StackName: 'Library' }).resolves({ Stacks: [{ Outputs, StackStatus }] });
}

function awsError(name, message = 'No.', more = {}) {
  return Object.assign(new Error(message), { name, $metadata: {}, ...more });
}

beforeEach(() => {
  cloudFormation.reset();
  s3.reset().resolves({});
  sqs.reset().resolves({});
  deployed({
    WebsiteUrl: 'https://library.example.edu',
    CarrelRawBucket: 'raw',
    CarrelLakeBucket: 'lake',
    CarrelBuildQueue: 'build-url',
    CarrelFeeds: 'ezproxy,Portal',
    CarrelTimezone: 'Asia/Singapore',
    CarrelSince: '2024-01-01',
  });
});

describe('openStack', () => {
  it('finds its outputs among others, and calls nothing else', async () => {
    expect(await openStack('Library')).toMatchObject({
      feeds: ['ezproxy', 'Portal'],
      timezone: 'Asia/Singapore',
      since: '2024-01-01',
    });
    expect([...s3.calls(), ...sqs.calls()]).toEqual([]);
  });

  it('names the region in which a stack is missing', async () => {
    cloudFormation.on(DescribeStacksCommand).rejects(awsError('ValidationError', 'Stack with id Nope does not exist'));
    await expect(openStack('Nope')).rejects.toMatchObject({
      exitCode: 2,
      message: expect.stringContaining('no stack named Nope in us-east-1'),
    });
  });

  it.each([
    ['UPDATE_COMPLETE', 'not a Carrel stack'],
    ['CREATE_IN_PROGRESS', 'not ready: it is in CREATE_IN_PROGRESS'],
    ['ROLLBACK_COMPLETE', 'not ready: it is in ROLLBACK_COMPLETE'],
  ])('explains a stack in %s without the outputs', async (status, expected) => {
    deployed({}, status);
    await expect(openStack('Library')).rejects.toThrow(expected);
  });

  it('asks for builds on the queue that the outputs name', async () => {
    await (await openStack('Library')).requestBuilds(['2024-03-12']);
    expect(sqs.commandCalls(SendMessageBatchCommand)[0].args[0].input).toMatchObject({
      QueueUrl: 'build-url',
      Entries: [{ MessageGroupId: '2024-03-12' }],
    });
  });
});

describe('upload', () => {
  const uploaded = () => s3.commandCalls(PutObjectCommand)[0].args[0].input;

  it.each([
    ['2024/a.log', undefined, '2024/a.log'],
    ['a.log', 'portal', 'Portal/a.log'],
    ['portal/a.log', 'Portal', 'portal/a.log'],
    ['portal.log', 'Portal', 'Portal/portal.log'],
    ['ezproxy/a.log', 'Portal', 'Portal/ezproxy/a.log'],
  ])('puts %s with feed %s at %s', async (name, feed, Key) => {
    await (await openStack('Library')).upload({ path, name }, { feed });
    expect(uploaded()).toMatchObject({ Bucket: 'raw', Key, Metadata: undefined });
  });

  it('refuses an unknown feed, whose logs would be counted in the first', async () => {
    const upload = (await openStack('Library')).upload({ path, name: 'a.log' }, { feed: 'portl' });
    await expect(upload).rejects.toEqual(
      new UsageError('The stack has no feed named portl. Its feeds are: ezproxy, Portal.'),
    );
    expect(s3.calls()).toEqual([]);
  });

  it('marks a file that is to be read again, and reports its progress', async () => {
    const progress = [];
    await (await openStack('Library')).upload(
      { path, name: 'a.log' },
      { again: true, onProgress: (n) => progress.push(n) },
    );
    expect(uploaded().Metadata).toEqual(AGAIN_METADATA);
    expect(progress.at(-1)).toBe(statSync(path).size);
  });
});

describe('describeAwsError', () => {
  it.each([
    [new Error('Region is missing'), 2, 'Set AWS_REGION'],
    [awsError('CredentialsProviderError', 'Could not load credentials from any providers'), 2, 'Set AWS_PROFILE'],
    [awsError('TokenProviderError', 'Token is expired.'), 1, 'aws sso login'],
    [awsError('ExpiredToken'), 1, 'aws sso login'],
    [awsError('InvalidClientTokenId'), 1, 'did not accept your credentials'],
    [awsError('AccessDeniedException'), 1, 'CarrelQueryPolicy'],
    [awsError('NoSuchBucket'), 1, 'part of the stack is missing'],
    [awsError('Error', 'getaddrinfo failed', { code: 'ENOTFOUND' }), 1, 'could not be reached'],
    [awsError('SlowDown', 'Reduce your rate.'), 1, 'failed with SlowDown: Reduce your rate.'],
  ])('gives the remedy for %s', (error, exitCode, remedy) => {
    expect(describeAwsError(error)).toMatchObject({ exitCode, message: expect.stringContaining(remedy) });
  });

  it.each([new TypeError('x'), new UsageError('x'), Object.assign(new Error('x'), { code: 'ECONNRESET' }), 'x'])(
    'leaves %s alone',
    (error) => {
      expect(describeAwsError(error)).toBeUndefined();
    },
  );
});
