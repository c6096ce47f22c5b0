import { PolicyStatement } from 'aws-cdk-lib/aws-iam';
import type { IQueue } from 'aws-cdk-lib/aws-sqs';
import type { StepName } from '../aws/deployment/bundle-layout.js';
import { layout } from '../lake/layout.js';
import { EVERYTHING, listing, objects, tablePrefixes } from './bucket-access.js';
import type { Storage } from './storage.js';

function sending(...queues: IQueue[]): PolicyStatement {
  return new PolicyStatement({ actions: ['sqs:SendMessage'], resources: queues.map(({ queueArn }) => queueArn) });
}

/** All that each step may do, besides reading its own queue and writing its own log. */
export function stepAccess(
  { raw, lake, work, key }: Storage,
  queues: { readonly scan: IQueue; readonly build: IQueue },
): Record<StepName, PolicyStatement[]> {
  const openLake = (): PolicyStatement[] => [
    new PolicyStatement({ actions: ['secretsmanager:GetSecretValue'], resources: [key.secretArn] }),
    listing(lake),
    objects(lake, ['read', 'write'], [layout.manifest]),
    // `split` expires days, and the other two move an erased user's logins there.
    objects(lake, ['read', 'write'], [layout.erasures]),
  ];
  const readRawLogs = (): PolicyStatement[] => [
    listing(raw, 's3:ListBucketVersions'),
    objects(raw, ['read', 'readVersions'], [EVERYTHING]),
  ];
  const recordLogs = (): PolicyStatement[] => [objects(lake, ['read', 'write'], [layout.logs, layout.notices])];

  return {
    split: [
      ...openLake(),
      ...readRawLogs(),
      ...recordLogs(),
      // A day's record shows whether retention has reached it.
      objects(lake, ['read'], [layout.days]),
      objects(lake, ['delete'], [layout.notices, layout.results]),
      objects(work, ['write', 'delete'], [EVERYTHING]),
      sending(queues.scan, queues.build),
    ],
    scan: [
      ...openLake(),
      ...readRawLogs(),
      ...recordLogs(),
      objects(lake, ['read', 'write', 'delete'], [layout.results]),
      // Reading a log's fragments is how a shorter copy of it is compared with it.
      objects(lake, ['read', 'write'], [layout.fragments]),
      listing(work),
      objects(work, ['read', 'delete'], [EVERYTHING]),
      sending(queues.build),
    ],
    build: [
      ...openLake(),
      objects(lake, ['read'], [layout.logs]),
      objects(lake, ['read', 'write', 'delete'], [layout.fragments]),
      objects(lake, ['read', 'write', 'delete'], [layout.days]),
      objects(lake, ['write', 'delete'], [layout.data]),
      objects(lake, ['read', 'write'], tablePrefixes),
    ],
  };
}
