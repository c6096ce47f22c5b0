import { describe, expect, it } from 'vitest';
import { referenceTables } from '../../lib/lake/reference-tables.js';
import { tables } from '../../lib/lake/tables.js';
import { allows } from '../cloud/rig/permissions.js';
import { resolver } from '../cloud/rig/template.js';
import { resource, templateOf } from './synth.js';

// The cloud tests show that each policy allows enough. These show that none allows too much.
const template = templateOf();
const shortName = (id) =>
  /Storage(Raw|Lake|Work|QueryResults|Key)/.exec(id)?.[1] ??
  /(Split|Scan|Build)Queue(Jobs|DeadLetters)/.exec(id)?.[0] ??
  id;
const resolve = resolver('Carrel', { get: (id) => ({ Ref: shortName(id), Arn: shortName(id) }) });
const statementsOf = (type, part) => resolve(resource(template, type, part).Properties.PolicyDocument.Statement);

const policies = {
  upload: statementsOf('AWS::IAM::ManagedPolicy', 'Upload'),
  query: statementsOf('AWS::IAM::ManagedPolicy', 'Query'),
  admin: statementsOf('AWS::IAM::ManagedPolicy', 'Admin'),
  split: statementsOf('AWS::IAM::Policy', 'Split'),
  scan: statementsOf('AWS::IAM::Policy', 'Scan'),
  build: statementsOf('AWS::IAM::Policy', 'Build'),
};

describe('who may', () => {
  it.each([
    ['s3:GetObject', 'Raw/a.log', ['split', 'scan']],
    ['s3:GetObjectVersion', 'Raw/a.log', ['split', 'scan']],
    ['s3:ListBucket', 'Raw', ['split', 'scan']],
    ['s3:PutObject', 'Raw/a.log', ['upload']],
    ['s3:DeleteObject', 'Raw/a.log', []],
    ['s3:GetObject', 'Work/chunk', ['scan']],
    ['s3:PutObject', 'Work/chunk', ['split']],
    ['secretsmanager:GetSecretValue', 'Key', ['admin', 'split', 'scan', 'build']],
    ['s3:GetObject', 'Lake/fragments/a', ['admin', 'scan', 'build']],
    ['s3:GetObject', 'Lake/fragments/day=2024-03-12/a.0.parquet', ['admin', 'scan', 'build']],
    ['s3:PutObject', 'Lake/fragments/a', ['scan', 'build']],
    ['s3:PutObject', 'Lake/logs/a', ['admin', 'split', 'scan']],
    ['s3:PutObject', 'Lake/erasures.json', ['admin', 'split', 'scan', 'build']],
    ['s3:DeleteObject', 'Lake/erasures.json', []],
    ['s3:DeleteObject', 'Lake/notices/a', ['admin', 'split']],
    ['s3:GetObject', 'Lake/notices/a', ['query', 'admin', 'split', 'scan']],
    ['s3:DeleteObject', 'Lake/results/a', ['split', 'scan']],
    ['s3:DeleteObject', 'Lake/fragments/a', ['build']],
    ['s3:PutObject', 'Lake/lake.json', ['split', 'scan', 'build']],
    ['sqs:ReceiveMessage', 'SplitQueueDeadLetters', ['admin']],
    ['sqs:ReceiveMessage', 'SplitQueueJobs', ['split']],
    ['sqs:SendMessage', 'BuildQueueJobs', ['admin', 'split', 'scan']],
    ['s3:DeleteObject', 'Lake/lake.json', []],
    ['s3:DeleteObject', 'Lake/logs/a', []],
    ['s3:GetObject', 'Lake/data/a', ['query', 'admin']],
    ['s3:PutObject', 'Lake/data/a', ['build']],
    ['s3:PutObject', 'Lake/data/reference/patrons/a.parquet', ['admin', 'build']],
    ['s3:ListBucket', 'Lake', ['query', 'admin', 'split', 'scan', 'build']],
    ['s3:GetObject', 'Lake/results/a', ['admin', 'scan']],
    ['s3:GetBucketNotification', 'Raw', ['admin']],
    ['athena:ListDataCatalogs', '*', ['query', 'admin']],
    ['athena:ListWorkGroups', '*', ['query', 'admin']],
    ['s3:GetObject', 'QueryResults/a.csv', ['query', 'admin']],
    ...tables.flatMap(({ name }) => [
      ['s3:GetObject', `Lake/${name}/day=2024-03-12/symlink.txt`, ['query', 'admin', 'build']],
      ['s3:PutObject', `Lake/${name}/day=2024-03-12/symlink.txt`, ['build']],
    ]),
    ...referenceTables.flatMap(({ name }) => [
      ['s3:GetObject', `Lake/${name}/symlink.txt`, ['query', 'admin']],
      ['s3:PutObject', `Lake/${name}/symlink.txt`, ['admin']],
    ]),
  ])('%s on %s: %j', (action, target, expected) => {
    expect(Object.keys(policies).filter((name) => allows(policies[name], action, target))).toEqual(expected);
  });
});

it('the query policy changes nothing in Glue or the lake', () => {
  const reaching = policies.query.filter(({ Resource }) => /Lake|:glue:/.test(String(Resource)));
  const actions = reaching.flatMap(({ Action }) => Action);
  expect(actions).toContain('glue:GetTable');
  expect(actions.filter((action) => !/:(Get|BatchGet|List)/.test(action))).toEqual([]);
});

it('the admin policy allows all that the query policy does', () => {
  const grants = policies.query.flatMap(({ Action, Resource }) =>
    [Action].flat().flatMap((action) => [Resource].flat().map((target) => [action, target])),
  );
  expect(grants.filter((grant) => !allows(policies.admin, ...grant))).toEqual([]);
});

it("no policy has a wildcard action, and only Athena's two listings apply to every resource", () => {
  for (const { Action, Resource } of Object.values(policies).flat()) {
    expect(String(Action)).not.toContain('*');
    if ([Resource].flat().includes('*')) expect(Action).toEqual(['athena:ListDataCatalogs', 'athena:ListWorkGroups']);
  }
  for (const { Properties } of Object.values(template.findResources('AWS::IAM::Role'))) {
    expect(Properties.ManagedPolicyArns).toBeUndefined();
  }
});
