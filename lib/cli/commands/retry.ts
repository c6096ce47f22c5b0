import { counted } from '../../text/counts.js';
import { printable } from '../../text/printable.js';
import { type LakeFlags, lakeOf } from '../lake-of.js';
import { countIn, ingestSummary } from '../output/ingest-summary.js';
import { print } from '../output/terminal.js';

export async function retryCommand(flags: LakeFlags): Promise<number> {
  const result = await lakeOf(flags).retry();
  const { retried } = result;
  if (retried.length === 0) await print('No file has failed.\n');
  if (result.state === 'done') {
    await print(ingestSummary(result));
    return countIn(result.files, 'failed') > 0 ? 1 : 0;
  }
  if (retried.length > 0) {
    const names = retried.map((name) => `  ${printable(name)}\n`).join('');
    await print(`Asked the stack to read ${counted(retried.length, 'failed file')} again:\n${names}`);
  }
  const sentBack = Object.entries(result.deadLetters).filter(([, count]) => count > 0);
  for (const [step, count] of sentBack) await print(`Sent ${counted(count, 'dead letter')} back to ${step}.\n`);
  if (sentBack.length === 0) await print('There are no dead letters.\n');
  if (retried.length + sentBack.length > 0) await print(`To follow it, run: carrel status --stack ${result.stack}\n`);
  return 0;
}
