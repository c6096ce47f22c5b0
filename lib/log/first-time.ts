import type { Calendar } from '../base/calendar.js';
import { compileFormat } from './format.js';
import { LineParser } from './line-parser.js';
import { LineSplitter } from './lines.js';

/** The time of the first line in `head` that fits the format. */
export function firstTimeOf(head: Buffer, format: string, calendar: Calendar): number | undefined {
  const parser = new LineParser(compileFormat(format), calendar);
  let time: number | undefined;
  const splitter = new LineSplitter({
    line(block, start, end) {
      if (time === undefined && parser.parse(block, start, end)) time = parser.time;
    },
    overlong() {},
  });
  splitter.push(head);
  splitter.end();
  return time;
}
