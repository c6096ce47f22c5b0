import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { logEvents } from '../../lib/aws/deployment/log-events.js';
import { runbook } from '../../lib/aws/deployment/runbook.js';
import { resource, templateOf } from './synth.js';

const template = templateOf({ config: { alerts: { email: ['a@example.edu', 'b@example.edu', 'a@example.edu'] } } });
const all = (type, from = template) => Object.values(from.findResources(type)).map(({ Properties }) => Properties);
const alarms = all('AWS::CloudWatch::Alarm');
const alarm = (name, from = template) =>
  all('AWS::CloudWatch::Alarm', from).find(({ AlarmName }) => AlarmName === `Carrel-alert-${name}`);
const topic = resource(template, 'AWS::SNS::Topic');

describe('the topic', () => {
  it('has each address once', () => {
    expect(all('AWS::SNS::Subscription')).toEqual(
      ['a@example.edu', 'b@example.edu'].map((Endpoint) => ({
        Endpoint,
        Protocol: 'email',
        TopicArn: { Ref: topic.id },
      })),
    );
  });

  it("takes only TLS, and lets this account's alarms publish", () => {
    expect(topic.Properties.KmsMasterKeyId).toBeUndefined();
    expect(all('AWS::SNS::TopicPolicy')[0].PolicyDocument.Statement).toMatchObject([
      { Effect: 'Deny', Condition: { Bool: { 'aws:SecureTransport': 'false' } } },
      {
        Effect: 'Allow',
        Action: 'sns:Publish',
        Principal: { Service: 'cloudwatch.amazonaws.com' },
        Condition: { StringEquals: { 'aws:SourceAccount': { Ref: 'AWS::AccountId' } } },
      },
    ]);
  });

  it('hears from every alarm', () => {
    expect(alarms.map(({ AlarmActions }) => AlarmActions)).toEqual(Array(8).fill([{ Ref: topic.id }]));
  });
});

it("watches build's log for flagged accounts, if it is asked to", () => {
  const watching = templateOf({ config: { alerts: { accounts: true } } });
  const { MetricName, AlarmDescription } = alarm('account', watching);
  expect(AlarmDescription).toContain(runbook.account);
  const [filter] = all('AWS::Logs::MetricFilter', watching).filter(
    (each) => each.MetricTransformations[0].MetricName === MetricName,
  );
  expect(filter.FilterPattern).toContain(logEvents.accountFlagged);
  expect(filter.LogGroupName).toEqual(
    resource(watching, 'AWS::Lambda::Function', 'Build').Properties.LoggingConfig.LogGroup,
  );
  expect(alarm('account')).toBeUndefined();
});

it('the runbook has every entry that an alarm or the doctor names', () => {
  const headings = readFileSync('docs/runbook.md', 'utf8').match(/(?<=^## ).+/gm);
  const named = alarms.map(({ AlarmDescription }) => /See "(.+)" in docs\/runbook\.md/.exec(AlarmDescription)?.[1]);
  for (const entry of [...named, ...Object.values(runbook)]) expect(headings).toContain(entry);
});

it.each(['Split', 'Scan', 'Build'])("%s's queue is stuck only when it is old and does not move", (step) => {
  const [{ Expression }, ...inputs] = alarm(`${step.toLowerCase()}-stuck`).Metrics;
  const { id, Properties } = resource(template, 'AWS::SQS::Queue', `${step}QueueJobs`);
  const [, age] = /^IF\(age > (\d+) AND FILL\(finished, 0\) == 0, 1, 0\)$/.exec(Expression);
  expect(Number(age)).toBeGreaterThan(2 * Properties.VisibilityTimeout);
  const Dimensions = [{ Value: { 'Fn::GetAtt': [id, 'QueueName'] } }];
  expect(inputs).toMatchObject([
    { Id: 'age', MetricStat: { Stat: 'Maximum', Metric: { MetricName: 'ApproximateAgeOfOldestMessage', Dimensions } } },
    { Id: 'finished', MetricStat: { Stat: 'Sum', Metric: { MetricName: 'NumberOfMessagesDeleted', Dimensions } } },
  ]);
});

it.each([
  ['failed-file', ['Split', 'Scan']],
  ['no-uploads', ['Split']],
])('%s watches a metric from the logs of %j', (name, steps) => {
  const { MetricName, Namespace } = alarm(name);
  const filters = all('AWS::Logs::MetricFilter').filter(
    (each) => each.MetricTransformations[0].MetricName === MetricName,
  );
  expect(filters).toMatchObject(
    steps.map((step) => ({
      LogGroupName: resource(template, 'AWS::Lambda::Function', step).Properties.LoggingConfig.LogGroup,
      MetricTransformations: [{ MetricNamespace: Namespace, MetricValue: '1', DefaultValue: 0 }],
    })),
  );
});

describe('the alarm on silence', () => {
  const withDays = (silentDays) => alarm('no-uploads', templateOf({ config: { alerts: { silentDays } } }));

  it('waits three days, of which those before the stack do not count', () => {
    expect(alarm('no-uploads')).toMatchObject({
      Period: 86_400,
      EvaluationPeriods: 3,
      Statistic: 'Sum',
      ComparisonOperator: 'LessThanOrEqualToThreshold',
      Threshold: 0,
      TreatMissingData: 'notBreaching',
    });
  });

  it("stays within CloudWatch's week, and can be turned off", () => {
    const { Period, EvaluationPeriods } = withDays(7);
    expect(Period * EvaluationPeriods).toBe(604_800);
    expect(withDays(0)).toBeUndefined();
  });
});
