import { Readable } from 'node:stream';
import { type Complaint, signedInBots, suspects } from '../analysis/investigation.js';
import { Calendar } from '../base/calendar.js';
import { UsageError } from '../base/errors.js';
import { clockText, momentOf } from '../base/moments.js';
import type { Value } from '../base/values.js';
import { catalogWith } from '../catalog/built-in.js';
import type { LakeKey } from '../lake/key.js';
import { pseudonymsOf } from '../lake/pseudonyms.js';
import { checkIsFile, csvRows, SEPARATORS } from '../reference/sheets/csv.js';
import { chosenDatabase } from './chosen-database.js';
import type { LakeOptions } from './options.js';
import { type OutputFormat, printResult } from './output.js';
import { type Reader, withReader } from './reader.js';
import { warn } from './terminal.js';

export interface InvestigateOptions extends LakeOptions {
  readonly database: string;
  readonly from: string;
  readonly to: string;
  readonly item?: string;
  readonly users?: string;
  readonly format: OutputFormat;
}

/** Every cell is tried as a name, so a bare list and a patron file both serve. Only a visitor's own name can match. */
async function namesOf(visitors: ReadonlySet<string>, path: string, key: LakeKey): Promise<Map<string, string>> {
  const names = new Map<string, string>();
  for await (const { cells } of csvRows(path, SEPARATORS)) {
    for (const cell of cells.filter(Boolean)) {
      for (const visitor of pseudonymsOf(cell, key))
        if (visitors.has(visitor) && !names.has(visitor)) names.set(visitor, cell);
    }
  }
  return names;
}

async function complaintOf(options: InvestigateOptions, calendar: Calendar, reader: Reader): Promise<Complaint> {
  const [from, to] = [momentOf('--from', options.from, calendar), momentOf('--to', options.to, calendar)];
  if (from > to) throw new UsageError(`--from ${options.from} is after --to ${options.to}.`);
  const days = { from: calendar.spanAt(from).day, to: calendar.spanAt(to).day };
  const item = options.item?.trim().replace(/^(?:doi:|https?:\/\/(?:dx\.)?doi\.org\/)/i, '');
  return { database: await chosenDatabase(options.database, days, reader), from, to, days, item };
}

const COUNTS = ['downloads', 'items', 'views', 'per_minute', 'busiest_minute'] as const;

export async function investigateCommand(options: InvestigateOptions): Promise<number> {
  const { users, format } = options;
  if (users !== undefined) checkIsFile(users);
  await withReader(options, async (reader) => {
    const { timezone, catalog } = await reader.config();
    const calendar = new Calendar(timezone);
    const complaint = await complaintOf(options, calendar, reader);
    const found = new Map((await suspects(reader.engine, complaint)).map((suspect) => [suspect.visitor, suspect]));
    const bots = await signedInBots(reader.engine, catalogWith(catalog), complaint);
    const visitors = new Set([...found.keys(), ...bots.keys()]);
    const names = users === undefined ? undefined : await namesOf(visitors, users, await reader.key());
    const time = (text: string | undefined): Value =>
      text === undefined ? null : format === 'table' ? clockText(Date.parse(text), calendar) : text;
    const rows = [...visitors].map((visitor): Value[] => {
      const suspect = found.get(visitor);
      return [
        ...(names ? [names.get(visitor) ?? null] : []),
        visitor,
        suspect?.visitor_kind ?? 'user',
        ...COUNTS.map((name) => suspect?.[name] ?? 0),
        time(suspect?.first),
        time(suspect?.last),
        bots.get(visitor) ?? 0,
      ];
    });
    warn(
      `${complaint.database}, from ${clockText(complaint.from, calendar)} to ${clockText(complaint.to, calendar)} in ${timezone}.`,
    );
    if (found.size === 0)
      warn("No view or download was served then. Check the vendor's time zone, and carrel status for missing days.");
    if (bots.size > 0)
      warn('bot_lines were sent by a script under that account, at any time of these days and for any item.');
    const columns = [...(names ? ['user'] : []), 'visitor', 'visitor_kind', ...COUNTS, 'first', 'last', 'bot_lines'];
    await printResult({ columns, pages: Readable.from([rows]) }, format);
  });
  return 0;
}
