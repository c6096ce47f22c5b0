import { Block, type Span } from './block.js';
import { Cursor } from './cursor.js';
import { type LogFormat, type Role, Shape } from './format.js';
import { compilePlainMatcher, type PlainMatcher } from './plain-matcher.js';
import { fitsShape, fitsSpaces, mayHoldDelimiter } from './shapes.js';
import type { TimeReader } from './time-reader.js';

const SPACE = 32;

// The most field ends that the search tries on one line. Real lines need a dozen; the cap keeps a hostile one from
// hanging the scan.
const MAX_ATTEMPTS = 1000;

/** Returned in place of a position when the field cannot end here, though it may end further on. */
const MISFIT = -1;
/** Returned in place of a position when the field has no other end to try. */
const EXHAUSTED = -2;
/** Returned in place of a position when the line stops after this field, without its trailing headers. */
const STOPS_EARLY = -3;

/**
 * Finds a format's fields in a line. Each field ends at the first place from which the rest of the line fits, so
 * a quote in a URL or a space in a name needs no escape. It records positions only: most lines are assets, and
 * are dropped before their other fields become text.
 */
export class LineMatcher {
  /**
   * Whether a field of the last line may have swallowed other fields, so that the line must be checked for a second one
   * glued to it. That is rare, unless the format ends in free text.
   */
  loose = false;
  private readonly endsInText: boolean;
  private readonly before: Buffer;
  private readonly cursors: readonly Cursor[];
  private readonly matchPlain: PlainMatcher;
  private block = new Block(Buffer.alloc(0));
  private lineEnd = 0;
  private furthestField = 0;
  private furthestColumn = 0;

  constructor(
    format: LogFormat,
    private readonly time: TimeReader,
  ) {
    this.before = Buffer.from(format.before);
    this.cursors = format.fields.map((field) => new Cursor(field));
    this.endsInText = this.cursors.some(({ isLong, delimiter }) => isLong && delimiter === '');
    this.matchPlain = compilePlainMatcher(this.cursors, time, {
      afterField: (index) => this.afterField(this.cursors[index] as Cursor),
      fitsShorter: (index, next) => next === STOPS_EARLY && this.stopAfter(index),
    });
  }

  /** Where the first field with this role lies in each line that matches. `undefined` if the format has none. */
  spanOf(role: Role): Span | undefined {
    return this.cursors.find(({ field }) => field.role === role);
  }

  match(block: Block, lineStart: number, lineEnd: number): boolean {
    this.block = block;
    this.lineEnd = lineEnd;
    this.loose = this.endsInText;
    const first = this.afterLiteral(lineStart, this.before);
    return (first >= 0 && this.matchPlain(block, first, lineEnd)) || this.search(lineStart);
  }

  /** Why the last line did not match. It quotes nothing of the line. */
  reason(): string {
    const field = this.cursors[this.furthestField]?.field;
    const column = this.furthestColumn + 1;
    return field ? `no ${field.label} at column ${column}` : `more text than the format has, at column ${column}`;
  }

  private stopAfter(index: number): true {
    for (let later = index + 1; later < this.cursors.length; later++)
      this.open(this.cursors[later] as Cursor, this.lineEnd);
    return true;
  }

  /** Matches a line that the plain matcher gave up on, by trying each field's possible ends and backtracking. */
  private search(lineStart: number): boolean {
    const { cursors, lineEnd } = this;
    this.loose = true;
    this.furthestField = 0;
    this.furthestColumn = 0;
    let next = this.afterLiteral(lineStart, this.before);
    let index = -1;
    for (let attempts = 0; attempts < MAX_ATTEMPTS; attempts++) {
      if (next >= 0) {
        if (index + 1 > this.furthestField) {
          this.furthestField = index + 1;
          this.furthestColumn = next - lineStart;
        }
        if (index + 1 < cursors.length) this.open(cursors[++index] as Cursor, next);
        else if (next === lineEnd) return true;
      } else if (next === STOPS_EARLY) return this.stopAfter(index);
      while (index >= 0 && (cursors[index] as Cursor).exhausted) index--;
      if (index < 0) break;
      next = this.tryNextEnd(cursors[index] as Cursor);
    }
    return false;
  }

  private open(cursor: Cursor, from: number): void {
    cursor.from = from;
    cursor.start = cursor.end = cursor.field.followsSpace ? this.skipSpaces(from) : from;
    cursor.tries = 0;
    cursor.exhausted = false;
  }

  /** Moves the field's end to the next place where it could be, and returns where the next field would start. */
  private tryNextEnd(cursor: Cursor): number {
    const { block } = this;
    const end = this.nextEnd(cursor);
    if (end === EXHAUSTED) {
      cursor.exhausted = true;
      if (cursor.start === cursor.from || cursor.shape === Shape.Time) return MISFIT;
      // Two spaces in a row were not padding, so they may surround an empty field.
      cursor.start = cursor.end = cursor.from;
    } else cursor.end = end;
    if (!fitsShape(cursor.shape, block, cursor.start, cursor.end)) return MISFIT;
    const maybeSpaced = cursor.shape !== Shape.Time && (cursor.tries > 1 || cursor.delimiter !== ' ');
    if (maybeSpaced && !cursor.isLong && !fitsSpaces(cursor.field, block.latin1.slice(cursor.start, cursor.end)))
      return MISFIT;
    return this.afterField(cursor);
  }

  private afterField({ end, after, closer }: Cursor): number {
    const next = this.afterLiteral(end, after);
    return next < 0 && closer && this.afterLiteral(end, closer) === this.lineEnd ? STOPS_EARLY : next;
  }

  private nextEnd(cursor: Cursor): number {
    const { block, lineEnd } = this;
    const first = cursor.tries++ === 0;
    if (cursor.shape === Shape.Time) {
      const end = first ? this.time.read(cursor.field.time, block, cursor.start) : -1;
      return end < 0 || end > lineEnd ? EXHAUSTED : end;
    }
    if (cursor.delimiter === '') return first ? lineEnd : EXHAUSTED;
    if (!first && (cursor.end === lineEnd || !mayHoldDelimiter(cursor.field, block, cursor.end, lineEnd)))
      return EXHAUSTED;
    const end = block.find(cursor.delimiter, first ? cursor.start : cursor.end + 1, lineEnd);
    if (end >= 0) return end;
    return cursor.closer?.length === 0 ? lineEnd : EXHAUSTED;
  }

  private skipSpaces(from: number): number {
    const { bytes } = this.block;
    let at = from;
    while (at < this.lineEnd && bytes[at] === SPACE) at++;
    return at;
  }

  /**
   * The position after `literal` if it stands at `from`, or else `MISFIT`. The line may repeat its spaces. Repeats of a
   * final space are left for the next field to skip.
   */
  private afterLiteral(from: number, literal: Buffer): number {
    const { bytes } = this.block;
    let at = from;
    for (let index = 0; index < literal.length; index++) {
      const code = literal[index];
      if (at >= this.lineEnd || bytes[at++] !== code) return MISFIT;
      if (code === SPACE && index + 1 < literal.length) at = this.skipSpaces(at);
    }
    return at;
  }
}
