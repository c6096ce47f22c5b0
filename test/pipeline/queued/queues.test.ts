import { SendMessageBatchCommand, SQSClient } from '@aws-sdk/client-sqs';
import { mockClient } from 'aws-sdk-client-mock';
import { beforeEach, expect, it } from 'vitest';
import { sqsClient } from '../../../lib/aws/sqs.js';
import { BuildQueue, ScanQueue } from '../../../lib/pipeline/queued/queues.js';

const sqs = mockClient(SQSClient);
const scans = new ScanQueue(sqsClient(), 'scan-url');
const builds = new BuildQueue(sqsClient(), 'build-url');
const batches = () => sqs.commandCalls(SendMessageBatchCommand).map(({ args }) => args[0].input.Entries);

beforeEach(() => {
  sqs.reset().resolves({});
});

it('sends every chunk, ten to a call, and makes no call for none', async () => {
  const chunks = Array.from({ length: 23 }, (_, index) => ({ index }));
  await scans.send([]);
  await scans.send(chunks);
  expect(batches().map((entries) => entries.length)).toEqual([10, 10, 3]);
  expect(batches().flatMap((entries) => entries.map(({ MessageBody }) => JSON.parse(MessageBody)))).toEqual(chunks);
});

it('groups by day, and gives a second request for a day its own deduplication id', async () => {
  await builds.send(['2024-03-12', '2024-03-12']);
  await builds.send(['2024-03-12'], 'sweep');
  const [first, second, ...others] = batches().flat();
  expect(others).toEqual([]);
  expect(first).toMatchObject({ MessageGroupId: '2024-03-12', MessageBody: '{"day":"2024-03-12","job":"build"}' });
  expect(second).toMatchObject({ MessageGroupId: '2024-03-12', MessageBody: '{"day":"2024-03-12","job":"sweep"}' });
  expect(first.MessageDeduplicationId).not.toBe(second.MessageDeduplicationId);
});

it('sends again, unchanged, only the messages that SQS dropped', async () => {
  sqs
    .on(SendMessageBatchCommand)
    .resolvesOnce({ Failed: [{ Id: '1', SenderFault: false, Code: 'InternalError' }] })
    .resolves({});
  await builds.send(['2024-03-12', '2024-03-13', '2024-03-14']);
  const [first, second] = batches();
  expect(second).toEqual([first[1]]);
});

it.each([
  [true, 1],
  [false, 5],
])('throws when a message stays unsent (the fault of the sender: %s)', async (SenderFault, calls) => {
  sqs.on(SendMessageBatchCommand).resolves({ Failed: [{ Id: '0', SenderFault, Code: 'Refused' }] });
  await expect(scans.send([{}])).rejects.toThrow('scan-url: Refused');
  expect(batches()).toHaveLength(calls);
});
