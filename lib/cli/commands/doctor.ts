import type { CheckResult } from '../../api/doctor/doctor.js';
import { counted } from '../../text/counts.js';
import { printable } from '../../text/printable.js';
import { type LakeFlags, lakeOf } from '../lake-of.js';
import { print } from '../output/terminal.js';

function printLine({ verdict, name, text }: CheckResult, names: readonly string[]): Promise<void> {
  const width = Math.max(...names.map(({ length }) => length));
  return print(`${verdict.padEnd(4)}  ${name.padEnd(width)}  ${printable(text.replaceAll(/\s+/g, ' '))}\n`);
}

export async function doctorCommand(flags: LakeFlags): Promise<number> {
  const results = await lakeOf(flags).doctor(printLine);
  const count = (wanted: CheckResult['verdict']): number => results.filter(({ verdict }) => verdict === wanted).length;
  await print(`\n${counted(count('ok'), 'check')} passed, ${count('FAIL')} failed, ${count('skip')} skipped.\n`);
  return count('FAIL') > 0 ? 1 : 0;
}
