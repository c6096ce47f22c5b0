import { Logger } from '@aws-lambda-powertools/logger';
import { logEvents } from '../../lib/aws/deployment/log-events.js';
import { CarrelError, codeOf } from '../../lib/base/errors.js';
import type { Failure } from '../../lib/pipeline/messages.js';

export const logger: Logger = new Logger();

export interface LoggedError {
  readonly name: string;
  readonly code?: string;
  readonly message?: string;
  readonly frames?: readonly string[];
}

/**
 * What may be logged of an error. Carrel's messages never quote a log, and AWS never sees inside one. But a parser's or
 * DuckDB's message may quote the text that it choked on, so of those only the kind and the place are kept.
 */
export function loggable(error: unknown): LoggedError {
  if (!(error instanceof Error)) return { name: typeof error };
  const { name, message, stack = '' } = error;
  const isSafe = error instanceof CarrelError || '$metadata' in error || 'syscall' in error;
  const duckDbKind = /^[A-Z][A-Za-z ]{1,30} Error(?=:)/.exec(message)?.[0];
  const messageAt = stack.indexOf(message);
  const trace = messageAt < 0 ? [] : stack.slice(messageAt + message.length).split('\n');
  return {
    name,
    code: codeOf(error),
    message: isSafe ? message : duckDbKind,
    frames: trace.filter((line) => line.startsWith('    at ')).map((line) => line.trim()),
  };
}

/** Logs the files that were recorded as failed, for an alarm to count. Their messages succeed, as a retry would not help. */
export function logFailedFiles(failures: readonly Failure[]): void {
  for (const { name, error } of failures) logger.error(logEvents.fileFailed, { file: name, reason: error });
}
