import { spawn } from 'node:child_process';
import { Console } from 'node:console';
import { once } from 'node:events';
import { resolve } from 'node:path';
import { PassThrough } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { expect } from 'vitest';
import { run } from '../../lib/cli/main.js';

const PROGRAM = resolve('dist/carrel.js');

/** A key or a debug switch in the developer's own shell must not reach a command. */
const UNSET = { CARREL_KEY: undefined, CARREL_DEBUG: undefined };

/** Unlike `text` of node:stream/consumers, this keeps a byte order mark. */
const textOf = async (stream) => (await buffer(stream)).toString();

function withoutStackTrace(result) {
  expect(result.stderr).not.toMatch(/^\s+at .*:\d+/m);
  return result;
}

/** Starts the built command line in `folder`, as a child process that a test can signal. `ended` gives its result. */
export function startCarrel(folder, args, { env, input, program = PROGRAM } = {}) {
  const child = spawn(process.execPath, [program, ...args], { cwd: folder, env: { ...process.env, ...UNSET, ...env } });
  child.stdin.end(input);
  const ended = Promise.all([textOf(child.stdout), textOf(child.stderr), once(child, 'close')]).then(
    ([stdout, stderr, [code]]) => withoutStackTrace({ code, stdout, stderr }),
  );
  return { child, ended };
}

/** Runs the built command line as a child process. This is slow, so it is for tests in which the process is the point. */
export const spawnCarrel = (folder, args, options) => startCarrel(folder, args, options).ended;

/** Puts `values` on `target`, and returns a function that puts back what was there. */
function replace(target, values) {
  const before = Object.keys(values).map((name) => [name, Object.getOwnPropertyDescriptor(target, name)]);
  for (const [name, value] of Object.entries(values))
    Object.defineProperty(target, name, { value, configurable: true });
  return () => {
    for (const [name, descriptor] of before) Object.defineProperty(target, name, descriptor);
  };
}

/** Sets or removes environment variables, and returns their earlier values. */
function setEnv(values) {
  const before = Object.fromEntries(Object.keys(values).map((name) => [name, process.env[name]]));
  for (const [name, value] of Object.entries(values)) {
    if (value === undefined) delete process.env[name];
    else process.env[name] = value;
  }
  return before;
}

/** Lends this process to one command: its folder, its environment and its three streams. */
async function runHere(folder, args, { env, input = '' } = {}) {
  const [stdin, stdout, stderr] = [new PassThrough().end(input), new PassThrough(), new PassThrough()];
  const printed = Promise.all([textOf(stdout), textOf(stderr)]);
  const home = process.cwd();
  process.chdir(folder);
  const earlierEnv = setEnv({ ...UNSET, ...env });
  const restoreStreams = replace(process, { stdin, stdout, stderr });
  // Vitest's console would keep to itself what a real process prints, such as a stack trace.
  const restoreConsole = replace(globalThis, { console: new Console(stdout, stderr) });
  let code: number;
  try {
    code = await run(args);
  } finally {
    restoreConsole();
    restoreStreams();
    setEnv(earlierEnv);
    process.chdir(home);
    stdout.end();
    stderr.end();
  }
  const [out, err] = await printed;
  return withoutStackTrace({ code, stdout: out, stderr: err });
}

let lastRun = Promise.resolve();

/**
 * Runs the command line in `folder`, in this process. A process has one working folder, so runs take turns, in the
 * order of their calls. No run may print a stack trace.
 */
export function carrel(folder, args, options) {
  const result = lastRun.then(() => runHere(folder, args, options));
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
