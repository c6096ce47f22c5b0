import { setTimeout as sleep } from 'node:timers/promises';
import { SendMessageBatchCommand, type SendMessageBatchRequestEntry, SQSClient } from '@aws-sdk/client-sqs';
import { CarrelError } from '../base/errors.js';

const BATCH = 10;
const ATTEMPTS = 5;

type Message = Omit<SendMessageBatchRequestEntry, 'Id'>;

export function sqsClient(): SQSClient {
  return new SQSClient({
    maxAttempts: 6,
    // By default the SDK sends to the queue URL's host, past an endpoint that the environment sets.
    useQueueUrlAsEndpoint: false,
    requestHandler: { connectionTimeout: 10_000, socketTimeout: 60_000 },
  });
}

/** Sends a batch and checks each entry, as SQS answers 200 even when it took only some of the messages. */
async function sendBatch(client: SQSClient, QueueUrl: string, messages: readonly Message[]): Promise<void> {
  let Entries = messages.map((message, index) => ({ ...message, Id: String(index) }));
  for (let attempt = 1; ; attempt++) {
    const { Failed = [] } = await client.send(new SendMessageBatchCommand({ QueueUrl, Entries }));
    if (Failed.length === 0) return;
    const lasting = Failed.find(({ SenderFault }) => SenderFault || attempt === ATTEMPTS);
    if (lasting)
      throw new CarrelError(`SQS refused ${Failed.length} of the messages for ${QueueUrl}: ${lasting.Code}.`);
    Entries = Entries.filter((entry) => Failed.some(({ Id }) => Id === entry.Id));
    await sleep(Math.random() * 50 * 2 ** attempt);
  }
}

export async function sendAll(client: SQSClient, url: string, messages: readonly Message[]): Promise<void> {
  for (let start = 0; start < messages.length; start += BATCH) {
    await sendBatch(client, url, messages.slice(start, start + BATCH));
  }
}
