import { describe, expect, it } from 'vitest';
import { refreshOutputKeys } from '../../lib/aws/deployment/output-keys.js';
import { runbook } from '../../lib/aws/deployment/runbook.js';
import { referenceTables } from '../../lib/lake/reference-tables.js';
import { tables } from '../../lib/lake/tables.js';
import { allows } from '../cloud/rig/permissions.js';
import { resolver } from '../cloud/rig/template.js';
import { resource, templateOf } from './synth.js';

const SECRETS = 'arn:aws:secretsmanager:us-east-1:123456789012:secret';
const ELSEWHERE = 'arn:aws:secretsmanager:eu-west-1:210987654321:secret:vendors-a1B2c3';
const withRefresh = (refresh) => templateOf({ config: { refresh } });
const templates = {
  both: withRefresh({ schedule: 'weekly', vendors: 'carrel/vendors', mailto: 'library@example.edu' }),
  vendors: withRefresh({ schedule: 'monthly', vendors: ELSEWHERE }),
  pages: withRefresh({ schedule: 'daily' }),
};
const template = templates.both;

const shortName = (id) => /(?:Storage|Refresh)(Raw|Lake|Work|QueryResults|Key|Pages|Function)/.exec(id)?.[1] ?? id;
const resolve = resolver('Carrel', { get: (id) => ({ Ref: shortName(id), Arn: shortName(id) }) });
const statementsOf = (from, type, part) => resolve(resource(from, type, part).Properties.PolicyDocument.Statement);
const roleOf = (from) => statementsOf(from, 'AWS::IAM::Policy', 'Refresh');
const policy = (name) => statementsOf(template, 'AWS::IAM::ManagedPolicy', `Policies${name}`);
const grantsOf = (statements) =>
  statements.flatMap(({ Action, Resource }) =>
    [Action].flat().flatMap((action) => [Resource].flat().map((target) => [action, target])),
  );

it('leaves no trace in a template while it is off', () => {
  expect(JSON.stringify(templateOf().toJSON())).not.toMatch(/Refresh|refresh\.handler|Viewer|alert-refresh/);
});

it('adds one function, with its outputs', () => {
  template.resourceCountIs('AWS::Lambda::Function', 4);
  expect(Object.keys(template.toJSON().Outputs)).toEqual(expect.arrayContaining(Object.values(refreshOutputKeys)));
});

it.each([
  ['pages', 'cron(0 6 * * ? *)'],
  ['both', 'cron(0 6 ? * MON *)'],
  ['vendors', 'cron(0 6 3 * ? *)'],
])('schedules the function of the stack with %s as %s', (name, ScheduleExpression) => {
  const { id } = resource(templates[name], 'AWS::Lambda::Function', 'Refresh');
  expect(resource(templates[name], 'AWS::Events::Rule', 'Refresh').Properties).toMatchObject({
    ScheduleExpression,
    Targets: [{ Arn: { 'Fn::GetAtt': [id, 'Arn'] } }],
  });
});

it('repeats no failed run, and raises an alarm for it over a period that is longer than a run', () => {
  const { id, Properties } = resource(template, 'AWS::Lambda::Function', 'Refresh');
  expect(resource(template, 'AWS::Lambda::EventInvokeConfig').Properties.MaximumRetryAttempts).toBe(0);
  const alarm = resource(template, 'AWS::CloudWatch::Alarm', 'refresh').Properties;
  expect(alarm.AlarmDescription).toContain(runbook.refresh);
  expect(alarm.AlarmActions).toEqual([{ Ref: resource(template, 'AWS::SNS::Topic').id }]);
  const { Metric, Period } = alarm.Metrics.find(({ Id }) => Id === 'errors').MetricStat;
  expect(Metric).toMatchObject({ MetricName: 'Errors', Dimensions: [{ Value: { Ref: id } }] });
  expect(Period).toBeGreaterThan(2 * Properties.Timeout);
});

