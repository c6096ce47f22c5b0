import { constants } from 'node:os';
import type { Progress } from '../../api/options.js';
import { showProgress, warn } from './terminal.js';

const LINE_EVERY_MS = 5000;
const SIGNALS = ['SIGINT', 'SIGTERM'] as const;

/** Shows a bar, or a line now and then if standard error is no terminal. */
export function progressShower(): (progress: Progress) => void {
  let nextLine = 0;
  return ({ share, label }) => {
    showProgress(share, label);
    if (process.stderr.isTTY || (performance.now() < nextLine && share < 1)) return;
    nextLine = performance.now() + LINE_EVERY_MS;
    warn(label);
  };
}

/** Each save opens the lake anew, and would repeat its warnings. */
export function warnerOnce(): (message: string) => void {
  const said = new Set<string>();
  return (message) => {
    if (!said.has(message)) warn(message);
    said.add(message);
  };
}

/** Runs a command that Ctrl-C stops in good order. `signalCode` gives the exit code of the signal that came. */
export async function untilSignal(
  work: (signal: AbortSignal, signalCode: () => number) => Promise<number>,
): Promise<number> {
  const stopping = new AbortController();
  let code = 0;
  // A second signal finds no listener, and ends the process at once.
  const stop = (signal: (typeof SIGNALS)[number]): void => {
    code = 128 + constants.signals[signal];
    stopping.abort();
  };
  for (const signal of SIGNALS) process.once(signal, stop);
  try {
    return await work(stopping.signal, () => code);
  } finally {
    for (const signal of SIGNALS) process.off(signal, stop);
  }
}
