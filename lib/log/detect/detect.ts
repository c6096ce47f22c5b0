import { Calendar } from '../../base/calendar.js';
import { RefusedLogError } from '../../base/errors.js';
import { Block } from '../block.js';
import { Role } from '../format.js';
import { COMMENT, checkFormat, LineReader } from '../line-reader.js';
import { isFieldsLine, JSON_FORMAT, SQUID_FORMAT } from '../records/readers.js';
import { FormatError } from '../time-format.js';
import { type Layout, layoutOf } from './layout.js';
import { largestGroup, type Row, rowOf } from './rows.js';
import { linesThatSayMore, lookAhead, sampleLines } from './sample.js';
import { isAddress, isHost, isSessionId } from './values.js';

export type Detection =
  /** Each line is read by the first of the formats that fits it. */
  | { readonly kind: 'found'; readonly formats: readonly string[] }
  /** The choices would count differently. `columns` describes each field without its values. */
  | { readonly kind: 'ambiguous'; readonly columns: readonly string[]; readonly choices: readonly string[] }
  | { readonly kind: 'unknown' };

/** The formats that are fixed by the program which writes them, with a sign that a line may be of each. */
const FIXED_FORMATS: readonly (readonly [format: string, sign: RegExp])[] = [
  [JSON_FORMAT, /^\{/],
  [SQUID_FORMAT, /^\d{9,10}\.\d{3} /],
  ['alb', /^[a-z\d]{2,5} \d{4}-\S+Z \S+ \S+:\d+ /],
  ['elb', /^\d{4}-\S+Z \S+ \S+:\d+ /],
  ['s3', /^\S+ \S+ \[[^\]]+\] \S+ \S+ \S+ [A-Z\d]+\.[A-Z_.]+ /],
];

const MOST_LAYOUTS = 3;
// Lines that were cut, or written over each other, must not pass for a layout of their own.
const LEAST_SHARE = 0.02;

/** Tests whether a line fits `format`, and gives the text of its fields. */
function trial(format: string): (line: string) => ((role: Role) => string) | undefined {
  const reader = new LineReader([format], new Calendar('UTC'));
  return (line) => {
    const block = Block.of(line);
    const parser = reader.read(block, 0, block.bytes.length);
    return parser && parser !== COMMENT ? (role) => parser.text(role) : undefined;
  };
}

function fixedFormatOf(lines: readonly string[]): string | undefined {
  const fieldsLine = lines.find(isFieldsLine);
  if (fieldsLine) return fieldsLine.replace(/\s+/g, ' ');
  const fits = ([format, sign]: (typeof FIXED_FORMATS)[number]): boolean => {
    const signed = lines.filter((line) => sign.test(line));
    return signed.length > lines.length / 4 && signed.some(trial(format));
  };
  return FIXED_FORMATS.find(fits)?.[0];
}

const shapeOf = ({ head, timeAt, time, separator, isQuoted }: Row): string =>
  [head.length, head.length - timeAt, time, separator, isQuoted].join();

/** The rows that `format` does not read, or reads only by taking other fields for a part of the user's name. */
function unexplained(rows: readonly Row[], format: string): Row[] {
  const read = trial(format);
  const isOtherField = (word: string): boolean => isSessionId(word) || isAddress(word) || isHost(word);
  return rows.filter(({ line, head }) => {
    const field = read(line);
    const words = field?.(Role.User).split(' ') ?? [];
    const losesAddress = head.some(isAddress) && !isAddress(field?.(Role.Address) ?? '');
    return !field || losesAddress || (words.length > 1 && words.some(isOtherField));
  });
}

/** The layouts of the rows, those with the most fields first, since a format with fewer could take them for a name. */
function layoutsOf(all: readonly Row[]): Layout[] {
  const found: { width: number; layout: Layout }[] = [];
  let rows = all;
  while (found.length < MOST_LAYOUTS) {
    const group = largestGroup(rows, shapeOf);
    const [first] = group;
    const isLayout =
      group.length >= Math.max(2, all.length * LEAST_SHARE) || (all.length < 20 && first?.head.some(isAddress));
    if (!first || (found.length > 0 && !isLayout)) break;
    const layout = layoutOf(group);
    found.push({ width: first.head.length, layout });
    rows = unexplained(
      rows.filter((row) => shapeOf(row) !== shapeOf(first)),
      layout.formats[0] ?? '',
    );
  }
  return found.sort((a, b) => b.width - a.width).map(({ layout }) => layout);
}

const rowsOf = (lines: readonly string[]): Row[] =>
  lines.flatMap((line) => (line.startsWith('#') ? [] : (rowOf(line) ?? [])));

/** Works out the format of a log from its start. Throws `FormatError` for a W3C log that lacks a field which Carrel needs. */
export function detectIn(start: Buffer): Detection {
  const lines = sampleLines(start);
  const fixed = fixedFormatOf(lines);
  if (fixed) {
    checkFormat(fixed);
    return { kind: 'found', formats: [fixed] };
  }
  const rows = rowsOf(lines);
  let layouts = layoutsOf(rows);
  if (layouts.some(({ isSilent }) => isSilent)) {
    const further = rowsOf(linesThatSayMore(start, largestGroup(rows, shapeOf)));
    if (further.length > 0) layouts = layoutsOf([...rows, ...further]);
  }
  const doubtful = layouts.find(({ formats }) => formats.length > 1);
  if (doubtful) return { kind: 'ambiguous', columns: doubtful.columns, choices: doubtful.formats };
  return layouts.length > 0
    ? { kind: 'found', formats: layouts.flatMap(({ formats }) => formats) }
    : { kind: 'unknown' };
}

/** As `detectIn`, for a stream. Read the log from the `bytes` that this returns. */
export async function detectLayout(log: {
  readonly bytes: AsyncIterable<Buffer>;
}): Promise<{ detection: Detection; bytes: AsyncIterable<Buffer> }> {
  const { start, bytes } = await lookAhead(log.bytes);
  try {
    return { detection: detectIn(start), bytes };
  } catch (error) {
    if (!(error instanceof FormatError)) throw error;
    throw new RefusedLogError(`It is a W3C log, but ${error.message}. Have the server log them.`);
  }
}
