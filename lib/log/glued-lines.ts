import type { Calendar } from '../base/calendar.js';
import type { Block, Span } from './block.js';
import { type Field, type LogFormat, Shape } from './format.js';
import { LineMatcher } from './line-matcher.js';
import { Read } from './time-format.js';
import { TimeReader } from './time-reader.js';

// A line with more dates than this is taken as glued, so that a hostile one cannot hang the scan.
const MAX_DATES = 20;
// Dates of one format differ in length by no more than `May` and `September`, but a size is far shorter than an epoch.
const SHORTEST_SHARE = 0.7;

/**
 * Tells a line that was cut, with the next one written straight after it. The first one's URL or header would
 * take in the second one's address and user. What gives it away is a second date, from which the line fits again.
 */
export class GluedLines {
  private readonly clock: TimeReader;
  private readonly date: Field;
  /** Each matches a format from its date to its end. A second line can itself pass for the first one's further fields. */
  private readonly tails: readonly LineMatcher[];
  /** The date's first character, or '' if that varies. */
  private readonly opener: string;

  constructor({ fields, shorter }: LogFormat, calendar: Calendar) {
    const index = fields.findIndex(({ shape }) => shape === Shape.Time);
    this.date = fields[index] as Field;
    this.clock = new TimeReader(calendar);
    this.tails = (shorter ? [fields, shorter.fields] : [fields]).map(
      (each) => new LineMatcher({ before: '', fields: each.slice(index) }, this.clock),
    );
    const [first] = this.date.time;
    this.opener = first?.read === Read.Literal ? String.fromCharCode(first.code) : '';
  }

  /** Whether a second line's date stands between `own`, which is this line's date, and the line's `end`. */
  follows(block: Block, own: Span, end: number): boolean {
    const shortest = (own.end - own.start) * SHORTEST_SHARE;
    let dates = 0;
    for (let at = block.find(this.opener, own.end, end); at >= 0; at = block.find(this.opener, at + 1, end)) {
      const dateEnd = this.clock.read(this.date.time, block, at);
      if (dateEnd - at < shortest || !block.has(this.date.after, dateEnd)) continue;
      if (++dates > MAX_DATES || this.tails.some((tail) => tail.match(block, at, end))) return true;
    }
    return false;
  }
}
