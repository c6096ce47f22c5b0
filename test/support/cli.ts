import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect } from 'vitest';

const PROGRAM = resolve('dist/carrel.js');

/** A key or a debug switch in the developer's own shell must not reach a command. */
const UNSET = { CARREL_KEY: undefined, CARREL_DEBUG: undefined };

function withoutStackTrace(result) {
  expect(result.stderr).not.toMatch(/^\s+at .*:\d+/m);
  return result;
}

/** Starts the built command line in `folder`, as a child process that a test can signal. `ended` gives its result. */
export function startCarrel(folder, args, { env, input, program = PROGRAM } = {}) {
  const child = spawn(process.execPath, [program, ...args], { cwd: folder, env: { ...process.env, ...UNSET, ...env } });
  child.stdin.end(input);
  const ended = Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]).then(
    ([stdout, stderr, [code]]) => withoutStackTrace({ code, stdout, stderr }),
  );
  return { child, ended };
}

/** Runs the built command line as a child process. This is slow, so it is for tests in which the process is the point. */
export const spawnCarrel = (folder, args, options) => startCarrel(folder, args, options).ended;

let lastRun = Promise.resolve();

/** Runs the command line in `folder`. Runs take turns, in the order of their calls. No run may print a stack trace. */
export function carrel(folder, args, options) {
  const result = lastRun.then(() => spawnCarrel(folder, args, options));
  lastRun = result.catch(() => {});
  return result;
}

/** The output of a command that must succeed, parsed. */
export async function carrelJson(folder, args, options) {
  const { code, stdout, stderr } = await carrel(folder, args, options);
  expect(code, stderr).toBe(0);
  return JSON.parse(stdout);
}

export const query = (folder, sql, ...args) => carrelJson(folder, ['query', sql, '--format', 'json', ...args]);
