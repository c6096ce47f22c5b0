import { type Document, isMap, isNode, isScalar, LineCounter, parseDocument, visit } from 'yaml';
import type * as z from 'zod';
import { UsageError } from '../base/errors.js';

export type KeyPath = readonly PropertyKey[];

/** A YAML file that can say on which line each of its values stands. */
export class YamlFile {
  readonly #name: string;
  readonly #lines = new LineCounter();
  readonly #document: Document;

  constructor(name: string, text: string) {
    this.#name = name;
    this.#document = parseDocument(text.replace(/\r\n?/g, '\n'), { lineCounter: this.#lines, prettyErrors: false });
    const [error] = this.#document.errors;
    if (error) throw new UsageError(`${this.#place(error.pos[0])}: ${error.message}.`);
    visit(this.#document, {
      Alias: (_, alias) => {
        if (alias.resolve(this.#document)) return;
        throw new UsageError(`${this.#place(alias.range?.[0] ?? 0)}: put *${alias.source} in quotes.`);
      },
    });
  }

  has(key: string): boolean {
    return isMap(this.#document.contents) && this.#document.has(key);
  }

  /** `file:line` of the value at `path`, or of the nearest one around it. */
  at(path: KeyPath): string {
    if (path.length === 0) return this.#place(this.#document.contents?.range?.[0] ?? 0);
    const around = path.slice(0, -1);
    const parent = this.#document.getIn(around, true);
    const node = isMap(parent)
      ? parent.items.find(({ key }) => isScalar(key) && key.value === path.at(-1))?.key
      : this.#document.getIn(path, true);
    return isNode(node) && node.range ? this.#place(node.range[0]) : this.at(around);
  }

  /** The contents, or a `UsageError` that lists each fault with its line. */
  read<Schema extends z.ZodType>(schema: Schema): z.output<Schema> {
    const result = schema.safeParse(this.#document.toJS());
    if (result.success) return result.data;
    const faults = result.error.issues.map((issue) => {
      const path = issue.code === 'unrecognized_keys' ? [...issue.path, ...issue.keys.slice(0, 1)] : issue.path;
      return `${this.at(path)}: ${path.length > 0 ? `${path.join('.')}: ` : ''}${issue.message}.`;
    });
    throw new UsageError(faults.join('\n'));
  }

  #place(offset: number): string {
    return `${this.#name}:${this.#lines.linePos(offset).line}`;
  }
}
