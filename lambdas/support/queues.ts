import { sqsClient } from '../../lib/aws/sqs.js';
import { BuildQueue, ScanQueue } from '../../lib/pipeline/queued/queues.js';
import { setting } from './settings.js';

const sqs = sqsClient();

export function scanQueue(): ScanQueue {
  return new ScanQueue(sqs, setting('CARREL_SCAN_QUEUE'));
}

export function buildQueue(): BuildQueue {
  return new BuildQueue(sqs, setting('CARREL_BUILD_QUEUE'));
}
