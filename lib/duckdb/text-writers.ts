// The writers of the columns that DuckDB gets as text.
import { Buffer } from 'node:buffer';
import { VARCHAR } from '@duckdb/node-api';
import { Cells, type Cursor } from './cells.js';
import type { ColumnWriter } from './column-writers.js';
import type { ColumnBytes } from './spool.js';
import { INLINE_BYTES, TEXT_BYTES } from './text-slots.js';

/** Longer texts are encoded at once, since a batch of them could outgrow a string. */
const LONGEST_WAITING = 512;

/** A batch's texts lie one after another in one buffer, and each cell is a slot that says where. */
export class TextWriter implements ColumnWriter {
  readonly type = VARCHAR;
  readonly cells: Cells;
  private texts = Buffer.alloc(0);
  private textsView = new DataView(this.texts.buffer);
  private used = 0;
  /** Texts that are still to be encoded, and their rows. */
  private waiting: string[] = [];
  private waitingRows: number[] = [];

  constructor(cursor: Cursor) {
    this.cells = new Cells(cursor, TEXT_BYTES);
  }

  set(value: string | null): void {
    if (value === null) return;
    const row = this.cells.fill();
    if (value.length <= LONGEST_WAITING) {
      this.waiting.push(value);
      this.waitingRows.push(row);
      return;
    }
    this.makeRoom(value.length * 3);
    const length = this.texts.write(value, this.used);
    this.fillSlot(row, this.used, length);
    this.used += length;
  }

  /** Lets a text column stand in for a column of labels. */
  setOf(_owner: number, value: string | null): void {
    this.set(value);
  }

  /** Sets the text of `head` and then a part of `tail`, without making a string of either. Both must be valid UTF-8. */
  setJoined(head: DataView, tail: DataView, start: number, end: number): void {
    const length = head.byteLength + end - start;
    this.makeRoom(length);
    this.copy(head, 0, head.byteLength, this.used);
    this.copy(tail, start, end, this.used + head.byteLength);
    this.fillSlot(this.cells.fill(), this.used, length);
    this.used += length;
  }

  take(): ColumnBytes {
    if (this.waiting.length > 0) this.encodeWaiting();
    const texts = this.texts.subarray(0, this.used);
    this.used = 0;
    return { ...this.cells.take(), texts };
  }

  private makeRoom(bytes: number): void {
    const needed = this.used + bytes + TEXT_BYTES;
    if (needed <= this.texts.length) return;
    this.texts = Buffer.concat([this.texts], Math.max(needed, this.texts.length * 2));
    this.textsView = new DataView(this.texts.buffer, this.texts.byteOffset, this.texts.length);
  }

  /** Encodes all the waiting texts in one call into Node, as a call costs more than encoding a short text. */
  private encodeWaiting(): void {
    const { waiting, waitingRows } = this;
    // The spaces keep half a character at the end of one text from joining half a character at the start of the next.
    const all = waiting.join(' ');
    this.makeRoom(all.length * 3);
    let start = this.used;
    this.used += this.texts.write(all, start);
    const ascii = this.used - start === all.length;
    for (let index = 0; index < waiting.length; index++) {
      const text = waiting[index] ?? '';
      const length = ascii ? text.length : Buffer.byteLength(text);
      this.fillSlot(waitingRows[index] ?? 0, start, length);
      start += length + 1;
    }
    this.waiting = [];
    this.waitingRows = [];
  }

  private copy(source: DataView, start: number, end: number, to: number): void {
    const { textsView } = this;
    const shift = to - start;
    let at = start;
    for (; at + 4 <= end; at += 4) textsView.setInt32(at + shift, source.getInt32(at, true), true);
    for (; at < end; at++) textsView.setUint8(at + shift, source.getUint8(at));
  }

  /**
   * A short text's slot holds the text, and then zeros. A long one's holds its place among the texts, which
   * `loadTexts` later turns into an address.
   */
  private fillSlot(row: number, start: number, length: number): void {
    const { textsView } = this;
    const { words } = this.cells;
    const slot = row * 4;
    words[slot] = length;
    if (length > INLINE_BYTES) {
      words[slot + 1] = textsView.getInt32(start, true);
      words[slot + 2] = start;
      return;
    }
    for (let word = 0; word < 3; word++) {
      const left = length - word * 4;
      const mask = left >= 4 ? -1 : left <= 0 ? 0 : (1 << (left * 8)) - 1;
      words[slot + 1 + word] = textsView.getInt32(start + word * 4, true) & mask;
    }
  }
}

/** The base of the columns whose values travel as text, and are converted in SQL. */
abstract class ConvertedWriter implements ColumnWriter {
  readonly type = VARCHAR;
  readonly cells: Cells;
  protected readonly text: TextWriter;

  constructor(cursor: Cursor) {
    this.text = new TextWriter(cursor);
    this.cells = this.text.cells;
  }

  take(): ColumnBytes {
    return this.text.take();
  }

  abstract convert(name: string): string;
}

/** A list of texts. None may be empty or hold a line break: a log's line does not, and the decoders drop it. */
export class ListWriter extends ConvertedWriter {
  set(values: readonly string[] | null): void {
    if (values !== null) this.text.set(values.join('\n'));
  }

  convert(name: string): string {
    return `CASE WHEN ${name} = '' THEN [] ELSE string_split(${name}, chr(10)) END`;
  }
}

export class DoubleWriter extends ConvertedWriter {
  set(value: number | null): void {
    if (value !== null) this.text.set(String(value));
  }

  convert(name: string): string {
    return `CAST(${name} AS DOUBLE)`;
  }
}
