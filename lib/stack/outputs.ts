import { CfnOutput } from 'aws-cdk-lib';
import { Construct } from 'constructs';
import { type OutputName, outputKeys, type RefreshOutputs, refreshOutputKeys } from '../aws/deployment/output-keys.js';

const KEYS = { ...outputKeys, ...refreshOutputKeys };

const DESCRIPTIONS: Record<keyof typeof KEYS, string> = {
  rawBucket: "Put logs here, in their feed's folder.",
  lakeBucket: 'The Parquet files, and the record of each log.',
  resultsBucket: "Athena's results, for a client that asks where they go.",
  database: 'The Glue database with the tables and views.',
  workgroup: 'The Athena workgroup to query in.',
  uploadPolicy: 'Attach to whoever uploads logs.',
  queryPolicy: 'Attach to whoever queries.',
  adminPolicy: 'Attach to whoever rebuilds, retries, erases and answers access requests.',
  keySecret: 'The secret that holds the pseudonym key.',
  splitQueue: 'The queue that feeds split.',
  splitDeadLetters: 'The messages that split gave up on.',
  splitTrigger: 'The event source mapping of split.',
  scanQueue: 'The queue that feeds scan.',
  scanDeadLetters: 'The messages that scan gave up on.',
  scanTrigger: 'The event source mapping of scan.',
  buildQueue: 'The queue that feeds build.',
  buildDeadLetters: 'The messages that build gave up on.',
  buildTrigger: 'The event source mapping of build.',
  alertTopic: 'The SNS topic that alarms publish to.',
  alarms: 'The names of the alarms.',
  feeds: "The feeds. A file outside every feed's folder belongs to the first.",
  timezone: 'The time zone of day, hour, weekday and week.',
  since: 'The first day that Athena lists.',
  viewSettings: 'The settings that the views were made with.',
  uploadCommand: 'Uploads a folder of logs.',
  queryCommand: 'Shows use by database.',
  pagesBucket: 'The dashboard and the report that the refresh writes.',
  viewerPolicy: 'Attach to whoever reads those two pages, or makes links to them.',
  refreshFunction: 'The function that refreshes. Invoke it to have that done now.',
  refreshSchedule: 'How often it runs.',
};

export class Outputs extends Construct {
  constructor(scope: Construct, id: string, values: Record<OutputName, string> & Partial<RefreshOutputs>) {
    super(scope, id);
    for (const name of Object.keys(KEYS) as (keyof typeof KEYS)[]) {
      const value = values[name];
      if (value !== undefined) new CfnOutput(this, name, { key: KEYS[name], value, description: DESCRIPTIONS[name] });
    }
  }
}
