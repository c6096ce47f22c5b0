import { DAY } from '../../base/calendar.js';
import { storedDays } from '../../lake/days.js';
import { counted } from '../../text/counts.js';
import type { DeployedStack } from '../stack/deployed-stack.js';
import { type Check, type Finding, ok, skip } from './check.js';

/** How many empty days before the first stored one are not worth a deployment to be rid of. */
const TOLERATED_EMPTY_DAYS = 180;

async function emptyDays({ lake, since }: DeployedStack): Promise<Finding> {
  const [first] = await storedDays(lake);
  if (first === undefined) return skip(`No day is stored yet to compare ${since} with.`);
  const empty = Math.max(0, (Date.parse(first) - Date.parse(since)) / DAY);
  const found = `Athena looks into ${counted(empty, 'empty day')} before the first stored one`;
  if (empty <= TOLERATED_EMPTY_DAYS) return ok(`${found}.`);
  // The answers are right all the same, so this does not fail the stack.
  return skip(
    `Warning: ${found}, which makes queries slower and dearer. ` +
      `Unless older logs are to come, set since: ${first} in carrel.yaml, and deploy.`,
  );
}

/** Whether `since` is far too early. Each day from then on costs a query one S3 listing for each table that it reads. */
export function sinceChecks(stack: DeployedStack): Check[] {
  return [{ name: 'since', run: () => emptyDays(stack) }];
}
