import type { IdsData, Rewrite } from './data.js';
import { doiOf } from './doi.js';
import { compilePattern, compileTemplate, type Pattern, type RegexEngine, type Template } from './pattern.js';

const MAX_ID_LENGTH = 256;
const CONTROL = /\p{Cc}/u;
const WRONG_CASE = { lower: 'A-Z', upper: 'a-z' } as const;

// Scrubbed values would all count as one item.
const isId = (text: string): boolean => text.length <= MAX_ID_LENGTH && text !== 'REDACTED';

const escaped = (character: string): string => `\\u{${character.codePointAt(0)?.toString(16)}}`;

/** Rewrites an id by the first pattern that matches it. */
class Rewrites {
  readonly #compiled: readonly { readonly pattern: Pattern; readonly fill: Template | undefined }[];

  constructor(rewrites: readonly Rewrite[], engine: RegexEngine) {
    this.#compiled = rewrites.map(({ from, to }) => {
      const pattern = compilePattern(from, engine);
      return { pattern, fill: compileTemplate(to, [pattern]) };
    });
  }

  apply(id: string): string | undefined {
    for (const { pattern, fill } of this.#compiled) {
      const match = pattern.matcher.exec(id);
      if (match) return fill?.([match]);
    }
    return undefined;
  }
}

/** Brings the spellings of a platform's item ids to one. */
export class Ids {
  readonly #dropped: RegExp | undefined;
  readonly #case: IdsData['case'];
  /** Finds a character that `#tidy` might change or refuse. Most ids have none. */
  readonly #untidy: RegExp;
  readonly #rewrites: Rewrites;
  readonly #dois: Rewrites;

  constructor(data: IdsData, engine: RegexEngine) {
    this.#case = data.case;
    const dropped = [...(data.drop ?? '')].map(escaped).join('');
    this.#dropped = dropped === '' ? undefined : new RegExp(`[${dropped}]`, 'gu');
    this.#untidy = new RegExp(`[^!-~]|[${dropped}${data.case ? WRONG_CASE[data.case] : ''}]`, 'u');
    this.#rewrites = new Rewrites(data.rewrite ?? [], engine);
    this.#dois = new Rewrites(data.dois ?? [], engine);
  }

  readonly normalise = (raw: string): string | null => {
    const id = this.#untidy.test(raw) ? this.#tidy(raw.trim()) : isId(raw) ? raw : null;
    return id === null ? null : (this.#rewrites.apply(id) ?? id) || null;
  };

  #tidy(raw: string): string | null {
    if (!isId(raw) || CONTROL.test(raw)) return null;
    const id = this.#dropped ? raw.replace(this.#dropped, '') : raw;
    return this.#case === undefined ? id : this.#case === 'lower' ? id.toLowerCase() : id.toUpperCase();
  }

  /** The DOI that follows from a normalised id, on platforms where one does. */
  doiOf(id: string): string | null {
    const doi = this.#dois.apply(id);
    return doi === undefined ? null : doiOf(doi);
  }
}
