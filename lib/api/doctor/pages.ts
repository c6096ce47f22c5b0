import { type PageName, pageKeys } from '../../aws/deployment/bundle-layout.js';
import type { RefreshOutputs } from '../../aws/deployment/output-keys.js';
import { seeRunbook } from '../../aws/deployment/runbook.js';
import { Pages } from '../../aws/pages.js';
import { s3Client } from '../../aws/s3-client.js';
import { DAY } from '../../base/calendar.js';
import { counted } from '../../text/counts.js';
import type { DeployedStack } from '../stack/deployed-stack.js';
import { type Check, type Finding, fail, ok, skip } from './check.js';

/** The most days between two runs. */
const GAPS: Readonly<Record<string, number>> = { daily: 1, weekly: 7, monthly: 31 };

/** The alarm is quiet again an hour after a failure, and knows nothing of a schedule that was disabled. */
async function freshness(page: PageName, { pagesBucket, refreshSchedule }: RefreshOutputs): Promise<Finding> {
  const written = await new Pages(s3Client(), pagesBucket).writtenAt(page);
  if (typeof written === 'string')
    return skip(`None can be read. If the refresh has run, it failed. ${seeRunbook('refresh')}`);
  const days = Math.floor((Date.now() - written.getTime()) / DAY);
  if (days <= (GAPS[refreshSchedule] ?? 0)) return ok(`Written on ${written.toISOString().slice(0, 10)}.`);
  return fail(
    `It is ${counted(days, 'day')} old, although the refresh runs ${refreshSchedule}. ${seeRunbook('refresh')}`,
  );
}

export function pageChecks({ refresh }: DeployedStack): Check[] {
  if (!refresh) return [];
  return (Object.keys(pageKeys) as PageName[]).map((page) => ({
    name: `${page} page`,
    run: () => freshness(page, refresh),
  }));
}
