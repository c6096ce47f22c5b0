import { App, Stack } from 'aws-cdk-lib';
import { Template } from 'aws-cdk-lib/assertions';
import { expect, it, vi } from 'vitest';
import { Carrel } from '../../lib/index.js';
import { resolver } from '../cloud/rig/template.js';
import { folderWith } from '../support/folders.js';
import { resource } from './synth.js';

// The lake is filled up to 10 daily and 15 reference tables, so that the policies are known to have room for them.
const filledUp = vi.hoisted(() => (tables, count, kind) => [
  ...tables,
  ...Array.from({ length: count - tables.length }, (_, index) => ({
    ...tables[0],
    name: `${kind}_${index}_${['titles', 'usage'][index % 2]}`,
  })),
]);
vi.mock('../../lib/lake/tables.js', async (original) => {
  const real = await original();
  return { ...real, tables: filledUp(real.tables, 10, 'daily') };
});
vi.mock('../../lib/lake/reference-tables.js', async (original) => {
  const real = await original();
  return { ...real, referenceTables: filledUp(real.referenceTables, 15, 'reference') };
});

const STACK_NAME = 'S'.repeat(128);
const PARTITION = 'aws-us-gov';
const REGION = 'ap-southeast-7';

// This app has none of the checkout's settings, so the CDK does not minimise its policies.
const stack = new Stack(new App({ outdir: folderWith(), context: { 'aws:cdk:bundling-stacks': [] } }), STACK_NAME);
const refresh = { vendors: 'v'.repeat(512), mailto: 'library@example.edu' };
new Carrel(stack, 'C'.repeat(64), { databaseName: 'd'.repeat(128), config: { since: '2024-05-01', refresh } });
const template = Template.fromStack(stack);
const { Resources } = template.toJSON();

/** The longest `Ref` and ARN that a resource can get. CloudFormation names it by its stack, its id and 13 characters. */
function longestNames(id) {
  const name = (limit) => `${STACK_NAME}-${id}-${'r'.repeat(13)}`.slice(0, limit);
  const arn = (service, rest) => `arn:${PARTITION}:${service}:${REGION}:123456789012:${rest}`;
  const { Type, Properties } = Resources[id];
  return {
    'AWS::Athena::WorkGroup': { Ref: Properties.Name },
    'AWS::Glue::Database': { Ref: Properties.DatabaseInput?.Name },
    'AWS::Lambda::EventSourceMapping': { Ref: 'u'.repeat(36) },
    'AWS::Lambda::Function': { Arn: arn('lambda', `function:${name(64)}`) },
    'AWS::Logs::LogGroup': { Arn: arn('logs', `log-group:${name(512)}:*`) },
    'AWS::S3::Bucket': { Arn: `arn:${PARTITION}:s3:::${name(63)}` },
    'AWS::SecretsManager::Secret': { Ref: arn('secretsmanager', `secret:${name(512)}-suffix`) },
    'AWS::SNS::Topic': { Ref: arn('sns', name(256)) },
    'AWS::SQS::Queue': { Arn: arn('sqs', name(80)) },
  }[Type];
}
const resolve = resolver(STACK_NAME, { get: longestNames }, { partition: PARTITION, region: REGION });

it('has the added tables in its policies', () => {
  const { PolicyDocument } = resource(template, 'AWS::IAM::ManagedPolicy', 'PoliciesQuery').Properties;
  expect(JSON.stringify(PolicyDocument)).toMatch(/daily_0_titles.*reference_0_titles/);
});

// IAM allows a managed policy 6,144 characters and a role's inline policies 10,240, without white space.
it.each([
  ['AWS::IAM::ManagedPolicy', 'PoliciesUpload', 6144],
  ['AWS::IAM::ManagedPolicy', 'PoliciesQuery', 6144],
  ['AWS::IAM::ManagedPolicy', 'PoliciesAdmin', 6144],
  ['AWS::IAM::ManagedPolicy', 'PoliciesViewer', 6144],
  ['AWS::IAM::Policy', 'RefreshRole', 10_240],
  ['AWS::IAM::Policy', 'SplitRole', 10_240],
  ['AWS::IAM::Policy', 'ScanRole', 10_240],
  ['AWS::IAM::Policy', 'BuildRole', 10_240],
])('fits the %s of %s in %i characters, with the longest names', (type, part, limit) => {
  const { length } = JSON.stringify(resolve(resource(template, type, part).Properties.PolicyDocument));
  expect(length).toBeLessThanOrEqual(limit);
});
