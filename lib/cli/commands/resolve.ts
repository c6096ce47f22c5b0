import { constants } from 'node:os';
import type { Progress } from '../../api/options.js';
import type { ResolveOptions, ResolveResult } from '../../api/resolve.js';
import { counted, grouped } from '../../text/counts.js';
import { type LakeFlags, lakeOf } from '../lake-of.js';
import { print, showProgress, warn } from '../output/terminal.js';

const LINE_EVERY_MS = 5000;
const SIGNALS = ['SIGINT', 'SIGTERM'] as const;

/** Shows a bar, or a line now and then if standard error is no terminal. */
function progressShower(): (progress: Progress) => void {
  let nextLine = 0;
  return ({ share, label }) => {
    showProgress(share, label);
    if (process.stderr.isTTY || (performance.now() < nextLine && share < 1)) return;
    nextLine = performance.now() + LINE_EVERY_MS;
    warn(label);
  };
}

/** Each save opens the lake anew, and would repeat its warnings. */
function warnerOnce(): (message: string) => void {
  const said = new Set<string>();
  return (message) => {
    if (!said.has(message)) warn(message);
    said.add(message);
  };
}

function summaryText({ state, found, missing, failed, left, dropped }: ResolveResult): string {
  const asked = found + missing + failed;
  const failures = failed > 0 ? `, ${grouped(failed)} failed` : '';
  const lines = [
    state === 'stopped' && 'Stopped. What Crossref has answered is kept.',
    asked + left === 0
      ? 'There is nothing to look up: no item that was used or denied has a new DOI or PII.'
      : `Looked up ${counted(asked, 'identifier')}: ${grouped(found)} found, ${grouped(missing)} unknown to Crossref${failures}.`,
    left > 0 && `${grouped(left)} left. Run it again to go on.`,
    dropped > 0 && `Dropped ${counted(dropped, 'work')} that no request names any longer.`,
  ];
  return `${lines.filter(Boolean).join('\n')}\n`;
}

export async function resolveCommand(flags: LakeFlags & ResolveOptions): Promise<number> {
  const stopping = new AbortController();
  let signalCode = 0;
  // A second signal finds no listener, and ends the process at once.
  const stop = (signal: (typeof SIGNALS)[number]): void => {
    signalCode = 128 + constants.signals[signal];
    stopping.abort();
  };
  for (const signal of SIGNALS) process.once(signal, stop);
  try {
    const lake = lakeOf(flags, { onProgress: progressShower(), onWarning: warnerOnce() });
    const result = await lake.resolve({ ...flags, signal: stopping.signal });
    await print(summaryText(result));
    return result.state === 'stopped' ? signalCode : Number(result.failed > 0);
  } finally {
    for (const signal of SIGNALS) process.off(signal, stop);
  }
}
