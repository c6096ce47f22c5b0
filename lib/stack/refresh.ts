import { Duration, Size } from 'aws-cdk-lib';
import { type CronOptions, Rule, Schedule } from 'aws-cdk-lib/aws-events';
import { LambdaFunction as LambdaTarget } from 'aws-cdk-lib/aws-events-targets';
import type { Function as LambdaFunction } from 'aws-cdk-lib/aws-lambda';
import type { RetentionDays } from 'aws-cdk-lib/aws-logs';
import type { Bucket } from 'aws-cdk-lib/aws-s3';
import { Construct } from 'constructs';
import { REFRESH } from '../aws/deployment/bundle-layout.js';
import { lifetimes } from '../aws/deployment/lifetimes.js';
import type { Config, RefreshSettings } from '../config/config.js';
import type { Analytics } from './analytics.js';
import { refreshCode } from './handler-code.js';
import { connect, handlerFunction } from './handler-function.js';
import { refreshAccess } from './refresh-access.js';
import { privateBucket, type Storage } from './storage.js';

/** A monthly run waits two days, for the last logs of the month before. */
const DAYS: Record<RefreshSettings['schedule'], CronOptions> = {
  daily: {},
  weekly: { weekDay: 'MON' },
  monthly: { day: '3' },
};

export interface RefreshProps {
  readonly config: Config;
  readonly settings: RefreshSettings;
  readonly storage: Storage;
  readonly analytics: Analytics;
  /** @default RetentionDays.THREE_MONTHS */
  readonly logRetention?: RetentionDays;
}

/** The scheduled function that asks Crossref and vendors and writes the two pages, and the bucket that holds those. */
export class Refresh extends Construct {
  readonly function: LambdaFunction;
  readonly pages: Bucket;

  constructor(scope: Construct, id: string, { config, settings, storage, analytics, logRetention }: RefreshProps) {
    super(scope, id);
    // The bucket is not versioned, and a page expires, so that no count of erased data is kept for good.
    this.pages = privateBucket(this, 'Pages', {
      lifecycleRules: [{ id: 'old-pages', expiration: Duration.days(lifetimes.pages) }],
    });

    const handler = handlerFunction(this, {
      name: REFRESH,
      description: 'Carrel: asks Crossref and vendors, and writes the dashboard and the report.',
      code: refreshCode(config),
      timeout: Duration.minutes(15),
      memory: Size.mebibytes(3008),
      disk: Size.gibibytes(10),
      logRetention,
    });
    connect(handler, refreshAccess(settings, storage, analytics, this.pages), {
      CARREL_LAKE_BUCKET: storage.lake.bucketName,
      CARREL_PAGES_BUCKET: this.pages.bucketName,
      CARREL_WORKGROUP: analytics.workgroupName,
      CARREL_DATABASE: analytics.databaseName,
    });
    this.function = handler.function;
    // Lambda would repeat a failed run twice, and so send a vendor the credentials that it has just refused.
    this.function.configureAsyncInvoke({ retryAttempts: 0 });

    new Rule(this, 'Schedule', {
      description: 'Carrel: refreshes the dashboard and the report.',
      schedule: Schedule.cron({ hour: '6', minute: '0', ...DAYS[settings.schedule] }),
      targets: [new LambdaTarget(this.function)],
    });
  }
}
