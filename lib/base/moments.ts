import { type Calendar, HOUR, isDay, MINUTE, monthNamed, normaliseDay, SECOND } from './calendar.js';
import { UsageError } from './errors.js';

const MOMENT =
  /^(?<day>\d{4}[-/.]\d\d?[-/.]\d\d?)(?:[T :] *(?<hour>[01]?\d|2[0-3]):(?<minute>[0-5]\d)(?::(?<second>[0-5]\d(?:\.\d+)?))?(?: *(?<utc>Z|UTC|GMT)? *(?:(?<sign>[+-])(?<hours>\d\d?)(?::?(?<minutes>\d\d))?)?))?$/i;

/**
 * The instant of `--from` or `--to`, in the lake's zone unless it has an offset. Both ends are included, so a day
 * alone in `--to` means its last moment. A time as a log has it, `[12/Mar/2024:09:15:02 +0100]`, will do.
 */
export function momentOf(flag: '--from' | '--to', typed: string, calendar: Calendar): number {
  const text = typed
    .trim()
    .replace(/^\[|\]$/g, '')
    .replace(/^(\d\d?)[-/ ]([a-z]+)[-/ ](\d{4})/i, (_, day, month, year) => `${year}-${monthNamed(month)}-${day}`);
  const {
    day: written = '',
    hour,
    minute,
    second = 0,
    utc,
    sign,
    hours = 0,
    minutes = 0,
  } = MOMENT.exec(text)?.groups ?? {};
  const day = normaliseDay(written);
  if (!isDay(day)) {
    throw new UsageError(
      `${flag}: "${typed}" is not a time. Write "2024-03-12 09:15", or 2024-03-12T09:15:00+01:00 for another zone.`,
    );
  }
  if (hour === undefined) return flag === '--from' ? calendar.span(day).start : calendar.span(day).end - 1;
  const wall = Date.parse(day) + Number(hour) * HOUR + Number(minute) * MINUTE + Math.round(Number(second) * SECOND);
  if (utc === undefined && sign === undefined) return calendar.instantOf(wall);
  return wall - (sign === '-' ? -1 : 1) * (Number(hours) * HOUR + Number(minutes) * MINUTE);
}

/** Writes an instant as the clocks of the lake's time zone showed it: `2024-03-12 09:15:02`. */
export function clockText(time: number, calendar: Calendar): string {
  return new Date(time + calendar.offsetAt(time)).toISOString().slice(0, 19).replace('T', ' ');
}
