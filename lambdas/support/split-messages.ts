import * as z from 'zod';
import { SWEEP_REQUEST } from '../../lib/aws/deployment/bundle-layout.js';
import { sourceOf } from '../../lib/aws/s3-raw-logs.js';
import { CarrelError } from '../../lib/base/errors.js';
import { retrySchema, type Upload } from '../../lib/pipeline/messages.js';

const s3Record = z.object({
  eventName: z.string(),
  eventTime: z.coerce.date(),
  s3: z.object({
    bucket: z.object({ name: z.string() }),
    object: z.object({ key: z.string(), size: z.number().default(0), versionId: z.string().nullish() }),
  }),
});

/** What arrives on the split queue: uploads, the test that S3 sends when it is wired up, the daily schedule, and retries. */
export const splitSchema = z.union([
  z.object({ Records: z.array(s3Record) }),
  z.object({ Event: z.literal('s3:TestEvent') }),
  z.object({ job: z.literal(SWEEP_REQUEST.job) }),
  retrySchema,
]);

/** S3 encodes a key as a form does: `a+b%2B.log` is `a b+.log`. */
function decodeKey(key: string): string {
  return decodeURIComponent(key.replaceAll('+', ' '));
}

/** The files that a message announces. The empty objects that stand for folders are left out. */
export function uploadsOf(message: z.infer<typeof splitSchema>, rawBucket: string): Upload[] {
  if ('upload' in message) return [message.upload];
  if (!('Records' in message)) return [];
  return message.Records.flatMap(({ eventName, eventTime, s3: { bucket, object } }) => {
    if (bucket.name !== rawBucket) {
      throw new CarrelError(`The event comes from ${bucket.name}, but Carrel reads only ${rawBucket}.`);
    }
    const name = decodeKey(object.key);
    const isFolder = object.size === 0 && (name.endsWith('/') || name.endsWith('_$folder$'));
    if (isFolder || !eventName.startsWith('ObjectCreated:')) return [];
    return [{ name, source: sourceOf(name, object.versionId ?? undefined), bytes: object.size, uploaded: eventTime }];
  });
}
