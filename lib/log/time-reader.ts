import { type Calendar, DAY, HOUR, MINUTE, SECOND } from '../base/calendar.js';
import type { Block } from './block.js';
import { Read, type TimeStep } from './time-format.js';

function threeLetters(line: Buffer, at: number): number {
  return (((line[at] ?? 0) | 32) << 16) | (((line[at + 1] ?? 0) | 32) << 8) | ((line[at + 2] ?? 0) | 32);
}

const months = new Map<number, number>(
  'jan feb mar apr may jun jul aug sep oct nov dec'
    .split(' ')
    .map((name, index) => [threeLetters(Buffer.from(name), 0), index + 1]),
);

function skipLetters(line: Buffer, from: number): number {
  let at = from;
  while (((line[at] ?? 0) | 32) >= 97 && ((line[at] ?? 0) | 32) <= 122) at++;
  return at;
}

const DOT = 46;
const COLON = 58;
const LETTER_T = 84;
const FAILED = -1;
const UNSET = -1_000_000_000;
const YEAR_9999 = Date.UTC(9999, 0, 1);

/** Gathers a line's time, which a format may spread over several fields. One reader serves every line. */
export class TimeReader {
  private year = 0;
  private month = 0;
  private day = 0;
  private hour = 0;
  private minute = 0;
  private second = 0;
  private milli = 0;
  private noon = UNSET;
  private offset = UNSET;
  private epoch = UNSET;
  private number = 0;
  private lastSteps: readonly TimeStep[] | undefined;
  private lastBlock: Block | undefined;
  private lastStart = 0;
  private lastLength = 0;
  /** Where each step ended, counted from `lastStart`. */
  private readonly stepEnds: number[] = [];
  private lastDate = 0;
  private lastMidnight = Number.NaN;

  constructor(private readonly calendar: Calendar) {}

  /** The offset from UTC that the line gave, or 0. */
  get offsetGiven(): number {
    return this.offset === UNSET ? 0 : this.offset;
  }

  /** Reads the time that `steps` describe at the position `from`. Returns where it ends, or -1 if it is not there. */
  read(steps: readonly TimeStep[], block: Block, from: number): number {
    const alike = steps === this.lastSteps && block === this.lastBlock ? this.bytesLikeLast(block, from) : 0;
    return alike > this.lastLength ? from + this.lastLength : this.readAfter(alike, steps, block, from);
  }

  /**
   * Reads a time whose first `alike` bytes equal the previous line's. The steps that end within those bytes are
   * skipped, as they would read the same again.
   */
  private readAfter(alike: number, steps: readonly TimeStep[], block: Block, from: number): number {
    const { bytes: line } = block;
    const { stepEnds } = this;
    let index = 0;
    while (alike > 0 && (stepEnds[index] ?? alike) < alike) index++;
    let at = index === 0 ? from : from + (stepEnds[index - 1] ?? 0);
    for (; index < steps.length && at !== FAILED; index++) {
      const step = steps[index] as TimeStep;
      at = step.read === Read.Literal ? (line[at] === step.code ? at + 1 : FAILED) : this.step(step.read, line, at);
      stepEnds[index] = at - from;
    }
    this.lastSteps = at === FAILED || at === line.length || at - from < 4 ? undefined : steps;
    this.lastBlock = block;
    this.lastStart = from;
    this.lastLength = Math.max(0, at - from);
    return at;
  }

  /**
   * How many bytes are as in the last time that was read, in fours. A busy log has many lines in each second.
   * The byte after the time is compared too, as it may be a further digit.
   */
  private bytesLikeLast({ view, bytes }: Block, from: number): number {
    const shift = this.lastStart - from;
    const lastWord = from + this.lastLength - 3;
    if (lastWord + 4 > bytes.length) return 0;
    let at = from;
    while (at < lastWord && view.getInt32(at, true) === view.getInt32(at + shift, true)) at += 4;
    if (at < lastWord) return at - from;
    return view.getInt32(lastWord, true) === view.getInt32(lastWord + shift, true)
      ? this.lastLength + 1
      : lastWord - from;
  }

  /** The instant that was read, or NaN if there is no such date. Without an offset it is in the calendar's zone. */
  instant(): number {
    if (this.epoch !== UNSET) return this.epoch < YEAR_9999 ? this.epoch + this.milli : Number.NaN;
    const hour = this.noon === UNSET ? this.hour : (this.hour % 12) + this.noon;
    if (hour > 23 || this.minute > 59 || this.second > 60) return Number.NaN;
    const wall = this.midnight() + hour * HOUR + this.minute * MINUTE + this.second * SECOND + this.milli;
    if (Number.isNaN(wall)) return wall;
    return this.offset === UNSET ? this.calendar.instantOf(wall) : wall - this.offset;
  }

