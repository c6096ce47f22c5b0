import { SAMPLE_BYTES } from '../sample-size.js';
import { LONGEST_LINE, type Row } from './rows.js';

/** How far into a log detection looks. It is fixed, so that the chunk size cannot change the result. */
const LOOK_AHEAD_BYTES = 16 * 2 ** 20;
const PROBE_EVERY_BYTES = 32 * 1024;
const MOST_FURTHER_LINES = 2000;

/** Reads the start of a stream into memory. `bytes` is the whole stream again, from its first byte. */
export async function lookAhead(
  source: AsyncIterable<Buffer>,
): Promise<{ start: Buffer; bytes: AsyncIterable<Buffer> }> {
  const iterator = source[Symbol.asyncIterator]();
  const parts: Buffer[] = [];
  let length = 0;
  while (length < LOOK_AHEAD_BYTES) {
    const next = await iterator.next();
    if (next.done) break;
    // It is copied, as the stream uses its memory again.
    parts.push(Buffer.from(next.value));
    length += next.value.length;
  }
  const start = Buffer.concat(parts.splice(0));
  async function* bytes(): AsyncGenerator<Buffer> {
    try {
      for (let at = 0; at < start.length; at += 2 ** 20) yield start.subarray(at, at + 2 ** 20);
      yield* { [Symbol.asyncIterator]: () => iterator };
    } finally {
      await iterator.return?.();
    }
  }
  return { start: start.subarray(0, LOOK_AHEAD_BYTES), bytes: bytes() };
}

/** Without the white space, the NULs and the byte-order mark that may stand around a line. */
const trimmed = (line: string): string => line.replace(/^[^!-\ufefe]+/, '').trimEnd();
const isUsable = (line: string): boolean => line !== '' && line.length < LONGEST_LINE;

/** Where the first lines of the sample end. */
const endOfFirstLines = (start: Buffer): number =>
  start.length <= SAMPLE_BYTES ? start.length : start.lastIndexOf(10, SAMPLE_BYTES) + 1;

/** A log's first lines, and lines from all over the rest of `start`, in case its layout changes. */
export function sampleLines(start: Buffer): string[] {
  const end = endOfFirstLines(start);
  const lines = start.toString('utf8', 0, end).split('\n');
  for (let at = end + PROBE_EVERY_BYTES; at < start.length; at += PROBE_EVERY_BYTES) {
    const window = start.subarray(at, at + PROBE_EVERY_BYTES);
    const from = window.indexOf(10) + 1;
    const to = window.indexOf(10, from);
    if (to > from) lines.push(window.toString('utf8', from, to));
  }
  return lines.map(trimmed).filter(isUsable);
}

/** The later lines of `start` that fill a field which is empty in every one of `rows`. */
export function linesThatSayMore(start: Buffer, rows: readonly Row[]): string[] {
  const { head = [], tail = [], timeAt = 0 } = rows[0] ?? {};
  const isDash = (field: string | undefined): boolean => field === '-' || field === '"-"';
  const pattern = (fields: readonly string[], of: (row: Row) => readonly string[]): string[] =>
    fields.map((field, place) =>
      rows.every((row) => isDash(of(row)[place])) ? field : field.startsWith('"') ? '"[^"]*"' : '\\S+',
    );
  const before = pattern(head, (row) => row.head);
  before.splice(timeAt, 0, '\\S+(?: [+-]\\S+)?');
  const hasAgent = rows.some((row) => row.tail.some((field) => field.includes('Mozilla/')));
  const after = hasAgent || tail.length === 0 ? '' : `.*\\s${pattern(tail, (row) => row.tail).join('\\s')}\\r?$`;
  const same = new RegExp(`^${before.join('\\s')}\\s${after}`);
  // A pattern can run out of stack on a line of megabytes, so those are left out before it is tried.
  return start
    .toString('latin1', endOfFirstLines(start))
    .split('\n')
    .filter((line) => isUsable(line) && !same.test(line))
    .slice(0, MOST_FURTHER_LINES)
    .map((line) => trimmed(Buffer.from(line, 'latin1').toString()))
    .filter(isUsable);
}
