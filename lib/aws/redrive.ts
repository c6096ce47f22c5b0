import { randomUUID } from 'node:crypto';
import { DeleteMessageCommand, ReceiveMessageCommand, type SQSClient } from '@aws-sdk/client-sqs';
import { sendAll } from './sqs.js';

/**
 * Moves every dead letter back to its queue, and returns how many there were. Each is deleted only after it was sent,
 * so an interrupted run may repeat a message, which every step allows, but loses none.
 */
export async function redrive(client: SQSClient, deadLetters: string, queue: string): Promise<number> {
  for (let moved = 0; ; ) {
    const { Messages = [] } = await client.send(
      new ReceiveMessageCommand({
        QueueUrl: deadLetters,
        MaxNumberOfMessages: 10,
        MessageSystemAttributeNames: ['MessageGroupId'],
        VisibilityTimeout: 60,
        // A short poll asks only some of SQS's servers, and may miss the few messages that there are.
        WaitTimeSeconds: 3,
      }),
    );
    if (Messages.length === 0) return moved;
    const copies = Messages.map(({ Body, Attributes: { MessageGroupId } = {} }) => ({
      MessageBody: Body,
      ...(queue.endsWith('.fifo') && { MessageGroupId, MessageDeduplicationId: randomUUID() }),
    }));
    await sendAll(client, queue, copies);
    await Promise.all(
      Messages.map(({ ReceiptHandle }) =>
        client.send(new DeleteMessageCommand({ QueueUrl: deadLetters, ReceiptHandle })),
      ),
    );
    moved += Messages.length;
  }
}
