import { expect, it } from 'vitest';
import { splitSchema, uploadsOf } from '../../lambdas/support/split-messages.js';
import { sourceOf } from '../../lib/aws/s3-raw-logs.js';
import { s3Event } from './events.js';

const uploads = (message) => uploadsOf(splitSchema.parse(message), 'raw');

it('decodes a key as a form, and pins its version', () => {
  expect(uploads(s3Event({ key: 'ezproxy/a+b%2B%C3%A9.log' }))).toEqual([
    {
      name: 'ezproxy/a b+é.log',
      source: sourceOf('ezproxy/a b+é.log', 'v1'),
      bytes: 10,
      uploaded: new Date('2024-03-13T01:00:00Z'),
    },
  ]);
});

it('takes an empty file as an upload', () => {
  expect(uploads(s3Event({ key: 'empty.log', size: 0 }))).toMatchObject([{ name: 'empty.log', bytes: 0 }]);
});

it.each([
  ["S3's test event", { Service: 'Amazon S3', Event: 's3:TestEvent', Bucket: 'raw' }],
  ['the schedule', { job: 'sweep' }],
  ['a folder marker', s3Event({ key: 'ezproxy/', size: 0 })],
  ["Hadoop's folder marker", s3Event({ key: 'ezproxy_%24folder%24', size: 0 })],
  ['a deletion', s3Event({ key: 'a.log' }, { eventName: 'ObjectRemoved:Delete' })],
])('finds no upload in %s', (_, message) => {
  expect(uploads(message)).toEqual([]);
});

it('refuses an event from another bucket', () => {
  expect(() => uploads(s3Event({ key: 'a.log' }, { bucket: 'other' }))).toThrow('comes from other');
});

it('refuses a message of no known kind', () => {
  expect(splitSchema.safeParse({ day: '2024-03-12', job: 'build' }).success).toBe(false);
});
