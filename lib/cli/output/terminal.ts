import { once } from 'node:events';
import { printable } from '../../text/printable.js';

/** Writes a result to standard output, as fast as its reader takes it. */
export async function print(text: string): Promise<void> {
  clearProgress();
  if (!process.stdout.write(text)) await once(process.stdout, 'drain');
}

const ERASE_LINE = '\r\u001b[K';
const BAR_WIDTH = 24;
let barShown = false;

export function clearProgress(): void {
  if (barShown) process.stderr.write(ERASE_LINE);
  barShown = false;
}

/** Draws a bar on standard error, if that is a terminal. */
export function showProgress(share: number, label: string): void {
  if (!process.stderr.isTTY) return;
  const done = Math.min(1, Math.max(0, share || 0));
  const bar = '█'.repeat(Math.round(done * BAR_WIDTH)).padEnd(BAR_WIDTH, '░');
  const line = `${bar} ${String(Math.floor(done * 100)).padStart(3)}%  ${printable(label)}`;
  process.stderr.write(ERASE_LINE + line.slice(0, (process.stderr.columns || 80) - 1));
  barShown = true;
}

/** Writes a warning or an error to standard error. */
export function warn(message: string): void {
  clearProgress();
  process.stderr.write(`${message.split('\n').map(printable).join('\n')}\n`);
}
