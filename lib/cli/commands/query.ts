import { type LakeFlags, lakeOf } from '../lake-of.js';
import { type OutputFormat, printResult } from '../output/tables.js';

export async function queryCommand(sql: string, flags: LakeFlags & { readonly format: OutputFormat }): Promise<number> {
  await lakeOf(flags).streamQuery(sql, (result) => printResult(result, flags.format));
  return 0;
}
