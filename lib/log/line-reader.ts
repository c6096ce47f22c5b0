import type { Calendar } from '../base/calendar.js';
import type { Block } from './block.js';
import { compileFormat, withFurtherFields } from './format.js';
import { LineParser } from './line-parser.js';
import { isFieldsLine, type RecordReader, recordReaderOf, w3cReader } from './records/readers.js';
import { RecordParser } from './records/record.js';

/** A line that starts with `#`. It is no request, and is not counted. */
export const COMMENT: unique symbol = Symbol('comment');

const HASH = 35;

/** Throws `FormatError` unless a log can be read by this format. */
export function checkFormat(format: string): void {
  if (!recordReaderOf(format)) compileFormat(format);
}

/** Reads a log's lines by the first of its formats that fits each. */
export class LineReader {
  /** Why the last line did not fit. It quotes nothing of the line. */
  reason = '';
  /** The formats as they stand, and then each with further fields after it. */
  private readonly parsers: readonly LineParser[];
  private readonly recordReaders: RecordReader[];
  private readonly records: RecordParser;
  /** The place in `recordReaders` of the W3C format, which the log's own `#Fields` lines replace. */
  private readonly w3c: number;

  /** `calendar` has the zone of times without an offset. */
  constructor(formats: readonly string[], calendar: Calendar) {
    const readerOf = (format: string): RecordReader | undefined =>
      isFieldsLine(format) ? w3cReader(format) : recordReaderOf(format);
    const logFormats = formats.filter((format) => !readerOf(format));
    const compiled = [
      ...logFormats.map(compileFormat),
      ...logFormats.flatMap((format) => withFurtherFields(format) ?? []),
    ];
    this.parsers = compiled.map((format) => new LineParser(format, calendar));
    this.recordReaders = formats.flatMap((format) => readerOf(format) ?? []);
    this.records = new RecordParser(calendar);
    this.w3c = formats.filter(readerOf).findIndex(isFieldsLine);
  }

  /** The parser that now describes the line. `undefined` if no format fits it. */
  read(block: Block, start: number, end: number): LineParser | typeof COMMENT | undefined {
    if (block.bytes[start] === HASH) {
      const comment = this.w3c < 0 ? '' : block.text(start, end);
      if (isFieldsLine(comment)) this.recordReaders[this.w3c] = w3cReader(comment);
      return COMMENT;
    }
    for (const parser of this.parsers) if (parser.parse(block, start, end)) return parser;
    for (const readRecord of this.recordReaders) {
      const record = readRecord(block.text(start, end));
      const parser = typeof record === 'string' ? this.records.refuse(record) : this.records.parse(record);
      if (parser) return parser;
    }
    this.reason = this.parsers[0]?.reason ?? this.records.reason;
    return undefined;
  }
}
