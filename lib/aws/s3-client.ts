import { S3Client, S3ServiceException } from '@aws-sdk/client-s3';

export function s3Client(): S3Client {
  return new S3Client({
    maxAttempts: 6,
    // The SDK has no time limits of its own: a dead connection would hold a function until Lambda ends it.
    requestHandler: { connectionTimeout: 10_000, socketTimeout: 120_000 },
    // TLS and the signed payload hash guard each transfer, and S3's stand-ins get a multipart object's checksum wrong.
    requestChecksumCalculation: 'WHEN_REQUIRED',
    responseChecksumValidation: 'WHEN_REQUIRED',
  });
}

/** The HTTP status with which S3 refused a call. */
export function statusOf(error: unknown): number | undefined {
  return error instanceof S3ServiceException ? error.$metadata.httpStatusCode : undefined;
}

/** Whether S3 said that an object does not exist. A missing bucket is a 404 too, but must never pass for an empty one. */
export function isMissingObject(error: unknown): boolean {
  return error instanceof S3ServiceException && ['NoSuchKey', 'NoSuchVersion', 'NotFound'].includes(error.name);
}
