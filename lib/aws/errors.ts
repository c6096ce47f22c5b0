import { CarrelError, codeOf, UsageError } from '../base/errors.js';

const EXPIRED = new Set(['ExpiredToken', 'ExpiredTokenException', 'TokenRefreshRequired', 'RequestExpired']);
const UNKNOWN_KEY = new Set([
  'InvalidAccessKeyId',
  'InvalidClientTokenId',
  'InvalidSignatureException',
  'InvalidToken',
  'SignatureDoesNotMatch',
  'UnrecognizedClientException',
]);
const DENIED = new Set(['AccessDenied', 'AccessDeniedException', 'AllAccessDisabled', 'AuthorizationErrorException']);
const GONE = new Set(['NoSuchBucket', 'NotFoundException', 'QueueDoesNotExist', 'ResourceNotFoundException']);
const UNREACHABLE = new Set(['EAI_AGAIN', 'ECONNREFUSED', 'ECONNRESET', 'EHOSTUNREACH', 'ENETUNREACH', 'ENOTFOUND']);

const SIGN_IN_AGAIN = 'Sign in again, for example with `aws sso login`.';

export function isDenied(error: unknown): boolean {
  return error instanceof Error && DENIED.has(error.name);
}

/** What an AWS failure means and how to mend it. `undefined` for an error that did not come from AWS. */
export function describeAwsError(error: unknown): CarrelError | undefined {
  if (!(error instanceof Error) || error instanceof CarrelError) return undefined;
  const { name } = error;
  const message = error.message.replace(/\.?\s*$/, '');
  if (message === 'Region is missing') {
    return new UsageError(
      "No AWS region is set. Set AWS_REGION to the stack's region, or AWS_PROFILE to a profile with one.",
    );
  }
  if (name === 'CredentialsProviderError' || name === 'TokenProviderError') {
    if (/expired/i.test(message)) return new CarrelError(`Your AWS session has expired. ${SIGN_IN_AGAIN}`);
    return new UsageError(
      `No AWS credentials were found (${message}). Set AWS_PROFILE, or AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY.`,
    );
  }
  // The SDK marks every failed call with this, also one that got no answer.
  if (!('$metadata' in error)) return undefined;
  if (EXPIRED.has(name)) return new CarrelError(`Your AWS session has expired. ${SIGN_IN_AGAIN}`);
  if (UNKNOWN_KEY.has(name)) {
    return new CarrelError(`AWS did not accept your credentials: ${message}. Check AWS_PROFILE or the access key.`);
  }
  if (DENIED.has(name)) {
    return new CarrelError(
      `AWS denied access: ${message}. ingest needs the policy in the stack's output CarrelUploadPolicy, the ` +
        'commands that only read need CarrelQueryPolicy, and those that change the lake or name a reader need CarrelAdminPolicy.',
    );
  }
  if (GONE.has(name)) {
    return new CarrelError(`A part of the stack is missing: ${message}. Look for drift in the CloudFormation console.`);
  }
  if (name === 'TimeoutError' || UNREACHABLE.has(codeOf(error) ?? '')) {
    return new CarrelError(`AWS could not be reached: ${message || codeOf(error)}. Check the network and AWS_REGION.`);
  }
  return new CarrelError(`An AWS call failed with ${name}: ${message}.`);
}
