import { chunkSchema } from '../lib/pipeline/messages.js';
import { scanChunk } from '../lib/pipeline/queued/scan-chunk.js';
import { logFailedFiles, logger } from './support/logger.js';
import { type QueueHandler, queueHandler } from './support/queue-handler.js';
import { buildQueue } from './support/queues.js';
import { queueServices } from './support/services.js';

export const handler: QueueHandler = queueHandler(chunkSchema, async (chunk) => {
  logger.appendKeys({ feed: chunk.feed, lineage: chunk.lineage, chunk: chunk.chunk });
  const { days, failures } = await scanChunk(chunk, await queueServices());
  logFailedFiles(failures);
  await buildQueue().send(days);
  logger.info('Chunk scanned', { days: days.length });
});
