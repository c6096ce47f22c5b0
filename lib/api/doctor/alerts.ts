import { CloudWatchClient, DescribeAlarmsCommand } from '@aws-sdk/client-cloudwatch';
import { paginateListSubscriptionsByTopic, SNSClient } from '@aws-sdk/client-sns';
import { seeRunbook } from '../../aws/deployment/runbook.js';
import { counted } from '../../text/counts.js';
import type { DeployedStack } from '../stack/deployed-stack.js';
import { type Check, type Finding, fail, ok, skip } from './check.js';

async function alarms({ output }: DeployedStack): Promise<Finding> {
  const AlarmNames = output('alarms').split(',');
  const request = new DescribeAlarmsCommand({ AlarmNames, MaxRecords: 100 });
  const { MetricAlarms = [] } = await new CloudWatchClient().send(request);
  const faults = AlarmNames.flatMap((name) => {
    const alarm = MetricAlarms.find(({ AlarmName }) => AlarmName === name);
    if (!alarm) return `${name} is missing. ${seeRunbook('drift')}`;
    if (!alarm.ActionsEnabled || !alarm.AlarmActions?.includes(output('alertTopic'))) {
      return `${name} tells nobody. ${seeRunbook('noAlerts')}`;
    }
    return alarm.StateValue === 'ALARM' ? `${name} has gone off: ${alarm.AlarmDescription}` : [];
  });
  return faults.length > 0 ? fail(faults.join(' ')) : ok(`${counted(AlarmNames.length, 'alarm')}, all quiet.`);
}

async function subscriptions({ output }: DeployedStack): Promise<Finding> {
  const arns: string[] = [];
  const pages = paginateListSubscriptionsByTopic({ client: new SNSClient() }, { TopicArn: output('alertTopic') });
  for await (const { Subscriptions = [] } of pages)
    arns.push(...Subscriptions.map((each) => each.SubscriptionArn ?? ''));
  if (arns.length === 0) return skip('Nobody is told of an alarm. Set alerts.email in carrel.yaml, and deploy.');
  // SNS puts PendingConfirmation or Deleted in place of the ARN.
  const inactive = arns.filter((arn) => !arn.startsWith('arn:')).length;
  if (inactive === 0) return ok(`${counted(arns.length, 'subscription')}, confirmed.`);
  return fail(
    `${inactive} of ${arns.length} not confirmed. Follow the link in AWS's e-mail. ${seeRunbook('noAlerts')}`,
  );
}

export function alertChecks(stack: DeployedStack): Check[] {
  return [
    { name: 'alarms', needsAdmin: true, run: () => alarms(stack) },
    { name: 'subscriptions', needsAdmin: true, run: () => subscriptions(stack) },
  ];
}
