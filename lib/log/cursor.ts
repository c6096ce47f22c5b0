import type { Span } from './block.js';
import { type Field, Shape } from './format.js';

const TAB = 9;

/** One field of a format, with its position in the current line and the state of the search for its end. */
export class Cursor implements Span {
  start = 0;
  end = 0;
  /** Where the field would start if no spaces before it were skipped. */
  from = 0;
  /** How many ends the search has tried for the field. */
  tries = 0;
  /** Whether the field has no other end to try, so that the search must go back to an earlier field. */
  exhausted = false;
  readonly shape: Shape;
  readonly after: Buffer;
  readonly delimiter: string;
  readonly closer: Buffer | undefined;
  /** Whether the field is free text or a request, which may hold any number of spaces. */
  readonly isLong: boolean;
  /** The byte that ends the field. A last field has no delimiter, so it stops at a tab, which it must not hold. */
  readonly stop: number;

  constructor(readonly field: Field) {
    this.shape = field.shape;
    this.after = Buffer.from(field.after);
    this.delimiter = this.after.toString('latin1', 0, 1);
    this.stop = this.after[0] ?? TAB;
    this.closer = field.closer === undefined ? undefined : Buffer.from(field.closer);
    this.isLong = field.shape === Shape.Text || field.shape === Shape.Request;
  }
}
