import { Readable } from 'node:stream';
import { S3ServiceException } from '@aws-sdk/client-s3';

export function refusal(name, httpStatusCode) {
  return new S3ServiceException({ name, message: name, $fault: 'client', $metadata: { httpStatusCode } });
}

export function body(text) {
  return Readable.from([Buffer.from(text)]);
}
