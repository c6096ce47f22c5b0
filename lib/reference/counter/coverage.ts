// Decides which months a report speaks for. A month without counts is zero only if nothing suggests that it is missing.
import { addMonths } from '../../base/month-runs.js';
import { type CounterException, isFailure, NO_USE, NOT_READY, PARTIAL, TOO_OLD } from './exceptions.js';
import { type Header, periodOf } from './header.js';
import { monthRanges, monthsBetween, monthsInText, readingsOf } from './months.js';

export interface Evidence {
  readonly header: Header;
  /** The months that have a count, be it zero, and those that have one above zero. Both are in order. */
  readonly counted: readonly string[];
  readonly used: readonly string[];
  /** Whether the report writes its zeros. */
  readonly hasZeros: boolean;
  readonly asked: readonly string[] | undefined;
  readonly thisMonth: string;
}

export interface Coverage {
  readonly months: readonly string[];
  readonly partialMonths: readonly string[];
  readonly unknownMonths: readonly string[];
}

const distinct = (...lists: (readonly string[])[]): string[] => [...new Set(lists.flat())].sort();

/** The months that the report was made for. */
function reportedMonths({ header, counted, used, asked }: Evidence, period: readonly string[]): readonly string[] {
  if (header.columns) return header.columns;
  if (!asked) {
    const [first, last] = [counted[0], counted.at(-1)];
    return period.length === 0 && first && last ? distinct(counted, monthsBetween(first, last)) : period;
  }
  // A server may shorten the period without a word, so the header's holds unless the rest of its answer belies it.
  const codes = header.exceptions.map(({ code }) => code);
  const saysNoUse = codes.includes(NO_USE) && !codes.includes(NOT_READY) && !codes.includes(TOO_OLD);
  if (used.length === 0) return period.length === 0 || saysNoUse ? asked : period;
  return used.some((month) => asked.includes(month) && !period.includes(month)) ? asked : period;
}

/** Words by which a vendor names the months that it has, or that were asked for, and not those that it lacks. */
const NAMES_OTHERS =
  /(?<!(?:not|no longer|un|yet) ?)(?:available|processed|ready)|only|until|through|up to|latest|last|earliest|first|after|before|since|prior|request/i;

/**
 * Makes a test for the months that 3031 or 3032 is about. COUNTER leaves their naming to prose. Unless that plainly
 * lists them, they are all the months beyond the last use, or before the first.
 */
function missingUnder({ code, data = '' }: CounterException, used: readonly string[]): (month: string) => boolean {
  const isBeyond = (month: string, edge: string): boolean => (code === NOT_READY ? month > edge : month < edge);
  const lastUse = code === NOT_READY ? used.at(-1) : used[0];
  const named = monthsInText(data);
  // 3032 is meant to name the months that are there.
  const edge = code === NOT_READY && !NAMES_OTHERS.test(data) ? named[0] : undefined;
  if (edge !== undefined && (lastUse === undefined || edge >= lastUse)) return (month) => month >= edge;
  const inGap = (month: string): boolean => edge !== undefined && named.includes(month) && !used.includes(month);
  return (month) => lastUse === undefined || isBeyond(month, lastUse) || inGap(month);
}

/** The month in which the report was made. A Created that lies before some of its use is wrong, and is passed over. */
function monthMade({ header, used, thisMonth }: Evidence): string {
  const created = readingsOf(header.created).sort().at(-1)?.slice(0, 7);
  const isSound = created !== undefined && created < thisMonth && created >= (used.at(-1) ?? '');
  return isSound ? created : thisMonth;
}

/** A vendor has four weeks to process a month. Some answer for it sooner, with no use and without saying why. */
function mayBeUnprocessed(month: string, made: string, { header, used, asked }: Evidence): boolean {
  const day = readingsOf(header.created).find((each) => each.startsWith(made));
  const isEarly = day !== undefined && day <= `${made}-28` && addMonths(month, 1) === made;
  return (
    asked !== undefined && isEarly && !used.includes(month) && !header.exceptions.some(({ code }) => code === NO_USE)
  );
}

export function coverageOf(evidence: Evidence, warn: (text: string) => void): Coverage {
  const { header, counted, used, hasZeros, asked } = evidence;
  const period = periodOf(header.filters);
  const reported = reportedMonths(evidence, period.months);
  const made = monthMade(evidence);
  const tests = header.exceptions
    .filter(({ code }) => code === NOT_READY || code === TOO_OLD)
    .map((exception) => missingUnder(exception, used));
  const isLeftBlank = (month: string): boolean => header.columns !== undefined && hasZeros && !counted.includes(month);
  const isMissing = (month: string): boolean =>
    !reported.includes(month) || month > made || isLeftBlank(month) || tests.some((test) => test(month));
  const isAllPartial = header.exceptions.some((each) => each.code === PARTIAL || isFailure(each));

  const candidates = distinct(asked ?? distinct(period.months, reported, used));
  // Use is never dropped. If its month is otherwise missing, it may be only a part of that month's.
  const months = candidates.filter((month) => used.includes(month) || !isMissing(month));
  const strays = months.filter((month) => !reported.includes(month));
  if (strays.length > 0)
    warn(`It has counts for ${monthRanges(strays)}, outside its period. They are marked as partial.`);
  return {
    months,
    partialMonths: months.filter(
      (month) =>
        isAllPartial ||
        month === made ||
        period.cutMonths.includes(month) ||
        isMissing(month) ||
        mayBeUnprocessed(month, made, evidence),
    ),
    unknownMonths: candidates.filter((month) => !months.includes(month)),
  };
}
