import type { Block } from './block.js';
import type { Cursor } from './cursor.js';
import { Shape } from './format.js';
import { fitsShape, hasShape } from './shapes.js';
import type { TimeReader } from './time-reader.js';

const TAB = 9;
const SPACE = 32;

/**
 * Sets the cursors to the fields of the line that starts at `at`. Returns false if the line needs the search of
 * `LineMatcher`, or does not fit at all.
 */
export type PlainMatcher = (block: Block, at: number, lineEnd: number) => boolean;

/** What the plain matcher asks of `LineMatcher` when a field is not followed by exactly the format's text. */
export interface Detours {
  /** Where the next field starts if repeated spaces are allowed, or a negative number if it cannot start. */
  afterField(index: number): number;
  /** Whether the line fits though it stops after this field. `next` is what `afterField` gave. */
  fitsShorter(index: number, next: number): boolean;
}

function endSource({ shape, isLong, delimiter, stop }: Cursor, cursor: string): string {
  if (shape === Shape.Time) return `time.read(${cursor}.field.time, block, at)`;
  if (isLong) return delimiter === '' ? 'lineEnd' : `block.find(${cursor}.delimiter, at, lineEnd)`;
  return `block.scan(${stop}, ${stop === SPACE ? TAB : SPACE}, at, lineEnd)`;
}

function fieldSource(field: Cursor, index: number): string {
  const cursor = `cursor${index}`;
  const shaped = hasShape(field.shape) ? ` || !fitsShape(${field.shape}, block, at, end)` : '';
  const literal = [...field.after].map((code, offset) => ` && bytes[end + ${offset}] === ${code}`).join('');
  return `
    if (at < lineEnd && bytes[at] === ${SPACE}) return false;
    end = ${endSource(field, cursor)};
    if (end < 0 || end > lineEnd${shaped}) return false;
    ${cursor}.start = at;
    ${cursor}.end = end;
    at = end + ${field.after.length};
    if (!(at <= lineEnd${literal})) {
      at = detours.afterField(${index});
      if (at < 0) return detours.fitsShorter(${index}, at);
    }`;
}

/**
 * Generates a quick matcher for one format, which ends each field at its first delimiter. That fits nearly every line,
 * and must give the same fields as the search of `LineMatcher`. It is generated as straight code because a loop over
 * the fields spends much of its time in asking what kind each is. Only numbers go into the source, and none of the
 * format's text.
 */
export function compilePlainMatcher(cursors: readonly Cursor[], time: TimeReader, detours: Detours): PlainMatcher {
  const source = `
    const [${cursors.map((_, index) => `cursor${index}`)}] = cursors;
    return (block, at, lineEnd) => {
      const { bytes } = block;
      let end;
      ${cursors.map(fieldSource).join('')}
      return at === lineEnd;
    };`;
  return new Function('cursors', 'time', 'detours', 'fitsShape', source)(cursors, time, detours, fitsShape);
}
