// October and November 2025 in New York, which hold a clock change and a holiday. Times are Unix seconds.
import type { Random } from './random.js';

export interface Line {
  readonly time: number;
  readonly text: string;
}

export interface Day {
  readonly date: string;
  readonly midnight: number;
  /** 1 on an ordinary weekday. */
  readonly busyness: number;
}

export const HOUR = 3600;

const CLOCKS_GO_BACK = Date.UTC(2025, 10, 2, 6) / 1000;
const BY_WEEKDAY = [0.55, 1.05, 1.15, 1.1, 1, 0.7, 0.35];
const BY_HOUR = [3, 2, 1, 0.4, 0.3, 0.4, 1, 2, 5, 9, 12, 12, 9, 11, 13, 13, 11, 8, 6, 7, 9, 9, 7, 6];

function hoursBehind(time: number): number {
  return time < CLOCKS_GO_BACK ? 4 : 5;
}

function wallClock(time: number): Date {
  return new Date((time - hoursBehind(time) * HOUR) * 1000);
}

export function dateOf(time: number): string {
  return wallClock(time).toISOString().slice(0, 10);
}

/** As an audit file has it: `2025-10-01 09:30:00`. */
export function localTime(time: number): string {
  return wallClock(time).toISOString().slice(0, 19).replace('T', ' ');
}

/** As Apache and EZproxy write it: `[01/Oct/2025:09:30:00 -0400]`. */
export function stamp(time: number): string {
  const [, day, month, year, clock] = wallClock(time).toUTCString().split(' ');
  return `[${day}/${month}/${year}:${clock} -0${hoursBehind(time)}00]`;
}

function season(date: string): number {
  if (date >= '2025-11-26' && date <= '2025-11-29') return 0.3;
  // Term papers fall due before the holiday.
  return date >= '2025-11-10' ? 1.35 : 1;
}

export const days: readonly Day[] = Array.from({ length: 61 }, (_, index) => {
  const utc = new Date(Date.UTC(2025, 9, 1 + index));
  const date = utc.toISOString().slice(0, 10);
  const start = utc.getTime() / 1000;
  const busyness = (BY_WEEKDAY[utc.getUTCDay()] as number) * season(date);
  return { date, midnight: start + hoursBehind(start) * HOUR, busyness };
});

/** When the day's visits begin, for a site with `usual` visits on an ordinary weekday. */
export function arrivals(random: Random, day: Day, usual: number): number[] {
  const count = Math.round(usual * day.busyness * (0.85 + 0.3 * random.next()));
  return Array.from(
    { length: count },
    () => day.midnight + random.weighted(BY_HOUR) * HOUR + random.between(0, HOUR - 1),
  );
}
