import type { RebuildOptions } from '../../api/backend.js';
import { counted, grouped } from '../../text/counts.js';
import { type LakeFlags, lakeOf } from '../lake-of.js';
import { print } from '../output/terminal.js';

export async function rebuildCommand(flags: LakeFlags & RebuildOptions): Promise<number> {
  const result = await lakeOf(flags).rebuild(flags);
  const { length: days } = result.days;
  await print(
    result.state === 'queued'
      ? `Asked the stack to rebuild ${counted(days, 'day')}. To follow it, run: carrel status --stack ${result.stack}\n`
      : `Rebuilt ${counted(result.changed.length, 'day')}; ${grouped(days - result.changed.length)} needed no change.\n`,
  );
  return 0;
}
