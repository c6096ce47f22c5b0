// KBART has no quoting, so a title may start with a quote that never closes. A CSV parser would let it swallow the rows
// that follow. Here a tab always ends a cell, and quotes come off only where they enclose a whole one.
import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { BadFileError, codeOf } from '../../base/errors.js';
import { grouped } from '../../text/counts.js';
import { type Row, tidy } from '../sheets/csv.js';
import { startOf } from '../sheets/grids.js';
import { decoderOf } from '../sheets/text-stream.js';

export const MOST_ROWS = 5_000_000;
const MOST_GIGABYTES = 2;
const LONGEST_LINE = 65_536;
const MOST_LINES_IN_CELL = 50;

const QUOTED = /^ *"((?:[^"]|"")*)" *$/;
const OPENS_CELL = /(?:^|\t)"(?:[^"\t]|"")*$/;
const GOES_ON = /^(?:[^"\t]|"")*$/;
const CLOSES_CELL = /^(?:[^"\t]|"")*"(?:\t|$)/;

export function tooLarge(path: string, what: string): BadFileError {
  return new BadFileError(`${path}: it has over ${what}, which is more than Carrel reads of a title list. Split it.`);
}

export async function checkSize(path: string): Promise<void> {
  if ((await stat(path)).size > MOST_GIGABYTES * 1e9) throw tooLarge(path, `${MOST_GIGABYTES} GB`);
}

export async function isGzip(path: string): Promise<boolean> {
  const [first, second] = await startOf(path);
  return first === 0x1f && second === 0x8b;
}

async function* textOf(path: string, encoding = 'utf-8'): AsyncGenerator<string> {
  const decoder = await decoderOf(encoding);
  const unpackers = (await isGzip(path)) ? [createGunzip()] : [];
  // The callback has nothing to do: an error in any stream also ends the iteration.
  pipeline([createReadStream(path), ...unpackers, decoder], () => {});
  try {
    yield* decoder;
  } catch (error) {
    if (!codeOf(error)?.startsWith('Z_')) throw error;
    throw new BadFileError(`${path}: it is a gzip file that is damaged or cut off. Download it again.`);
  }
}

/** Streams a file's lines, many at a time. */
async function* linesOf(path: string, encoding: string | undefined): AsyncGenerator<string[]> {
  let [rest, count, size] = ['', 0, 0];
  for await (const text of textOf(path, encoding)) {
    // A CR at the end waits, since its LF may start the next piece.
    const lines = (rest + text).split(/\r\n|\n|\r(?!$)/);
    const long = lines.findIndex((line) => line.length > LONGEST_LINE);
    if (long >= 0) {
      throw new BadFileError(
        `${path}, row ${count + long + 1}: it has over ${grouped(LONGEST_LINE)} characters. A title list has a line for each title.`,
      );
    }
    rest = lines.pop() ?? '';
    count += lines.length;
    size += text.length;
    if (count > MOST_ROWS) throw tooLarge(path, `${grouped(MOST_ROWS)} rows`);
    if (size > MOST_GIGABYTES * 1e9) throw tooLarge(path, `${MOST_GIGABYTES} GB`);
    yield lines;
  }
  yield [rest];
}

/** Joins the lines of a quoted cell, as a spreadsheet writes one with line breaks. Such a cell holds no tab. */
class LineJoiner {
  private held: string[] = [];

  add(line: string): string[] {
    if (this.held.length === 0) {
      if (!line.includes('"') || !OPENS_CELL.test(line)) return [line];
    } else if (CLOSES_CELL.test(line)) {
      const joined = [...this.end(), line].join(' ');
      return joined.length > LONGEST_LINE ? [joined] : this.add(joined);
    } else if (!GOES_ON.test(line) || this.held.length >= MOST_LINES_IN_CELL) {
      return [...this.end(), ...this.add(line)];
    }
    this.held.push(line);
    return [];
  }

  end(): string[] {
    return this.held.splice(0);
  }
}

function cellOf(written: string): string {
  // Most cells are empty or one plain word, and tidying them all would be most of a long list's time.
  if (!/[^!#-~]/.test(written)) return written;
  return tidy(QUOTED.exec(written)?.[1]?.replaceAll('""', '"') ?? written);
}

/** Streams the rows of a tab-separated file, which may be gzipped. A byte that is not of its encoding becomes U+FFFD. */
export async function* tabRows(path: string, encoding: string | undefined): AsyncGenerator<Row> {
  const joiner = new LineJoiner();
  let number = 0;
  function* rowsOf(lines: readonly string[]): Generator<Row> {
    for (const line of lines) {
      const untidied = line.split('\t');
      const cells = untidied.map(cellOf);
      number++;
      if (cells.some(Boolean)) yield { number, cells, untidied, spacedAt: [] };
    }
  }
  for await (const lines of linesOf(path, encoding)) yield* rowsOf(lines.flatMap((line) => joiner.add(line)));
  yield* rowsOf(joiner.end());
}
