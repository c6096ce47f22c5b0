import { Buffer } from 'node:buffer';

/** Lists travel as one text, with this between the values. No value holds it: a line does not, and decoders drop it. */
export const LIST_SEPARATOR = '\n';

const SEPARATOR = LIST_SEPARATOR.charCodeAt(0);
const FIRST_BYTES = 256;
const NOTHING = Buffer.alloc(0);

/**
 * The item ids that a session gathers, with repeats. They are kept as bytes, since the garbage collector would copy
 * strings again and again while the session is open, and would keep the URLs that they were cut from.
 */
export class ItemList {
  private bytes = NOTHING;
  /** Where each id starts, and last where the next one will. */
  private readonly starts = [0];

  /** Returns the id's number. */
  add(id: string): number {
    const { starts } = this;
    const start = starts[starts.length - 1] ?? 0;
    const room = start + id.length * 3;
    if (room > this.bytes.length) this.grow(Math.max(room, FIRST_BYTES) * 2);
    return starts.push(start + this.bytes.write(id, start)) - 2;
  }

  at(number: number): string {
    return this.bytes.toString('utf8', this.starts[number], this.starts[number + 1]);
  }

  /** Each id once, in the order of their bytes, with `LIST_SEPARATOR` between them. Null if there is none. */
  joined(): DataView | null {
    const { bytes, starts } = this;
    const order: number[] = [];
    for (let number = 0; number < starts.length - 1; number++) order.push(number);
    if (order.length === 0) return null;
    order.sort((a, b) => this.compare(a, b));
    const out = Buffer.allocUnsafe((starts[order.length] ?? 0) + order.length);
    let used = 0;
    let previous = -1;
    for (const number of order) {
      if (previous >= 0 && this.compare(previous, number) === 0) continue;
      for (let at = starts[number] ?? 0, end = starts[number + 1] ?? 0; at < end; at++) out[used++] = bytes[at] ?? 0;
      out[used++] = SEPARATOR;
      previous = number;
    }
    return new DataView(out.buffer, out.byteOffset, used - 1);
  }

  private grow(length: number): void {
    const bytes = Buffer.allocUnsafe(length);
    bytes.set(this.bytes);
    this.bytes = bytes;
  }

  /** `Buffer.compare` is a call into Node, which takes longer than most ids take to differ. */
  private compare(a: number, b: number): number {
    const { bytes, starts } = this;
    const startA = starts[a] ?? 0;
    const startB = starts[b] ?? 0;
    const lengthA = (starts[a + 1] ?? 0) - startA;
    const lengthB = (starts[b + 1] ?? 0) - startB;
    for (let at = 0; at < lengthA && at < lengthB; at++) {
      const difference = (bytes[startA + at] ?? 0) - (bytes[startB + at] ?? 0);
      if (difference !== 0) return difference;
    }
    return lengthA - lengthB;
  }
}
