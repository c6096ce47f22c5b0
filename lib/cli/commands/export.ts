import { writeFile } from 'node:fs/promises';
import type { ExportedSession, ExportSessionsOptions } from '../../api/export/sessions.js';
import { checkOutFile, replaceFile } from '../../api/out-file.js';
import { jsonOf } from '../../text/cells.js';
import { counted } from '../../text/counts.js';
import { type LakeFlags, lakeOf } from '../lake-of.js';
import { print, warn } from '../output/terminal.js';

interface ViewsFlags extends LakeFlags {
  readonly format?: 'xlsx' | 'csv';
  readonly out: string;
  readonly view?: readonly string[];
}

interface OutFlags extends LakeFlags {
  readonly out?: string;
}

export async function exportViewsCommand(flags: ViewsFlags): Promise<number> {
  const written = await lakeOf(flags).exportViews(flags.out, { format: flags.format, views: flags.view });
  warn(`Wrote ${counted(written.length, 'view')} to ${flags.out}.`);
  return 0;
}

async function* jsonLines(pages: AsyncIterable<readonly ExportedSession[]>): AsyncGenerator<string> {
  for await (const page of pages) yield page.map((session) => `${JSON.stringify(session)}\n`).join('');
}

export async function exportSessionsCommand(flags: OutFlags & ExportSessionsOptions): Promise<number> {
  const { out } = flags;
  if (out !== undefined) checkOutFile(out);
  await lakeOf(flags).exportSessions(async (pages) => {
    if (out !== undefined) await replaceFile(out, (draft) => writeFile(draft, jsonLines(pages)));
    else for await (const text of jsonLines(pages)) await print(text);
  }, flags);
  return 0;
}

/** Writes one JSON object of lists, with a line for each row. */
export async function exportUserCommand(name: string, flags: OutFlags): Promise<number> {
  const held = await lakeOf(flags).exportUser(name);
  const lists = Object.entries(held).map(
    ([list, rows]) => `"${list}": [${rows.map((row) => `\n  ${jsonOf(row)}`).join(',')}${rows.length > 0 ? '\n' : ''}]`,
  );
  const text = `{\n${lists.join(',\n')}\n}\n`;
  if (flags.out === undefined) await print(text);
  else {
    await writeFile(flags.out, text, { mode: 0o600 });
    warn(
      `Wrote ${counted(held.requests?.length ?? 0, 'request')}, and all else that is held on the user, to ${flags.out}.`,
    );
  }
  return 0;
}
