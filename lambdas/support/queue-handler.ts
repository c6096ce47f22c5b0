import { injectLambdaContext } from '@aws-lambda-powertools/logger/middleware';
import middy from '@middy/core';
import type { Context, SQSBatchResponse, SQSEvent, SQSRecord } from 'aws-lambda';
import type { ZodType } from 'zod';
import { CarrelError } from '../../lib/base/errors.js';
import { loggable, logger } from './logger.js';

export type QueueHandler = (event: SQSEvent, context: Context) => Promise<SQSBatchResponse>;

function parseBody<Message>(schema: ZodType<Message>, { body }: SQSRecord): Message {
  const parsed = schema.safeParse(JSON.parse(body));
  if (parsed.success) return parsed.data;
  const places = parsed.error.issues.map(({ path, code }) => `${path.join('.') || 'body'} (${code})`);
  throw new CarrelError(`The message is not one that this step takes: ${places.join(', ')}.`);
}

/** A Lambda handler that gives each message of a batch to `handle`, in order, and hands back only those that failed. */
export function queueHandler<Message>(
  schema: ZodType<Message>,
  handle: (message: Message) => Promise<void>,
): QueueHandler {
  async function succeeds(record: SQSRecord): Promise<boolean> {
    logger.appendKeys({ messageId: record.messageId, attempt: Number(record.attributes.ApproximateReceiveCount) });
    try {
      await handle(parseBody(schema, record));
      return true;
    } catch (error) {
      logger.error('Message failed', { error: loggable(error) });
      return false;
    }
  }

  async function handleBatch({ Records }: SQSEvent): Promise<SQSBatchResponse> {
    const batchItemFailures: SQSBatchResponse['batchItemFailures'] = [];
    const stalledGroups = new Set<string | undefined>();
    for (const record of Records) {
      const group = record.attributes.MessageGroupId;
      // On a FIFO queue, no message may overtake a failed one of its group.
      if (!stalledGroups.has(group) && (await succeeds(record))) continue;
      batchItemFailures.push({ itemIdentifier: record.messageId });
      if (group !== undefined) stalledGroups.add(group);
    }
    return { batchItemFailures };
  }

  return (
    // Middy's early timeout would answer while the work goes on, and a day could then have two writers.
    middy<SQSEvent, SQSBatchResponse>({ timeoutEarlyInMillis: 0 })
      // The event is never logged, because one from S3 holds the uploader's address.
      .use(injectLambdaContext(logger, { logEvent: false, resetKeys: true }))
      .handler(handleBatch)
  );
}
