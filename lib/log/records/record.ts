import type { Calendar } from '../../base/calendar.js';
import { Block } from '../block.js';
import { compileFormat } from '../format.js';
import { LineParser } from '../line-parser.js';

/** A line of a log whose fields go by name or by number, and not by a `LogFormat`. A field that it lacks is left out. */
export interface LogRecord {
  /** In ISO 8601, as the common log format has it, or as seconds, milliseconds or microseconds since 1970. */
  readonly time?: string;
  readonly address?: string;
  readonly forwarded?: string;
  readonly user?: string;
  readonly method?: string;
  /** With its query. */
  readonly url?: string;
  readonly host?: string;
  readonly status?: string;
  readonly bytes?: string;
  readonly referrer?: string;
  readonly agent?: string;
}

type Field = readonly [directive: string, value: string | undefined];

function timeField(time: string): Field {
  if (/^\d{4}-/.test(time)) return ['%{iso8601}t', time.replace(/ (?=[+-]\d)/, '')];
  if (!/^\d{9,}(?:\.\d+)?$/.test(time)) return ['%t', `[${time.replace(/^\[|\]$/g, '')}]`];
  // The unit follows from the size: 10^11 seconds lie thousands of years ahead.
  let seconds = Number(time);
  while (seconds >= 1e11) seconds /= 1000;
  return ['%{sec}t', String(Math.floor(seconds))];
}

/** Spells records as lines with tabs between their fields, so that the scan can read them as it reads any other line. */
export class RecordParser {
  /** Why the last record was refused. It quotes nothing of the line. */
  reason = '';
  private readonly parsers = new Map<string, LineParser>();

  constructor(private readonly calendar: Calendar) {}

  parse({
    time,
    address,
    forwarded,
    user,
    method,
    url,
    host,
    status,
    bytes,
    referrer,
    agent,
  }: LogRecord): LineParser | undefined {
    if (!time || url === undefined) return this.refuse(time ? 'no URL' : 'no date');
    const fields: Field[] = [
      ['%h', address],
      ['%{X-Forwarded-For}i', forwarded],
      ['%u', user],
      timeField(time),
      method === undefined ? ['%U', url] : ['%r', `${method} ${url}`],
      ...(status === undefined ? [] : [['%s', status.padStart(3, '0').replace(/^0*-$/, '-')] as const]),
      ...(bytes === undefined ? [] : [['%b', bytes] as const]),
      ['%{Referer}i', referrer],
      ['%{User-Agent}i', agent],
      ['%v', host],
    ];
    const format = fields.map(([directive]) => directive).join('\t');
    const parser = this.parsers.get(format) ?? new LineParser(compileFormat(format), this.calendar);
    this.parsers.set(format, parser);
    const block = Block.of(fields.map(([, value]) => value?.replace(/\p{Cc}/gu, ' ').trim() || '-').join('\t'));
    // A column of the spelled line would mean nothing to the reader of the message.
    return parser.parse(block, 0, block.bytes.length)
      ? parser
      : this.refuse(parser.reason.replace(/,? at column \d+$/, ''));
  }

  refuse(reason: string): undefined {
    this.reason = reason;
    return undefined;
  }
}
