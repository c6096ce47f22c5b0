import type { IngestOptions } from '../../api/backend.js';
import { counted } from '../../text/counts.js';
import { type LakeFlags, lakeOf } from '../lake-of.js';
import { countIn, ingestSummary } from '../output/ingest-summary.js';
import { print } from '../output/terminal.js';

export async function ingestCommand(paths: readonly string[], flags: LakeFlags & IngestOptions): Promise<number> {
  const result = await lakeOf(flags).ingest(paths, flags);
  await print(
    result.state === 'done'
      ? ingestSummary(result)
      : `Uploaded ${counted(countIn(result.files, 'uploaded'), 'file')}. To follow them, run: carrel status --stack ${result.stack}\n`,
  );
  return countIn(result.files, 'failed') > 0 ? 1 : 0;
}
