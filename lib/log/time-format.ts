/** A `LogFormat` that Carrel cannot use. The message says why. */
export class FormatError extends Error {
  override readonly name = 'FormatError';
}

export enum Read {
  Literal,
  Spaces,
  Word,
  Year,
  ShortYear,
  Month,
  MonthName,
  Day,
  Hour,
  Minute,
  Second,
  Noon,
  Offset,
  ZoneName,
  Fraction,
  /** These three read the parts of ISO 8601 that servers write in more than one way, or leave out. */
  DateTimeSeparator,
  OptionalFraction,
  OptionalOffset,
  EpochSeconds,
  EpochMillis,
  EpochMicros,
}

/** One part of a time to read, such as the month or a literal character. For a literal, `code` is that character. */
export interface TimeStep {
  readonly read: Read;
  readonly code: number;
}

const reads: Record<string, Read> = {
  Y: Read.Year,
  y: Read.ShortYear,
  m: Read.Month,
  b: Read.MonthName,
  h: Read.MonthName,
  B: Read.MonthName,
  d: Read.Day,
  e: Read.Day,
  H: Read.Hour,
  k: Read.Hour,
  I: Read.Hour,
  l: Read.Hour,
  M: Read.Minute,
  S: Read.Second,
  p: Read.Noon,
  P: Read.Noon,
  z: Read.Offset,
  Z: Read.ZoneName,
  s: Read.EpochSeconds,
  a: Read.Word,
  A: Read.Word,
};

const shorthands: Record<string, string> = {
  F: '%Y-%m-%d',
  T: '%H:%M:%S',
  X: '%H:%M:%S',
  R: '%H:%M',
  r: '%I:%M:%S %p',
  D: '%m/%d/%y',
  x: '%m/%d/%y',
  c: '%a %b %e %H:%M:%S %Y',
  t: '\t',
};

const apacheUnits = new Map<string, Read>([
  ['sec', Read.EpochSeconds],
  ['msec', Read.EpochMillis],
  ['usec', Read.EpochMicros],
  ['msec_frac', Read.Fraction],
  ['usec_frac', Read.Fraction],
]);

/** `%{iso8601}t` is Carrel's own: a time such as `2024-03-12T09:15:02.127Z`, with or without an offset. It is read to the second. */
function isoSteps(): TimeStep[] {
  const step = (read: Read): TimeStep => ({ read, code: 0 });
  const optional = [Read.OptionalFraction, Read.OptionalOffset].map(step);
  return [...compileTime('%F'), step(Read.DateTimeSeparator), ...compileTime('%T'), ...optional];
}

/** Compiles the `strftime` pattern of `%{…}t`. Without one it is the bracketed time of the common log format. */
export function compileTime(pattern: string | undefined): TimeStep[] {
  const text = pattern?.replace(/^(begin|end)(:|$)/, '') || '[%d/%b/%Y:%H:%M:%S %z]';
  if (text === 'iso8601') return isoSteps();
  const unit = apacheUnits.get(text);
  if (unit !== undefined) return [{ read: unit, code: 0 }];
  const spelled = text
    .replace(/%(.)/g, (whole, letter: string) => shorthands[letter] ?? whole)
    // A zone that is written out in the pattern is the time's zone all the same.
    .replace(/(?<!%[-_0:]?)(?:Z|[+-]\d\d:?\d\d)(?=\W*$)/, '%z')
    .replace(/(?<!%)(?:UTC|GMT)(?=\W*$)/, '%Z');
  return [...spelled.matchAll(/%[-_0:]?(.)| +|./gs)].map(([token, letter]): TimeStep => {
    if (token.startsWith(' ')) return { read: Read.Spaces, code: 0 };
    if (letter === undefined || letter === '%') return { read: Read.Literal, code: token.charCodeAt(0) };
    const read = reads[letter];
    if (read === undefined) throw new FormatError(`${token} is not a part of a date that Carrel can read`);
    return { read, code: 0 };
  });
}

/** Whether the steps, taken together, give a date and a time of day. */
export function tellsTime(steps: readonly TimeStep[]): boolean {
  const has = (...wanted: Read[]): boolean => steps.some((step) => wanted.includes(step.read));
  return (
    has(Read.EpochSeconds, Read.EpochMillis, Read.EpochMicros) ||
    (has(Read.Year, Read.ShortYear) && has(Read.Month, Read.MonthName) && has(Read.Day) && has(Read.Hour))
  );
}
