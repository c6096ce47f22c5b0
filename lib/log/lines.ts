import { Block } from './block.js';

export const MAX_LINE_BYTES = 1024 * 1024;

const TAB = 9;
const NEWLINE = 10;
const RETURN = 13;
const SPACE = 32;
const BOM = '\xef\xbb\xbf';

// The size of a block of lines. It is small enough for V8 to keep each block's text in its young generation, where
// garbage is cheap.
const BLOCK_BYTES = 120 * 1024;

export interface LineSink {
  /**
   * Takes a line that is not blank, without the white space around it. `number` counts from 1, blank lines included.
   */
  line(block: Block, start: number, end: number, number: number): void;
  overlong(number: number): void;
}

/** Cuts a stream of bytes into lines, in bounded memory however long a line is. */
export class LineSplitter {
  /** The number of lines so far, blank ones included. */
  count = 0;
  private carried: Buffer[] = [];
  private carriedBytes = 0;

  constructor(private readonly sink: LineSink) {}

  push(bytes: Buffer): void {
    let at = 0;
    while (at < bytes.length) {
      const window = bytes.subarray(at, at + BLOCK_BYTES);
      const continues = this.carriedBytes > 0;
      const newline = continues ? window.indexOf(NEWLINE) : window.lastIndexOf(NEWLINE);
      if (newline < 0) this.carry(window);
      else if (!continues) this.emitAll(new Block(window.subarray(0, newline + 1)));
      else {
        this.carry(window.subarray(0, newline));
        this.emitCarried();
      }
      at += newline < 0 ? window.length : newline + 1;
    }
  }

  /** Passes on a last line that has no newline. */
  end(): void {
    if (this.carriedBytes > 0) this.emitCarried();
  }

  private emitAll(block: Block): void {
    const { latin1 } = block;
    for (let start = 0; start < latin1.length; ) {
      const end = latin1.indexOf('\n', start);
      this.emit(block, start, end);
      start = end + 1;
    }
  }

  private carry(bytes: Buffer): void {
    this.carriedBytes += bytes.length;
    if (this.carriedBytes <= MAX_LINE_BYTES + 1) this.carried.push(bytes);
  }

  private emitCarried(): void {
    const bytes = Buffer.concat(this.carried);
    const whole = bytes.length === this.carriedBytes;
    this.carried = [];
    this.carriedBytes = 0;
    if (whole && bytes.length - (bytes.at(-1) === RETURN ? 1 : 0) <= MAX_LINE_BYTES)
      this.emit(new Block(bytes), 0, bytes.length);
    else this.sink.overlong(++this.count);
  }

  private emit(block: Block, from: number, to: number): void {
    const { bytes } = block;
    let start = from;
    let end = to;
    // Skip white space, the NULs that rotation by truncation leaves, and the byte order mark of each file that was
    // joined.
    while (start < end) {
      if ((bytes[start] ?? 0) <= SPACE) start++;
      else if (block.has(BOM, start)) start += BOM.length;
      else break;
    }
    // A last tab stays, since it may stand before an empty field.
    while (end > start && (bytes[end - 1] ?? 0) <= SPACE && bytes[end - 1] !== TAB) end--;
    this.count++;
    if (end > start) this.sink.line(block, start, end, this.count);
  }
}