it('keeps the pages private, encrypted, behind TLS and without old versions', () => {
  const { Properties } = resource(template, 'AWS::S3::Bucket', 'Pages');
  const lake = resource(template, 'AWS::S3::Bucket', 'Lake').Properties;
  expect({ ...Properties, LifecycleConfiguration: null }).toEqual({ ...lake, LifecycleConfiguration: null });
  expect(Properties.LifecycleConfiguration.Rules).toContainEqual(expect.objectContaining({ ExpirationInDays: 45 }));
  expect(statementsOf(template, 'AWS::S3::BucketPolicy', 'Pages')).toMatchObject([
    { Effect: 'Deny', Condition: { Bool: { 'aws:SecureTransport': 'false' } } },
  ]);
});

it('lets a viewer find the stack and read the two pages, and nothing else', () => {
  expect(grantsOf(policy('Viewer'))).toEqual([
    ['cloudformation:DescribeStacks', expect.stringContaining(':stack/Carrel/*')],
    ['s3:GetObject', 'Pages/dashboard.html'],
    ['s3:GetObject', 'Pages/report.html'],
  ]);
});

describe('who may', () => {
  const holders = { ...Object.fromEntries(['Upload', 'Query', 'Admin', 'Viewer'].map((name) => [name, policy(name)])) };
  holders.Refresh = roleOf(template);

  it.each([
    ['s3:GetObject', 'Pages/dashboard.html', ['Query', 'Admin', 'Viewer']],
    ['s3:PutObject', 'Pages/report.html', ['Refresh']],
    ['s3:PutObject', 'Pages/other.html', []],
    ['lambda:InvokeFunction', 'Function', ['Admin']],
    ['secretsmanager:GetSecretValue', 'Key', ['Admin']],
    ['secretsmanager:GetSecretValue', `${SECRETS}:carrel/vendors-a1B2c3`, ['Refresh']],
    ['secretsmanager:GetSecretValue', `${SECRETS}:carrel/vendors-old-a1B2c3`, []],
    ['s3:GetObject', 'Raw/a.log', []],
    ['s3:GetObject', 'Work/chunk', []],
    ['s3:GetObject', 'Lake/fragments/a', ['Admin']],
    ['s3:PutObject', 'Lake/erasures.json', ['Admin']],
    ['s3:PutObject', 'Lake/lake.json', []],
  ])('%s on %s: %j', (action, target, expected) => {
    expect(Object.keys(holders).filter((name) => allows(holders[name], action, target))).toEqual(expected);
  });
});

describe("the function's role", () => {
  it.each([
    ['both', ['title_keys', 'vendor_months', 'vendor_reports', 'works']],
    ['vendors', ['title_keys', 'vendor_months', 'vendor_reports']],
    ['pages', []],
  ])('with %s changes %j', (name, expected) => {
    const role = roleOf(templates[name]);
    const allowed = (action, keyOf) =>
      [...tables, ...referenceTables]
        .flatMap((table) => (allows(role, action, `Lake/${keyOf(table.name)}`) ? table.name : []))
        .sort();
    expect(allowed('s3:PutObject', (table) => `${table}/symlink.txt`)).toEqual(expected);
    for (const action of ['s3:PutObject', 's3:DeleteObject'])
      expect(allowed(action, (table) => `data/reference/${table}/a.parquet`)).toEqual(expected);
  });

  it('reads a secret by its ARN, and none unless one is named', () => {
    expect(allows(roleOf(templates.vendors), 'secretsmanager:GetSecretValue', ELSEWHERE)).toBe(true);
    expect(JSON.stringify(roleOf(templates.pages))).not.toContain('secretsmanager');
  });

  // Athena reads Glue and S3 with its caller's rights. The cloud test's Trino always has those of the query policy.
  it('has all that the query policy has for a query', () => {
    const lacking = grantsOf(policy('Query')).filter((grant) => !allows(roleOf(templates.pages), ...grant));
    expect(lacking.map(([action]) => action).sort()).toEqual([
      'athena:ListDataCatalogs',
      'athena:ListWorkGroups',
      'cloudformation:DescribeStacks',
      's3:GetObject',
    ]);
    expect(lacking).toContainEqual(['s3:GetObject', 'Pages/*']);
  });
});
