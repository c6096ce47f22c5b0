import { Buffer, isAscii } from 'node:buffer';

const ONES = 0x01010101;

/**
 * Finds the first zero among four bytes at once: it sets the top bit of the word's lowest byte that is zero, and of no
 * byte below it.
 */
function zeroBytes(word: number): number {
  return (word - ONES) & ~word & (0x80808080 | 0);
}

/** Some whole lines of a log. Fields are found as byte positions in it, and become text only when they are needed. */
export class Block {
  readonly view: DataView;
  /** The bytes as text of one character per byte, since `indexOf` on a string is the quickest way to find a byte. */
  readonly latin1: string;
  private readonly ascii: boolean;

  constructor(
    readonly bytes: Buffer,
    asciiText?: string,
  ) {
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    this.latin1 = asciiText ?? bytes.toString('latin1');
    this.ascii = asciiText !== undefined || isAscii(bytes);
  }

  static of(text: string): Block {
    const bytes = Buffer.from(text);
    return new Block(bytes, bytes.length === text.length ? text : undefined);
  }

  text(start: number, end: number): string {
    return this.ascii ? this.latin1.slice(start, end) : this.bytes.toString('utf8', start, end);
  }

  /**
   * The position of the first `character` from `start` and before `end`, or -1. It is quicker than `scan` when the
   * character may be far away.
   */
  find(character: string, start: number, end: number): number {
    const at = this.latin1.indexOf(character, start);
    return at < end ? at : -1;
  }

  /**
   * The position of the first byte from `start` that is `first` or `second`, or else `end`. It looks at four bytes in a
   * step, and is quicker than `find` when the byte is near.
   */
  scan(first: number, second: number, start: number, end: number): number {
    const { view, bytes } = this;
    const firsts = Math.imul(first, ONES);
    const seconds = Math.imul(second, ONES);
    // `| 0` keeps the loop in integers, whatever kinds of number V8 has seen here.
    const limit = end | 0;
    let at = start | 0;
    for (; at < limit - 3; at = (at + 4) | 0) {
      const word = view.getInt32(at, true);
      const found = zeroBytes(word ^ firsts) | zeroBytes(word ^ seconds);
      if (found !== 0) return (at + ((31 - Math.clz32(found & ((0 - found) | 0))) >> 3)) | 0;
    }
    while (at < limit && bytes[at] !== first && bytes[at] !== second) at++;
    return at;
  }

  has(ascii: string, at: number): boolean {
    for (let index = 0; index < ascii.length; index++) {
      if (this.bytes[at + index] !== ascii.charCodeAt(index)) return false;
    }
    return true;
  }
}

/** A text's bytes in UTF-8, for copying four at a time. */
export function encode(text: string): DataView {
  const bytes = Buffer.from(text);
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}

/** Bytes of a block, from `start` up to, and not including, `end`. */
export interface Span {
  start: number;
  end: number;
}
