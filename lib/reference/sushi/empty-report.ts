import { readFile, stat } from 'node:fs/promises';
import { fieldsOf, listOf, unquoted } from '../counter/fields.js';

const MAX_EMPTY_BYTES = 2 ** 20;

/** Whether the file is a whole report with an empty list of items. A header alone may be an error's. */
export async function isEmptyReport(path: string): Promise<boolean> {
  if ((await stat(path)).size > MAX_EMPTY_BYTES) return false;
  const outer = fieldsOf(listOf(unquoted(await readFile(path, 'utf8')))[0]);
  const fields = outer.has('body') ? fieldsOf(unquoted(outer.get('body'))) : outer;
  const hasHeader = fieldsOf(fields.get('reportheader')).size > 0;
  return hasHeader && fields.has('reportitems') && listOf(fields.get('reportitems')).length === 0;
}
