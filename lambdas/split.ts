import { logEvents } from '../lib/aws/deployment/log-events.js';
import { requestSweeps } from '../lib/pipeline/queued/daily-sweep.js';
import { splitUpload } from '../lib/pipeline/queued/split-upload.js';
import { logFailedFiles, logger } from './support/logger.js';
import { type QueueHandler, queueHandler } from './support/queue-handler.js';
import { buildQueue, scanQueue } from './support/queues.js';
import { queueServices } from './support/services.js';
import { setting } from './support/settings.js';
import { splitSchema, uploadsOf } from './support/split-messages.js';

export const handler: QueueHandler = queueHandler(splitSchema, async (message) => {
  if ('job' in message && message.job === 'sweep') {
    const { days, failedFiles } = await requestSweeps(buildQueue(), await queueServices());
    logger.info('Sweeps requested', { days });
    if (failedFiles > 0) logger.error(logEvents.stillFailed, { files: failedFiles });
  }
  for (const upload of uploadsOf(message, setting('CARREL_RAW_BUCKET'))) {
    logger.appendKeys({ file: upload.name });
    const services = await queueServices();
    const again = await services.raw.asksAgain(upload.source);
    const { chunks, days, failures, isNewLog } = await splitUpload({ ...upload, again }, services);
    logFailedFiles(failures);
    if (isNewLog) logger.info(logEvents.newLog);
    await scanQueue().send(chunks);
    await buildQueue().send(days);
    logger.info('File split', { bytes: upload.bytes, again, chunks: chunks.length, days: days.length });
  }
});
