import { appendFileSync, closeSync, mkdirSync, openSync, readSync, statSync, truncateSync } from 'node:fs';
import { dirname } from 'node:path';
import { UsageError } from '../base/errors.js';
import type { Step } from './crawl-state.js';
import { type Item, itemJson } from './fields.js';

const NEWLINE = 0x0a;

const sizeOf = (path: string): number => statSync(path, { throwIfNoEntry: false })?.size ?? 0;

/**
 * Reads each finished line of a file as JSON, with the offset after it. It stops at the first line that was only partly
 * written.
 */
function* jsonLines(path: string): Generator<[value: object, end: number]> {
  const file = openSync(path, 'r');
  try {
    const block = Buffer.alloc(1 << 16);
    let rest = Buffer.alloc(0);
    let offset = 0;
    for (let length = readSync(file, block); length > 0; length = readSync(file, block)) {
      rest = Buffer.concat([rest, block.subarray(0, length)]);
      for (let end = rest.indexOf(NEWLINE); end >= 0; end = rest.indexOf(NEWLINE)) {
        offset += end + 1;
        yield [JSON.parse(rest.toString('utf8', 0, end)), offset];
        rest = rest.subarray(end + 1);
      }
    }
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
  } finally {
    closeSync(file);
  }
}

function endsLine(path: string, offset: number): boolean {
  const file = openSync(path, 'r');
  const byte = Buffer.alloc(1);
  readSync(file, byte, 0, 1, offset - 1);
  closeSync(file);
  return byte[0] === NEWLINE;
}

/**
 * Writes the items, and beside them a line for each step with the length that the items then had. An item is written
 * before its step, so cutting both files back to the last whole step leaves no item lost and none doubled.
 */
export class Journal {
  readonly path: string;
  readonly #out: string;
  readonly #header: string;
  #files: { readonly items: number; readonly steps: number } | undefined;
  #itemBytes = 0;
  #stepBytes = 0;
  #unwritten = '';

  /** `settings` stands for all that decides what an item's line holds. */
  constructor(out: string, settings: string) {
    this.path = `${out}.journal`;
    this.#out = out;
    this.#header = JSON.stringify({ journal: 1, settings });
  }

  /**
   * Reads back the steps of the earlier run whose items were written in full. Writing then goes on after the last of
   * them.
   */
  *earlierSteps(): Generator<Step> {
    if (sizeOf(this.path) === 0) return;
    const written = sizeOf(this.#out);
    for (const [value, end] of jsonLines(this.path)) {
      if (this.#stepBytes > 0) {
        const step = value as Step & { readonly itemBytes: number };
        if (step.itemBytes > written) break;
        this.#itemBytes = step.itemBytes;
        yield step;
      } else if (JSON.stringify(value) !== this.#header) {
        throw new UsageError(
          `--resume: ${this.#out} was begun with another start, pages, fields, charset or stopWords. ` +
            'Restore them, or leave out --resume to start afresh.',
        );
      }
      this.#stepBytes = end;
    }
    if (this.#itemBytes > 0 && !endsLine(this.#out, this.#itemBytes)) {
      throw new UsageError(`--resume: ${this.#out} was edited after its harvest. Leave out --resume to start afresh.`);
    }
    if (this.#itemBytes > 0) this.#files = this.#open();
  }

  /**
   * Records a step and its item. No file is touched until a page has loaded, so a site that is down does not wipe out
   * an earlier harvest.
   */
  write(step: Step, item: Item | undefined): void {
    if (step.kind === 'page') this.#files ??= this.#open();
    if (item && this.#files) {
      const line = Buffer.from(`${itemJson(item)}\n`);
      appendFileSync(this.#files.items, line);
      this.#itemBytes += line.length;
    }
    this.#unwritten += `${JSON.stringify({ ...step, itemBytes: this.#itemBytes })}\n`;
    if (!this.#files) return;
    appendFileSync(this.#files.steps, this.#unwritten);
    this.#unwritten = '';
  }

  close(): void {
    for (const file of Object.values(this.#files ?? {})) closeSync(file);
  }

  #open(): { items: number; steps: number } {
    mkdirSync(dirname(this.#out), { recursive: true });
    const files = { items: openSync(this.#out, 'a'), steps: openSync(this.path, 'a') };
    // The journal is cut first, so that it never vouches for items that are gone.
    truncateSync(this.path, this.#stepBytes);
    truncateSync(this.#out, this.#itemBytes);
    if (this.#stepBytes === 0) appendFileSync(files.steps, `${this.#header}\n`);
    return files;
  }
}
