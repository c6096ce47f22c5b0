import type { Erased, ForgetOptions, ForgetResult } from '../../api/forget.js';
import { counted } from '../../text/counts.js';
import { printable } from '../../text/printable.js';
import { type LakeFlags, lakeOf } from '../lake-of.js';
import { print, warn } from '../output/terminal.js';

/** What goes, in words that can follow "Erased". */
function erasedText(erased: Erased): string {
  if (erased.kind === 'days')
    return `${counted(erased.days, 'day')} before ${erased.before}, with ${counted(erased.lines, 'line')}`;
  if (erased.kind === 'file') {
    const { name, lines, logs, otherNames } = erased;
    const aliases = otherNames.length > 0 ? ` (also known as ${otherNames.join(', ')})` : '';
    return `${counted(lines, 'line')} of ${name}${logs > 1 ? ` in ${counted(logs, 'log')}` : ''}${aliases}`;
  }
  if (!erased.found) return "the user's requests";
  const { requests, sessions, days } = erased.found;
  return `the user's ${counted(requests, 'request')} in ${counted(sessions, 'session')} on ${counted(days, 'day')}`;
}

function resultText(result: ForgetResult): string {
  const what = printable(erasedText(result.erased));
  if (result.state === 'queued')
    return `Asked the stack to erase ${what}. Until it has, carrel status --stack ${result.stack} says so.`;
  return result.state === 'dryRun' ? `Would erase ${what}. Nothing was changed.` : `Erased ${what}.`;
}

export async function forgetCommand(flags: LakeFlags & ForgetOptions): Promise<number> {
  const result = await lakeOf(flags).forget(flags);
  const { erased, beyondReach } = result;
  await print(`${resultText(result)}\n\nCarrel cannot erase:\n${beyondReach.map((each) => `  - ${each}\n`).join('')}`);
  if (erased.kind !== 'file' || erased.heldBy.length === 0) return 0;
  warn(
    `${erased.name} grew into ${erased.heldBy.join(', ')}, where its lines are counted and stay. Forget that by its own name.`,
  );
  return 1;
}
