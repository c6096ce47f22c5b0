import { build } from '../lib/pipeline/build/build.js';
import { sweep } from '../lib/pipeline/build/sweep.js';
import { daySchema } from '../lib/pipeline/messages.js';
import { logger } from './support/logger.js';
import { type QueueHandler, queueHandler } from './support/queue-handler.js';
import { services } from './support/services.js';

export const handler: QueueHandler = queueHandler(daySchema, async ({ day, job }) => {
  logger.appendKeys({ day, job });
  if (job === 'build') {
    const { changed } = await build(day, await services());
    logger.info('Day built', { changed });
  } else {
    await sweep(day, await services(), job === 'erase');
    logger.info('Day swept');
  }
});
