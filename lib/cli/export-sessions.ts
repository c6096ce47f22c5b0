import { writeFile } from 'node:fs/promises';
import type { Period } from '../base/calendar.js';
import type { QueryEngine } from '../query/engine.js';
import { joined } from '../query/sql.js';
import { LIST_SEPARATOR } from '../sessions/item-list.js';
import { inPeriod, literal } from '../views/sql-text.js';
import { checkPeriod, chosenFeed, type LakeOptions } from './options.js';
import { checkOutFile, replaceFile } from './out-file.js';
import { withReader } from './reader.js';
import { print } from './terminal.js';

export interface ExportSessionsOptions extends LakeOptions, Period {
  readonly feed?: string;
  readonly out?: string;
}

type Row = readonly [items: string | null, visitor: string, started: string, ended: string];

function lineOf([items, visitor, started, ended]: Row): string {
  const [timestamp_start, timestamp_end] = [started, ended].map((time) => Math.floor(Date.parse(time) / 1000));
  const arks = items ? items.split(LIST_SEPARATOR) : [];
  return `${JSON.stringify({ arks, ip_hash: visitor, timestamp_start, timestamp_end })}\n`;
}

async function* lines(engine: QueryEngine, condition: string): AsyncGenerator<string> {
  // Athena's own spelling of a list cannot tell an id that holds a comma from two.
  const { pages } = await engine.query(`SELECT ${joined(engine, 'items', LIST_SEPARATOR)}, visitor, started, ended
    FROM sessions WHERE served > 0 AND ${condition} ORDER BY started, session_id`);
  for await (const page of pages) yield (page as readonly Row[]).map(lineOf).join('');
}

export async function exportSessionsCommand(options: ExportSessionsOptions): Promise<number> {
  const { out, feed } = options;
  checkPeriod(options);
  if (out !== undefined) checkOutFile(out);
  await withReader(options, async ({ engine, config }) => {
    const feeds = (await config()).feeds.map(({ name }) => name);
    const ofFeed = feed === undefined ? '' : ` AND feed = ${literal(chosenFeed(feeds, feed))}`;
    const texts = lines(engine, inPeriod(options) + ofFeed);
    if (out !== undefined) await replaceFile(out, (draft) => writeFile(draft, texts));
    else for await (const text of texts) await print(text);
  });
  return 0;
}
