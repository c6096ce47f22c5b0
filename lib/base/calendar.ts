export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

// Clocks change on a quarter of an hour, so one look-up serves a whole quarter.
const QUARTER = 15 * MINUTE;

/** Whether the text is a day in the form that Carrel uses throughout, `2024-03-12`. */
export function isDay(text: string): boolean {
  const time = Date.parse(text);
  return /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(time) && utcDay(time) === text;
}

/**
 * Rewrites a day such as `2024/3/5` as `2024-03-05`. A day that does not start with its year is ambiguous, and comes
 * back as it is.
 */
export function normaliseDay(text: string): string {
  const [, year, month = '', day = ''] = /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)$/.exec(text.trim()) ?? [];
  return year ? `${year}-${month.padStart(2, '0')}-${day.padStart(2, '0')}` : text;
}

export const MONTHS: readonly string[] =
  'January February March April May June July August September October November December'.split(' ');

/** The number, 1 to 12, of the month that has this English name. Its first three letters are enough. */
export function monthNamed(name: string): number | undefined {
  const start = name.trim().toLowerCase();
  return (start.length >= 3 && MONTHS.findIndex((month) => month.toLowerCase().startsWith(start)) + 1) || undefined;
}

function utcDay(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}

export function addDays(day: string, count: number): string {
  return utcDay(Date.parse(day) + count * DAY);
}

/** The day of the week as a number, from 1 for Monday to 7 for Sunday. */
export function weekdayOf(day: string): number {
  return new Date(day).getUTCDay() || 7;
}

/** The ISO week, as `2016-W39`. A week belongs to the year of its Thursday. */
export function weekOf(day: string): string {
  const thursday = addDays(day, 4 - weekdayOf(day));
  const year = thursday.slice(0, 4);
  const week = Math.floor((Date.parse(thursday) - Date.parse(`${year}-01-01`)) / (7 * DAY)) + 1;
  return `${year}-W${String(week).padStart(2, '0')}`;
}

/** A day's instants: from `start` up to, and not including, `end`. */
export interface DaySpan {
  readonly day: string;
  readonly start: number;
  readonly end: number;
}

/** Converts between instants and the days and hours of one time zone. Instants are milliseconds since 1970. */
export class Calendar {
  private readonly format: Intl.DateTimeFormat | undefined;
  private readonly offsets = new Map<number, number>();
  private lastQuarter = -(2 ** 30);
  private lastOffset = 0;

  constructor(timeZone: string) {
    if (timeZone !== 'UTC') this.format = new Intl.DateTimeFormat('en-US', { timeZone, timeZoneName: 'longOffset' });
  }

  /** How far the zone's clocks are ahead of UTC. */
  offsetAt(time: number): number {
    if (!this.format) return 0;
    const quarter = Math.floor(time / QUARTER) | 0;
    if (quarter === this.lastQuarter) return this.lastOffset;
    let offset = this.offsets.get(quarter);
    if (offset === undefined) {
      const [, sign, hours = 0, minutes = 0] =
        /GMT([+-])(\d\d):(\d\d)/.exec(this.format.format(quarter * QUARTER)) ?? [];
      offset = ((sign === '-' ? -1 : 1) * (Number(hours) * HOUR + Number(minutes) * MINUTE)) | 0;
      if (this.offsets.size > 100_000) this.offsets.clear();
      this.offsets.set(quarter, offset);
    }
    this.lastQuarter = quarter;
    this.lastOffset = offset;
    return offset;
  }

  /** The first instant at which the zone's clocks show `wallTime` or later. */
  instantOf(wallTime: number): number {
    const before = wallTime - this.offsetAt(wallTime - DAY);
    const after = wallTime - this.offsetAt(wallTime + DAY);
    const earlier = Math.min(before, after);
    return earlier + this.offsetAt(earlier) >= wallTime ? earlier : Math.max(before, after);
  }

  span(day: string): DaySpan {
    const midnight = Date.parse(day);
    return { day, start: this.instantOf(midnight), end: this.instantOf(midnight + DAY) };
  }

  spanAt(time: number): DaySpan {
    const span = this.span(utcDay(time + this.offsetAt(time)));
    // Where clocks go back across midnight, the repeated minutes stay in the new day.
    return time < span.end ? span : this.span(addDays(span.day, 1));
  }

  hourOf(time: number): number {
    return (Math.floor((time + this.offsetAt(time) + DAY) / HOUR) | 0) % 24;
  }
}

/** A range of days that includes both of its ends. */
export interface Period {
  readonly from?: string;
  readonly to?: string;
}
