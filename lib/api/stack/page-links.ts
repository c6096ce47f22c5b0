import { getSignedUrl } from '@aws-sdk/s3-request-presigner';
import type { PageName } from '../../aws/deployment/bundle-layout.js';
import { lifetimes } from '../../aws/deployment/lifetimes.js';
import { type RefreshOutputs, refreshOutputKeys } from '../../aws/deployment/output-keys.js';
import { seeRunbook } from '../../aws/deployment/runbook.js';
import { Pages } from '../../aws/pages.js';
import { s3Client } from '../../aws/s3-client.js';
import { DAY, SECOND } from '../../base/calendar.js';
import { CarrelError, UsageError } from '../../base/errors.js';
import { timestampText } from '../../base/values.js';
import type { PageLink, PageLinks } from '../results.js';

/** S3 takes no longer signature. */
const LONGEST_LINK = 7 * DAY;

function noDashboard(why: 'missing' | 'denied', { refreshSchedule, refreshFunction }: RefreshOutputs): CarrelError {
  const unless = why === 'denied' ? `, or you lack the policy in its output ${refreshOutputKeys.viewerPolicy}` : '';
  return new CarrelError(
    `The stack has no dashboard yet${unless}. Its refresh runs ${refreshSchedule}, and a page lasts ${lifetimes.pages} days. ` +
      `An administrator can run it now:\n  aws lambda invoke --function-name ${refreshFunction} --invocation-type Event reply.json\n` +
      `If it has run, it failed. ${seeRunbook('refresh')}`,
  );
}

/** Signs links to the pages that the stack `name` has written. */
export async function pageLinks(name: string, refresh: RefreshOutputs | undefined): Promise<PageLinks> {
  if (!refresh) {
    throw new UsageError(
      `The stack ${name} writes no dashboard, as its refresh is off. Add "refresh: { schedule: weekly }" to its config ` +
        'and deploy, or make a file with --out.',
    );
  }
  const client = s3Client();
  const pages = new Pages(client, refresh.pagesBucket);
  const [dashboard, report] = await Promise.all([pages.writtenAt('dashboard'), pages.writtenAt('report')]);
  if (typeof dashboard === 'string') throw noDashboard(dashboard, refresh);

  const { expiration, sessionToken } = await client.config.credentials();
  // A signature counts in whole seconds.
  const signingDate = new Date(Math.floor(Date.now() / SECOND) * SECOND);
  const lifeMs = Math.min(LONGEST_LINK, (expiration?.getTime() ?? Number.POSITIVE_INFINITY) - signingDate.getTime());
  const expiresIn = Math.floor(lifeMs / SECOND);
  const link = async (page: PageName, written: Date): Promise<PageLink> => ({
    url: await getSignedUrl(client, pages.request(page), { signingDate, expiresIn }),
    written: timestampText(written.getTime()),
  });
  return {
    dashboard: await link('dashboard', dashboard),
    report: typeof report === 'string' ? null : await link('report', report),
    expires: timestampText(signingDate.getTime() + expiresIn * SECOND),
    endsWithSession: sessionToken !== undefined,
  };
}
