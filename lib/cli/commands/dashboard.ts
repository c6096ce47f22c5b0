import { writeFile } from 'node:fs/promises';
import { checkOutFile, replaceFile } from '../../api/out-file.js';
import { type LakeFlags, lakeOf } from '../lake-of.js';
import { warn } from '../output/terminal.js';

export async function dashboardCommand(flags: LakeFlags & { readonly out: string }): Promise<number> {
  checkOutFile(flags.out);
  const html = await lakeOf(flags).dashboard();
  await replaceFile(flags.out, (draft) => writeFile(draft, html));
  warn(`Wrote ${flags.out}.`);
  return 0;
}
