import { lifetimes, STAGED_CHUNK_DAYS } from '../aws/deployment/lifetimes.js';
import type { Config } from '../config/config.js';

function onStack({ retention: { rawDays } }: Config): string[] {
  const { oldRawVersions, queryResults, queryHistory } = lifetimes;
  return [
    rawDays === undefined
      ? `Raw logs in the raw bucket. They never expire, as retention.rawDays is not set; one that you delete is gone ${oldRawVersions} days later.`
      : `Raw logs in the raw bucket. They expire ${rawDays + oldRawVersions} days after their upload.`,
    `Unpacked parts of logs that are still being read. They expire within ${STAGED_CHUNK_DAYS} days.`,
    `Athena's query results, which expire after ${queryResults} days, and the text of its queries, after ${queryHistory}.`,
  ];
}

/** What an erasure cannot reach, and when that goes. */
export function leftoversText(config: Config, scope: { readonly onStack: boolean; readonly ofUser: boolean }): string {
  const leftovers = [
    ...(scope.onStack ? onStack(config) : ['The raw logs. They never expire: delete them yourself.']),
    'Query results, reports and exports that were saved, and backups of the lake. They stay until you delete them.',
    ...(scope.ofUser ? ['Requests that the user made while not signed in. Nothing ties those to the name.'] : []),
  ];
  return `\nCarrel cannot erase:\n${leftovers.map((each) => `  - ${each}\n`).join('')}`;
}
