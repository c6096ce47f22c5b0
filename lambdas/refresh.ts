import type { Context } from 'aws-lambda';
import { seeRunbook } from '../lib/aws/deployment/runbook.js';
import { CarrelError } from '../lib/base/errors.js';
import { deadlinesWithin, refresh } from '../lib/refresh/refresh.js';
import { logger } from './support/logger.js';
import { withRefreshServices } from './support/refresh-services.js';

export async function handler(_event: unknown, context: Context): Promise<void> {
  logger.addContext(context);
  const deadline = deadlinesWithin(context.getRemainingTimeInMillis());
  const failed = await withRefreshServices((services) => refresh(services, deadline));
  // The alarm counts the function's errors.
  if (failed.length > 0) throw new CarrelError(`These tasks failed: ${failed.join(', ')}. ${seeRunbook('refresh')}`);
}
