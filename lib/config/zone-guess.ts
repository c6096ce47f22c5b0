import { Calendar } from '../base/calendar.js';

// Where most libraries of each offset are, for a log that cannot tell one zone from another.
const LIKELIEST: readonly string[] = `America/New_York America/Chicago America/Denver America/Los_Angeles Europe/London
  Europe/Paris Europe/Helsinki Asia/Singapore Asia/Tokyo Asia/Kolkata Australia/Sydney Australia/Brisbane Australia/Adelaide
  Pacific/Auckland America/Sao_Paulo America/Halifax America/Phoenix America/Bogota America/Anchorage Pacific/Honolulu
  Africa/Johannesburg Africa/Lagos Europe/Istanbul Asia/Dubai Asia/Karachi Asia/Bangkok`.split(/\s+/);

/** The zones whose clocks had each offset at its time, the likeliest first. `own` is the machine's. */
export function zonesWith(offsets: ReadonlyMap<number, number>, own: string): string[] {
  const isUtc = [...offsets.values()].every((offset) => offset === 0);
  const zones = new Set([own, ...(isUtc ? ['UTC'] : []), ...LIKELIEST, ...Intl.supportedValuesOf('timeZone')]);
  const samples = [...offsets].sort(([a], [b]) => a - b);
  // The ends, and both sides of each change of the clocks.
  const telling = samples.filter(
    ([, offset], at) => samples[at - 1]?.[1] !== offset || samples[at + 1]?.[1] !== offset,
  );
  return [...zones].filter((zone) => {
    const calendar = new Calendar(zone);
    return telling.every(([time, offset]) => calendar.offsetAt(time) === offset);
  });
}
