/** The stack's outputs. The keys are fixed, so that `--stack` finds them in any stack that holds the construct. */
export const outputKeys = {
  rawBucket: 'CarrelRawBucket',
  lakeBucket: 'CarrelLakeBucket',
  resultsBucket: 'CarrelResultsBucket',
  database: 'CarrelDatabase',
  workgroup: 'CarrelWorkgroup',
  uploadPolicy: 'CarrelUploadPolicy',
  queryPolicy: 'CarrelQueryPolicy',
  adminPolicy: 'CarrelAdminPolicy',
  keySecret: 'CarrelKeySecret',
  splitQueue: 'CarrelSplitQueue',
  splitDeadLetters: 'CarrelSplitDeadLetters',
  splitTrigger: 'CarrelSplitTrigger',
  scanQueue: 'CarrelScanQueue',
  scanDeadLetters: 'CarrelScanDeadLetters',
  scanTrigger: 'CarrelScanTrigger',
  buildQueue: 'CarrelBuildQueue',
  buildDeadLetters: 'CarrelBuildDeadLetters',
  buildTrigger: 'CarrelBuildTrigger',
  alertTopic: 'CarrelAlertTopic',
  alarms: 'CarrelAlarms',
  feeds: 'CarrelFeeds',
  timezone: 'CarrelTimezone',
  since: 'CarrelSince',
  viewSettings: 'CarrelViewSettings',
  uploadCommand: 'CarrelUploadCommand',
  queryCommand: 'CarrelQueryCommand',
} as const;

export type OutputName = keyof typeof outputKeys;

/** The outputs that a stack has only if its config has `refresh`. */
export const refreshOutputKeys = {
  pagesBucket: 'CarrelPagesBucket',
  viewerPolicy: 'CarrelViewerPolicy',
  refreshFunction: 'CarrelRefreshFunction',
  refreshSchedule: 'CarrelRefreshSchedule',
} as const;

export type RefreshOutputs = Readonly<Record<keyof typeof refreshOutputKeys, string>>;
