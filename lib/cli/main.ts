import { CommanderError } from 'commander';
import { CarrelError, codeOf, messageOf } from '../base/errors.js';
import { warn } from './output/terminal.js';
import { makeProgram } from './program/program.js';

const USAGE = 2;

function remedyFor(error: unknown): string {
  if (codeOf(error) === 'ENOSPC' || /No space left|not enough space/i.test(messageOf(error))) {
    return ' The disk is full. Free some space and run it again: what was published is whole.';
  }
  if (
    codeOf(error) === 'EDQUOT' ||
    codeOf(error) === 'EFBIG' ||
    /quota exceeded|File too large/i.test(messageOf(error))
  ) {
    return ' A quota or a limit on file size was reached. Raise it and run it again: what was published is whole.';
  }
  if (codeOf(error) === 'EACCES' || codeOf(error) === 'EROFS')
    return ' Check the permissions, or choose another folder.';
  return codeOf(error) ? '' : ' Set CARREL_DEBUG=1 to see where this came from.';
}

/** Prints an error as one message, and returns the exit code. */
function report(error: unknown): number {
  // The reader of a pipe, such as `head`, has seen enough.
  if (codeOf(error) === 'EPIPE') return 0;
  // Commander has printed its own message, or the help.
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : USAGE;
  if (process.env.CARREL_DEBUG) console.error(error);
  warn(error instanceof CarrelError ? error.message : `${messageOf(error).replace(/\.?$/, '.')}${remedyFor(error)}`);
  return error instanceof CarrelError ? error.exitCode : 1;
}

/** Runs one command, and returns its exit code. */
export async function run(argv: readonly string[]): Promise<number> {
  let exitCode = 0;
  try {
    await makeProgram((code) => {
      exitCode = code;
    }).parseAsync(argv, { from: 'user' });
    return exitCode;
  } catch (error) {
    return report(error);
  }
}

/** Runs a command as this process's whole work. */
export async function main(argv: readonly string[]): Promise<void> {
  process.on('uncaughtException', (error) => process.exit(report(error)));
  process.exitCode = await run(argv);
}
