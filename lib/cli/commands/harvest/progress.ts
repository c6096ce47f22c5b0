import { constants } from 'node:os';
import type { CrawlState } from '../../../harvest/crawl-state.js';
import { counted, grouped } from '../../../text/counts.js';
import { clearProgress, showProgress, warn } from '../../output/terminal.js';

const BAR_EVERY_MS = 200;
const LINE_EVERY_MS = 5000;
const SIGNALS = ['SIGINT', 'SIGTERM'] as const;

/** Runs `work` under a bar, or with a line now and then if standard error is no terminal. A signal ends the process. */
export async function withProgress(crawlState: CrawlState, work: () => Promise<void>): Promise<void> {
  const { counts } = crawlState;
  const show = (): void => {
    const found = `${counted(counts.items, 'item')}, ${grouped(crawlState.broken.length)} broken`;
    const label = `${grouped(counts.fetched)} of ${counted(crawlState.known, 'URL')} fetched, ${found}`;
    if (process.stderr.isTTY) showProgress(counts.fetched / crawlState.known, label);
    else warn(label);
  };
  // The journal's writes are synchronous, so a handler never runs in the middle of one.
  const stop = (signal: (typeof SIGNALS)[number]): never => {
    warn(`Stopped after ${counted(counts.items, 'item')}. Add --resume to go on.`);
    process.exit(128 + constants.signals[signal]);
  };
  const timer = setInterval(show, process.stderr.isTTY ? BAR_EVERY_MS : LINE_EVERY_MS);
  for (const signal of SIGNALS) process.on(signal, stop);
  try {
    await work();
    if (counts.pages > 0) show();
  } finally {
    for (const signal of SIGNALS) process.off(signal, stop);
    clearInterval(timer);
    clearProgress();
  }
}
