import { LineSplitter } from '../lines.js';
import { isFieldsLine } from './readers.js';

/** A W3C log names its fields again when they change, so each chunk needs the last `#Fields` line before it. */
export class FieldsInForce {
  private readonly splitter = new LineSplitter({
    line: (block, start, end) => {
      if (block.has('#', start) && isFieldsLine(block.text(start, end))) this.line = block.text(start, end);
    },
    overlong() {},
  });

  constructor(public line: string) {}

  /** Passes a chunk's bytes on, and notes its `#Fields` lines. */
  async *watching(bytes: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
    for await (const part of bytes) {
      this.splitter.push(part);
      yield part;
    }
  }
}
