/** A fault that the user can act on. The command line prints its message and no stack trace. */
export class CarrelError extends Error {
  override readonly name: string = 'CarrelError';
  readonly exitCode: number = 1;
}

/** A bad flag, argument or setting. */
export class UsageError extends CarrelError {
  override readonly name = 'UsageError';
  override readonly exitCode = 2;
}

/** A log file that cannot be read, however often it is tried. The message gives the cause and the remedy. */
export class BadFileError extends CarrelError {
  override readonly name: string = 'BadFileError';
}

/** A fault of one log alone. If the log came in a zip, the other entries can still be read. */
export class RefusedLogError extends BadFileError {
  override readonly name = 'RefusedLogError';
}

/** A raw log that has been deleted since it was uploaded. */
export class MissingLogError extends CarrelError {
  override readonly name = 'MissingLogError';
}

/** A query that the engine refused, or that was cancelled. */
export class QueryError extends CarrelError {
  override readonly name = 'QueryError';
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The `code` of a system error, such as `ENOENT`. */
export function codeOf(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error && typeof error.code === 'string' ? error.code : undefined;
}

/** An error as plain data, for sending to another thread. Sent as it is, an error would lose its class and its code. */
export interface SentError {
  readonly message: string;
  readonly stack: string | undefined;
  readonly code: string | undefined;
  readonly isCarrels: boolean;
}

export function sendable(error: unknown): SentError {
  const stack = error instanceof Error ? error.stack : undefined;
  return { message: messageOf(error), stack, code: codeOf(error), isCarrels: error instanceof CarrelError };
}

export function revived({ message, stack, code, isCarrels }: SentError): Error {
  return Object.assign(isCarrels ? new CarrelError(message) : new Error(message), { stack, code });
}
