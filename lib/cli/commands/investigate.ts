import { Readable } from 'node:stream';
import type { InvestigateOptions } from '../../api/investigate.js';
import { Calendar } from '../../base/calendar.js';
import { clockText } from '../../base/moments.js';
import { type LakeFlags, lakeOf } from '../lake-of.js';
import { type OutputFormat, printResult } from '../output/tables.js';
import { warn } from '../output/terminal.js';

const COLUMNS = [
  'visitor',
  'visitor_kind',
  'downloads',
  'items',
  'views',
  'per_minute',
  'busiest_minute',
  'first',
  'last',
  'bot_lines',
  'reasons',
] as const;

export async function investigateCommand(
  flags: LakeFlags & InvestigateOptions & { readonly format: OutputFormat },
): Promise<number> {
  const { database, from, to, timezone, visitors } = await lakeOf(flags).investigate(flags);
  const calendar = new Calendar(timezone);
  const local = (time: Date | string): string => clockText(new Date(time).getTime(), calendar);
  warn(`${database}, from ${local(from)} to ${local(to)} in ${timezone}.`);
  if (visitors.every(({ first }) => first === null))
    warn("No view or download was served then. Check the vendor's time zone, and carrel status for missing days.");
  if (visitors.some(({ bot_lines }) => bot_lines > 0))
    warn('bot_lines were sent by a script under that account, at any time of these days and for any item.');
  const shown = (time: string | null): string | null =>
    time !== null && flags.format === 'table' ? local(time) : time;
  const columns = flags.users === undefined ? COLUMNS : (['user', ...COLUMNS] as const);
  const rows = visitors
    .map((visitor) => ({ ...visitor, first: shown(visitor.first), last: shown(visitor.last) }))
    .map((visitor) => columns.map((name) => visitor[name]));
  await printResult({ columns, pages: Readable.from([rows]) }, flags.format);
  return 0;
}