  private midnight(): number {
    const date = this.year * 10_000 + this.month * 100 + this.day;
    if (date !== this.lastDate) {
      const midnight = Date.UTC(this.year, this.month - 1, this.day);
      const real =
        this.year >= 1970 && midnight + DAY < YEAR_9999 && new Date(midnight).getUTCMonth() === this.month - 1;
      this.lastDate = date;
      this.lastMidnight = real ? midnight : Number.NaN;
    }
    return this.lastMidnight;
  }

  private digits(line: Buffer, from: number, fewest: number, most: number): number {
    let at = from;
    let number = 0;
    for (; at - from < most && at < line.length; at++) {
      const digit = (line[at] ?? 0) - 48;
      if (digit < 0 || digit > 9) break;
      number = number * 10 + digit;
    }
    this.number = number;
    return at - from < fewest ? FAILED : at;
  }

  private step(read: Read, line: Buffer, from: number): number {
    let at = from;
    switch (read) {
      case Read.Spaces:
        while (line[at] === 32) at++;
        return at > from ? at : FAILED;
      case Read.Word:
        return skipLetters(line, at);
      case Read.Year:
        at = this.digits(line, at, 4, 4);
        this.year = this.number;
        return at;
      case Read.ShortYear:
        at = this.digits(line, at, 2, 2);
        this.year = this.number + (this.number < 70 ? 2000 : 1900);
        return at;
      case Read.Month:
        at = this.digits(line, at, 1, 2);
        this.month = this.number;
        return at;
      case Read.MonthName:
        this.month = months.get(threeLetters(line, at)) ?? 0;
        return this.month === 0 ? FAILED : skipLetters(line, at + 3);
      case Read.Day:
        at = this.digits(line, line[at] === 32 ? at + 1 : at, 1, 2);
        this.day = this.number;
        return at;
      case Read.Hour:
        at = this.digits(line, line[at] === 32 ? at + 1 : at, 1, 2);
        this.hour = this.number;
        return at;
      case Read.Minute:
        at = this.digits(line, at, 2, 2);
        this.minute = this.number;
        return at;
      case Read.Second:
        at = this.digits(line, at, 2, 2);
        this.second = this.number;
        return at;
      case Read.Offset:
        return this.readOffset(line, at);
      case Read.DateTimeSeparator:
        return line[at] === LETTER_T || line[at] === 32 ? at + 1 : FAILED;
      case Read.OptionalFraction:
        return line[at] === DOT ? this.digits(line, at + 1, 1, 17) : at;
      case Read.OptionalOffset:
        this.offset = UNSET;
        return 'Z+-'.includes(String.fromCharCode(line[at] ?? 0)) ? this.readOffset(line, at) : at;
      default:
        return this.rareStep(read, line, at);
    }
  }

  private readOffset(line: Buffer, from: number): number {
    const sign = String.fromCharCode(line[from] ?? 0);
    if (sign === 'Z') {
      this.offset = 0;
      return from + 1;
    }
    if ((sign !== '+' && sign !== '-') || this.digits(line, from + 1, 2, 2) === FAILED) return FAILED;
    const hours = this.number;
    const end = this.digits(line, line[from + 3] === COLON ? from + 4 : from + 3, 2, 2);
    this.offset = (hours * HOUR + this.number * MINUTE) * (sign === '+' ? 1 : -1);
    return hours > 14 || this.number > 59 ? FAILED : end;
  }

  private rareStep(read: Read, line: Buffer, from: number): number {
    if (read === Read.Noon || read === Read.ZoneName) {
      const end = skipLetters(line, from);
      const word = line.toString('latin1', from, end).toUpperCase();
      if (read === Read.Noon) {
        this.noon = word === 'PM' ? 12 : 0;
        return word === 'AM' || word === 'PM' ? end : FAILED;
      }
      if (word === '') return this.readOffset(line, from);
      // Other abbreviations name several zones each, so such a time is read in the calendar's zone.
      this.offset = word === 'UTC' || word === 'GMT' ? 0 : UNSET;
      return end;
    }
    const end = this.digits(line, from, 1, 17);
    if (read === Read.Fraction) this.milli = Math.floor((this.number * 1000) / 10 ** (end - from));
    else if (read === Read.EpochSeconds) this.epoch = this.number * SECOND;
    else this.epoch = read === Read.EpochMillis ? this.number : Math.floor(this.number / 1000);
    return end;
  }
}
