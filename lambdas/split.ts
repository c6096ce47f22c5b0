import { logEvents } from '../lib/aws/deployment/log-events.js';
import { storedDays } from '../lib/lake/days.js';
import type { Upload } from '../lib/pipeline/messages.js';
import { split } from '../lib/pipeline/queued/split-upload.js';
import { expireDays } from '../lib/pipeline/retention.js';
import { failedUploads } from '../lib/pipeline/retry.js';
import { logFailedFiles, logger } from './support/logger.js';
import { type QueueHandler, queueHandler } from './support/queue-handler.js';
import { buildQueue, scanQueue } from './support/queues.js';
import { queueServices } from './support/services.js';
import { setting } from './support/settings.js';
import { splitSchema, uploadsOf } from './support/split-messages.js';

async function splitUpload(upload: Upload): Promise<void> {
  logger.appendKeys({ file: upload.name });
  const services = await queueServices();
  const again = await services.raw.asksAgain(upload.source);
  const { chunks, days, failures } = await split({ ...upload, again }, services);
  logFailedFiles(failures);
  // Skipped, empty and repeated files have no chunks, so they cannot hide that the logs have stopped.
  if (chunks.length > 0 && !again && !upload.replaces) logger.info(logEvents.newLog);
  await scanQueue().send(chunks);
  await buildQueue().send(days);
  logger.info('File split', { bytes: upload.bytes, again, chunks: chunks.length, days: days.length });
}

async function requestSweeps(): Promise<void> {
  const services = await queueServices();
  await expireDays(services);
  const days = await storedDays(services.lake);
  await buildQueue().send(days, 'sweep');
  logger.info('Sweeps requested', { days: days.length });
  // A scan can die between recording a failure and logging it.
  const failed = await failedUploads(services.lake, services.now());
  if (failed.length > 0) logger.error(logEvents.stillFailed, { files: failed.length });
}

export const handler: QueueHandler = queueHandler(splitSchema, async (message) => {
  if ('job' in message && message.job === 'sweep') await requestSweeps();
  for (const upload of uploadsOf(message, setting('CARREL_RAW_BUCKET'))) await splitUpload(upload);
});
