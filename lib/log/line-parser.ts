import type { Calendar } from '../base/calendar.js';
import { intern, type Memoised, memo } from '../base/memo.js';
import { Block, encode, type Span } from './block.js';
import { type LogFormat, Role } from './format.js';
import { GluedLines } from './glued-lines.js';
import { LineMatcher } from './line-matcher.js';
import { isDash } from './shapes.js';
import type { SpanMemo } from './span-memo.js';
import { syslogPrefix } from './syslog.js';
import { TimeReader } from './time-reader.js';

export const NO_STATUS = -1;

const TAB = 9;
const SPACE = 32;
const DASH = 45;
const LESS_THAN = 60;
const GET = encode('GET ').getInt32(0);
const HTT = encode(' HTT').getInt32(0);
const methodOf = memo((logged) => intern(logged.toUpperCase()));
const absentField: Span = { start: 0, end: 0 };

/** Turns the ways in which servers write that a field has no value into ''. Any other text comes back as it is. */
export function filled(text: string): string {
  return text === '-' || text === '""' ? '' : text;
}

/** Parses lines of one format. Its properties describe the last line parsed. */
export class LineParser {
  block = new Block(Buffer.alloc(0));
  time = 0;
  /** The request's method in upper case, or '' if the line has none. */
  method = '';
  /** Where the requested URL or path lies in the line. */
  readonly target: Span;
  /** Why the last line did not fit. It quotes nothing of the line. */
  reason = '';
  private readonly clock: TimeReader;
  private readonly matcher: LineMatcher;
  private readonly glued: GluedLines;
  private readonly startsWithTime: boolean;
  private readonly spans: readonly Span[];

  constructor(
    readonly format: LogFormat,
    calendar: Calendar,
  ) {
    this.clock = new TimeReader(calendar);
    this.matcher = new LineMatcher(format, this.clock);
    this.glued = new GluedLines(format, calendar);
    this.startsWithTime = format.fields[0]?.role === Role.Time;
    this.spans = Array.from({ length: Role.Agent + 1 }, (_, role) => this.matcher.spanOf(role) ?? absentField);
    this.target = this.has(Role.Request) ? { start: 0, end: 0 } : this.span(Role.Url);
  }

  has(role: Role): boolean {
    return this.span(role) !== absentField;
  }

  span(role: Role): Span {
    return this.spans[role] ?? absentField;
  }

  parse(block: Block, start: number, end: number): boolean {
    const { bytes } = block;
    this.block = block;
    // A syslog prefix is looked for before the line is parsed, since a user name may hold spaces and would swallow the
    // prefix.
    if (bytes[start] === LESS_THAN || bytes[start + 3] === SPACE || bytes[start + 4] === DASH) {
      // A format that starts with a date can look like a syslog prefix, so try the line as it is first. A real prefix
      // is followed by a second date, and does not fit.
      if (this.startsWithTime && this.parseWithoutPrefix(start, end)) return true;
      const prefix = syslogPrefix.exec(block.latin1.slice(start, end));
      if (prefix && this.parseWithoutPrefix(start + prefix[0].length, end)) return true;
    }
    return this.parseWithoutPrefix(start, end);
  }

  /** The offset from UTC that the line gave, or 0. */
  get offset(): number {
    return this.clock.offsetGiven;
  }

  /** The text of the field that has this role, or '' if the field is absent or empty. */
  text(role: Role): string {
    const { start, end } = this.span(role);
    return start === end ? '' : filled(this.block.text(start, end));
  }

  /** Looks up the field that has this role in `memo`, which spares turning its bytes into text. */
  recall<Value extends Memoised>(role: Role, memo: SpanMemo<Value>): Value {
    const { start, end } = this.span(role);
    return memo.get(this.block, start, end);
  }

  get status(): number {
    return this.number(Role.Status, NO_STATUS);
  }

  get bytes(): number {
    return this.number(Role.Bytes, 0);
  }

  private number(role: Role, absent: number): number {
    const { start, end } = this.span(role);
    const { bytes } = this.block;
    if (start === end || isDash(bytes, start, end)) return absent;
    let number = 0;
    for (let at = start; at < end; at++) number = number * 10 + (bytes[at] ?? 0) - 48;
    return number;
  }

  private parseWithoutPrefix(start: number, end: number): boolean {
    if (!this.matcher.match(this.block, start, end)) {
      this.reason = this.matcher.reason();
      return this.block.bytes[end - 1] === TAB && this.parseTrimmed(start, end);
    }
    if (this.matcher.loose && this.glued.follows(this.block, this.span(Role.Time), end)) {
      this.reason = 'a second line within it';
      return false;
    }
    this.time = this.clock.instant();
    if (Number.isNaN(this.time)) {
      this.reason = 'no such date';
      return false;
    }
    if (this.has(Role.Request)) this.splitRequest(this.span(Role.Request));
    else this.method = methodOf(this.text(Role.Method));
    return true;
  }

  /**
   * Parses the line again without its trailing tabs, which are white space when the format has no empty field for them.
   */
  private parseTrimmed(start: number, end: number): boolean {
    let to = end;
    while (to > start && (this.block.bytes[to - 1] ?? 0) <= SPACE) to--;
    return to > start && this.parseWithoutPrefix(start, to);
  }

  /**
   * Finds the method and the target in a request such as `GET /river survey.pdf HTTP/1.1`. The target may hold spaces,
   * and the protocol may be missing.
   */
  private splitRequest({ start, end }: Span): void {
    const { block } = this;
    let from = start + 4;
    if (from <= end && block.view.getInt32(start) === GET) this.method = 'GET';
    else {
      const method = /^([A-Za-z_-]{1,20}) /.exec(block.latin1.slice(start, Math.min(end, start + 21)))?.[1];
      this.method = method ? methodOf(method) : '';
      from = method ? start + method.length + 1 : end;
    }
    let to = end;
    if (end - start >= 9 && block.view.getInt32(end - 9) === HTT && block.has('P/', end - 5)) to -= 9;
    else if (block.has(' HTTP/', end - 7)) to -= 7;
    while (from < to && block.bytes[from] === SPACE) from++;
    while (to > from && block.bytes[to - 1] === SPACE) to--;
    this.target.start = from;
    this.target.end = Math.max(from, to);
  }
}
