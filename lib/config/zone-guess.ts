import { Calendar } from '../base/calendar.js';

// The zones in which most libraries of each UTC offset are. They come first when a log fits several zones.
const LIKELIEST: readonly string[] = `America/New_York America/Chicago America/Denver America/Los_Angeles Europe/London
  Europe/Paris Europe/Helsinki Asia/Singapore Asia/Tokyo Asia/Kolkata Australia/Sydney Australia/Brisbane Australia/Adelaide
  Pacific/Auckland America/Sao_Paulo America/Halifax America/Phoenix America/Bogota America/Anchorage Pacific/Honolulu
  Africa/Johannesburg Africa/Lagos Europe/Istanbul Asia/Dubai Asia/Karachi Asia/Bangkok`.split(/\s+/);

/**
 * Lists the zones whose clocks had each of the log's offsets at its time, the likeliest first. `own` is this machine's
 * zone.
 */
export function zonesWith(offsets: ReadonlyMap<number, number>, own: string): string[] {
  const isUtc = [...offsets.values()].every((offset) => offset === 0);
  const zones = new Set([own, ...(isUtc ? ['UTC'] : []), ...LIKELIEST, ...Intl.supportedValuesOf('timeZone')]);
  const samples = [...offsets].sort(([a], [b]) => a - b);
  // It is enough to test the first and last samples, and those on both sides of each change of the clocks.
  const telling = samples.filter(
    ([, offset], at) => samples[at - 1]?.[1] !== offset || samples[at + 1]?.[1] !== offset,
  );
  return [...zones].filter((zone) => {
    const calendar = new Calendar(zone);
    return telling.every(([time, offset]) => calendar.offsetAt(time) === offset);
  });
}
