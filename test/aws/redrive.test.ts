import { DeleteMessageCommand, ReceiveMessageCommand, SendMessageBatchCommand, SQSClient } from '@aws-sdk/client-sqs';
import { mockClient } from 'aws-sdk-client-mock';
import { beforeEach, expect, it } from 'vitest';
import { redrive } from '../../lib/aws/redrive.js';

const sqs = mockClient(SQSClient);
const bodies = Array.from({ length: 23 }, (_, index) => String(index));
let dead = [];
let sent = [];

function accept({ Entries }) {
  sent.push(...Entries);
  return {};
}

beforeEach(() => {
  dead = bodies.map((Body) => ({ Body, ReceiptHandle: Body, Attributes: { MessageGroupId: `day-${Body}` } }));
  sent = [];
  sqs.reset();
  sqs
    .on(ReceiveMessageCommand)
    .callsFake(({ MaxNumberOfMessages }) => ({ Messages: dead.slice(0, MaxNumberOfMessages) }));
  sqs.on(SendMessageBatchCommand).callsFake(accept);
  sqs.on(DeleteMessageCommand).callsFake(({ ReceiptHandle }) => {
    dead = dead.filter((message) => message.ReceiptHandle !== ReceiptHandle);
    return {};
  });
});

it('moves every letter, with its group and an id of its own on a FIFO queue', async () => {
  expect(await redrive(new SQSClient(), 'dead.fifo', 'jobs.fifo')).toBe(23);
  expect(sent).toMatchObject(bodies.map((MessageBody) => ({ MessageBody, MessageGroupId: `day-${MessageBody}` })));
  expect(new Set(sent.map((entry) => entry.MessageDeduplicationId)).size).toBe(23);
  expect(dead).toEqual([]);
});

it('gives a standard queue no deduplication id, which it would refuse', async () => {
  await redrive(new SQSClient(), 'dead', 'jobs');
  expect(sent[0]).toEqual({ Id: '0', MessageBody: '0' });
});

it('loses no letter when SQS refuses part of a batch', async () => {
  sqs.on(SendMessageBatchCommand).callsFake(({ Entries }) => {
    if (sent.length === 0) return accept({ Entries });
    accept({ Entries: Entries.slice(1) });
    return { Failed: [{ Id: '0', SenderFault: true, Code: 'Refused' }] };
  });
  await expect(redrive(new SQSClient(), 'dead', 'jobs')).rejects.toThrow('Refused');
  expect(dead).toHaveLength(13);
  sqs.on(SendMessageBatchCommand).callsFake(accept);
  await redrive(new SQSClient(), 'dead', 'jobs');
  expect(new Set(sent.map((entry) => entry.MessageBody))).toEqual(new Set(bodies));
});
