import type { ResolveOptions, ResolveResult } from '../../api/resolve.js';
import { counted, grouped } from '../../text/counts.js';
import { type LakeFlags, lakeOf } from '../lake-of.js';
import { progressShower, untilSignal, warnerOnce } from '../output/long-run.js';
import { print } from '../output/terminal.js';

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

export function resolveCommand(flags: LakeFlags & ResolveOptions): Promise<number> {
  return untilSignal(async (signal, signalCode) => {
    const lake = lakeOf(flags, { onProgress: progressShower(), onWarning: warnerOnce() });
    const result = await lake.resolve({ ...flags, signal });
    await print(summaryText(result));
    return result.state === 'stopped' ? signalCode() : Number(result.failed > 0);
  });
}
