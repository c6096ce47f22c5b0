import { MONTHS } from '../base/calendar.js';
import { grouped } from '../text/counts.js';

export const WEEKDAYS: readonly string[] = 'Monday Tuesday Wednesday Thursday Friday Saturday Sunday'.split(' ');

/** Writes a share as a percentage. It never rounds a small share to 0%, nor a large one to 100%. */
export function percent(part: number, whole = 1): string {
  const share = (100 * part) / (whole || 1);
  if (share > 0 && share < 1) return '<1%';
  return `${share < 100 ? Math.min(99, Math.round(share)) : Math.round(share)}%`;
}

export function money(value: number, currency: string | null, decimals: 0 | 2 = 0): string {
  const digits = value.toLocaleString('en-US', { minimumFractionDigits: decimals, maximumFractionDigits: decimals });
  return `${currency ?? ''}${/\p{L}$/u.test(currency ?? '') ? '\u00a0' : ''}${digits}`;
}

/** Writes a day as `12 March 2024`, or as `12 Mar 2024` if `letters` is 3. */
export function dayName(day: string, letters?: number): string {
  return `${Number(day.slice(8))} ${MONTHS[Number(day.slice(5, 7)) - 1]?.slice(0, letters)} ${day.slice(0, 4)}`;
}

/** Writes a month as `Mar 2024`. */
export const monthName = (month: string): string => dayName(`${month}-01`, 3).slice(2);

export function spanName(first: string, last: string, letters?: number): string {
  if (first === last) return dayName(first, letters);
  const start = dayName(first, letters);
  return `${first.slice(0, 4) === last.slice(0, 4) ? start.slice(0, -5) : start} to ${dayName(last, letters)}`;
}

export const hourName = (hour: number): string => `${String(hour).padStart(2, '0')}:00`;

/** Writes names as `A, B and C`, or as `A, B, C and 4 more` if there are too many. */
export function listed(names: readonly string[], most = 3): string {
  const shown = names.length > most + 1 ? [...names.slice(0, most), `${grouped(names.length - most)} more`] : names;
  return new Intl.ListFormat('en-GB').format(shown);
}

export const shortened = (text: string, length: number): string =>
  [...text].length > length ? `${[...text].slice(0, length - 1).join('')}…` : text;

/** Writes an average, with a decimal if it is small. It never rounds one to 0. */
export function averageText(value: number): string {
  if (value > 0 && value < 0.1) return '<0.1';
  return value < 10 ? String(Number(value.toFixed(1))) : grouped(Math.round(value));
}
