import { logEvents } from '../lib/aws/deployment/log-events.js';
import { build } from '../lib/pipeline/build/build.js';
import { sweep } from '../lib/pipeline/build/sweep.js';
import { daySchema } from '../lib/pipeline/messages.js';
import { logger } from './support/logger.js';
import { type QueueHandler, queueHandler } from './support/queue-handler.js';
import { services } from './support/services.js';

function raiseAccountAlarm(accounts: number): void {
  logger.warn(logEvents.accountFlagged, { accounts });
}

export const handler: QueueHandler = queueHandler(daySchema, async ({ day, job }) => {
  logger.appendKeys({ day, job });
  const alarming = { ...(await services()), raiseAccountAlarm };
  if (job === 'build') {
    const { changed } = await build(day, alarming);
    logger.info('Day built', { changed });
  } else {
    await sweep(day, alarming, job === 'erase');
    logger.info('Day swept');
  }
});
