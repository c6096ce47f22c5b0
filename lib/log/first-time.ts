import type { Calendar } from '../base/calendar.js';
import { COMMENT, LineReader } from './line-reader.js';
import { LineSplitter } from './lines.js';

/** The time of the first line in `head` that fits one of the formats. */
export function firstTimeOf(head: Buffer, formats: readonly string[], calendar: Calendar): number | undefined {
  const reader = new LineReader(formats, calendar);
  let time: number | undefined;
  const splitter = new LineSplitter({
    line(block, start, end) {
      const line = time === undefined ? reader.read(block, start, end) : undefined;
      if (line && line !== COMMENT) time = line.time;
    },
    overlong() {},
  });
  splitter.push(head);
  splitter.end();
  return time;
}
