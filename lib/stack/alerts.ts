import { Duration, Stack } from 'aws-cdk-lib';
import {
  Alarm,
  type AlarmProps,
  ComparisonOperator,
  MathExpression,
  Metric,
  Stats,
  TreatMissingData,
} from 'aws-cdk-lib/aws-cloudwatch';
import { SnsAction } from 'aws-cdk-lib/aws-cloudwatch-actions';
import { FilterPattern, MetricFilter } from 'aws-cdk-lib/aws-logs';
import type { Topic } from 'aws-cdk-lib/aws-sns';
import { Construct } from 'constructs';
import { type StepName, stepNames } from '../aws/deployment/bundle-layout.js';
import { logEvents } from '../aws/deployment/log-events.js';
import { seeRunbook } from '../aws/deployment/runbook.js';
import { type Config, DEFAULT_SILENT_DAYS } from '../config/config.js';
import { alertTopic } from './alert-topic.js';
import type { Refresh } from './refresh.js';
import type { Step } from './step.js';

/**
 * How old a message must be for its queue to count as stuck. It is longer than three tries take, so that a passing
 * fault raises no alarm.
 */
const STUCK_HOURS = 4;

export interface AlertsProps {
  readonly config: Config;
  readonly steps: Readonly<Record<StepName, Step>>;
  readonly refresh: Refresh | undefined;
}

/** The alarms, and the topic that they publish to. */
export class Alerts extends Construct {
  readonly topic: Topic;
  readonly alarms: Alarm[] = [];
  /** Every alarm's name starts with this. */
  readonly namePrefix: string = `${Stack.of(this).stackName}-alert-`;

  constructor(scope: Construct, id: string, { config, steps, refresh }: AlertsProps) {
    super(scope, id);
    const { email = [], silentDays = DEFAULT_SILENT_DAYS, accounts } = config.alerts ?? {};
    this.topic = alertTopic(this, 'Topic', email);
    for (const name of stepNames) this.watchQueue(name, steps[name]);
    this.watchFailures([steps.split, steps.scan]);
    if (silentDays > 0) this.watchUploads(steps.split, silentDays);
    if (accounts) this.watchAccounts(steps.build);
    if (refresh) this.watchRefresh(refresh);
  }

  private watchQueue(name: StepName, { input: { queue, deadLetters } }: Step): void {
    this.alarm(`${name}-dead-letters`, {
      alarmDescription: `Carrel's ${name} step gave up on a message, so the counts are incomplete. ${seeRunbook('deadLetters')}`,
      metric: deadLetters.metricApproximateNumberOfMessagesVisible(),
    });
    this.alarm(`${name}-stuck`, {
      alarmDescription: `Carrel's ${name} step has old messages and finishes none. ${seeRunbook('stuckQueue')}`,
      metric: new MathExpression({
        // Age alone is not enough: a backfill's messages grow old too, but its queue keeps moving.
        expression: `IF(age > ${Duration.hours(STUCK_HOURS).toSeconds()} AND FILL(finished, 0) == 0, 1, 0)`,
        usingMetrics: {
          age: queue.metricApproximateAgeOfOldestMessage(),
          finished: queue.metricNumberOfMessagesDeleted(),
        },
        label: 'Stuck',
        period: Duration.hours(1),
      }),
    });
  }

  private watchFailures(steps: readonly Step[]): void {
    this.alarm('failed-file', {
      alarmDescription: `Carrel could not read a log, so its lines are not counted. ${seeRunbook('failedFile')}`,
      metric: this.countLogged('FailedFiles', steps, [logEvents.fileFailed, logEvents.stillFailed]),
    });
  }

  /**
   * The daily sweep makes `split` log, which gives each day a count of at least 0. So only the days before the stack
   * existed are missing, and a new stack does not alarm at once.
   */
  private watchUploads(split: Step, days: number): void {
    this.alarm('no-uploads', {
      alarmDescription: `Carrel has had no new log for ${days} ${days === 1 ? 'day' : 'days'}. ${seeRunbook('noUploads')}`,
      metric: this.countLogged('NewLogs', [split], [logEvents.newLog]).with({ period: Duration.days(1) }),
      comparisonOperator: ComparisonOperator.LESS_THAN_OR_EQUAL_TO_THRESHOLD,
      evaluationPeriods: days,
    });
  }

  private watchAccounts(build: Step): void {
    this.alarm('account', {
      alarmDescription: `An account has passed one of Carrel's limits in the last week, and may be stolen. ${seeRunbook('account')}`,
      metric: this.countLogged('FlaggedAccounts', [build], [logEvents.accountFlagged]),
    });
  }

  /** Lambda's own counts also cover a run that ran out of time or memory, and one that it never had room to start. */
  private watchRefresh({ function: lambda }: Refresh): void {
    this.alarm('refresh', {
      alarmDescription: `Carrel's scheduled refresh failed, so its pages may be old or lack new data. ${seeRunbook('refresh')}`,
      metric: new MathExpression({
        expression: 'FILL(errors, 0) + FILL(dropped, 0)',
        usingMetrics: {
          errors: lambda.metricErrors(),
          dropped: lambda.metric('AsyncEventsDropped', { statistic: Stats.SUM }),
        },
        label: 'Failed runs',
        // Lambda dates an error by the start of its run, so a period shorter than a run could be over before it is known.
        period: Duration.hours(1),
      }),
    });
  }

  private countLogged(metricName: string, steps: readonly Step[], messages: readonly string[]): Metric {
    const namespace = `Carrel/${Stack.of(this).stackName}`;
    const filterPattern = FilterPattern.any(
      ...messages.map((text) => FilterPattern.stringValue('$.message', '=', text)),
    );
    for (const { node, logGroup } of steps) {
      const filter = { logGroup, filterPattern, metricNamespace: namespace, metricName, defaultValue: 0 };
      new MetricFilter(this, `${node.id}${metricName}`, filter);
    }
    return new Metric({ namespace, metricName, statistic: Stats.SUM });
  }

  private alarm(name: string, props: Pick<AlarmProps, 'metric' | 'alarmDescription'> & Partial<AlarmProps>): void {
    const alarm = new Alarm(this, name, {
      alarmName: `${this.namePrefix}${name}`,
      comparisonOperator: ComparisonOperator.GREATER_THAN_THRESHOLD,
      threshold: 0,
      evaluationPeriods: 1,
      treatMissingData: TreatMissingData.NOT_BREACHING,
      ...props,
    });
    alarm.addAlarmAction(new SnsAction(this.topic));
    this.alarms.push(alarm);
  }
}
