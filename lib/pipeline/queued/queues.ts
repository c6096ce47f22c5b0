import { randomUUID } from 'node:crypto';
import type { SQSClient } from '@aws-sdk/client-sqs';
import { sendAll } from '../../aws/sqs.js';
import type { ChunkTask, DayTask } from '../messages.js';

/** The queue that carries each chunk from `split` to `scan`. */
export class ScanQueue {
  constructor(
    private readonly client: SQSClient,
    private readonly url: string,
  ) {}

  async send(chunks: readonly ChunkTask[]): Promise<void> {
    const messages = chunks.map((chunk) => ({ MessageBody: JSON.stringify(chunk) }));
    await sendAll(this.client, this.url, messages);
  }
}

/** The FIFO queue through which every change to a day goes, so that a day has one writer. */
export class BuildQueue {
  constructor(
    private readonly client: SQSClient,
    private readonly url: string,
  ) {}

  async send(days: readonly string[], job: DayTask['job'] = 'build'): Promise<void> {
    const messages = [...new Set(days)].map((day) => ({
      MessageBody: JSON.stringify({ day, job } satisfies DayTask),
      MessageGroupId: day,
      // With an id that came from the day, SQS would drop a second upload's message for five minutes.
      MessageDeduplicationId: randomUUID(),
    }));
    await sendAll(this.client, this.url, messages);
  }
}
