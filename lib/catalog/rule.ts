import { formDecode } from '../text/decode.js';
import { parameterOf } from '../text/query.js';
import { plainTextOf } from '../text/search-text.js';
import type { Action, RuleData, Sources } from './data.js';
import { doiOf } from './doi.js';
import { mayMatch, prefilterFor } from './path-prefilter.js';
import {
  compilePattern,
  compileTemplate,
  isTemplate,
  MAX_MATCHED_LENGTH,
  type Match,
  NO_GROUPS,
  type Pattern,
  type RegexEngine,
} from './pattern.js';
import { type SessionKeys, sessionKeysOf, type TitleProperty } from './tags.js';
import type { Target } from './target.js';

/** The matches of a rule's host, its path, and each of its conditions on the query. */
export type Matches = readonly Match[];

type Source = (matches: Matches, query: string) => string | undefined;

function parameterSource(name: string): Source {
  return (_, query) => {
    const raw = parameterOf(query, name);
    return raw && formDecode(raw);
  };
}

/** Reads a value from the first of its sources that has one. */
class ValueReader {
  readonly #sources: readonly Source[];

  constructor(sources: Sources, patterns: readonly (Pattern | undefined)[]) {
    this.#sources = sources.flatMap((source) =>
      isTemplate(source) ? (compileTemplate(source, patterns) ?? []) : parameterSource(source),
    );
  }

  get isEmpty(): boolean {
    return this.#sources.length === 0;
  }

  read(matches: Matches, query: string, clean: (value: string) => string | null): string | null {
    for (const source of this.#sources) {
      const value = source(matches, query);
      const cleaned = value ? clean(value) : null;
      if (cleaned !== null) return cleaned;
    }
    return null;
  }
}

/** A pattern for one parameter, or else for the whole query. */
interface Condition {
  readonly name: string | undefined;
  readonly pattern: Pattern;
}

let last = { raw: '', decoded: '' };

/** Several rules in a row test the same query, so the last one is remembered. */
function decoded(raw: string): string {
  if (raw !== last.raw) last = { raw, decoded: formDecode(raw.slice(0, MAX_MATCHED_LENGTH)) };
  return last.decoded;
}

const boundedDoi = (value: string): string | null => doiOf(value.slice(0, MAX_MATCHED_LENGTH));

// A rule's free segment, meant for a journal's code or a search's words, must not take in a page's background calls.
const background = /^\/ajax\/|^\/ads\/|^\/recommendations\/|^\/analytics\/|\/(?:suggest|autocomplete|typeahead)\/?$/;
const backgroundPrefilter = prefilterFor(background.source);

/** One rule, ready to run. */
export class Rule {
  readonly name: string;
  readonly action: Action | null;
  readonly inSession: SessionKeys;
  readonly isFurtherPage: boolean;
  /** Whether the DOI stands in when the URL has no other id. A rule that lists its `item` sources says it all. */
  readonly itemFromDoi: boolean;
  readonly host: Pattern | undefined;
  /** Whether it says where an ISSN, an ISBN or a title's key is. */
  readonly givesTitle: boolean;
  readonly #text: ValueReader;
  readonly #textParameters: readonly string[];
  readonly #doi: ValueReader;
  readonly #item: ValueReader;
  readonly #titles: Readonly<Record<TitleProperty, ValueReader>>;
  readonly #secure: boolean | undefined;
  readonly #path: Pattern | undefined;
  readonly #conditions: readonly Condition[];
  readonly #pathSource: string;

  constructor(data: RuleData, engine: RegexEngine) {
    const { host, path, query = {} } = data;
    this.name = data.at;
    this.action = data.action === 'none' ? null : data.action;
    this.inSession = sessionKeysOf(data);
    this.isFurtherPage = data.furtherPage ?? false;
    this.#textParameters = data.text?.filter((source) => !isTemplate(source)) ?? [];
    this.itemFromDoi = data.item === undefined;
    this.#secure = data.scheme && data.scheme === 'https';
    this.host = host === undefined ? undefined : compilePattern(host, engine);
    this.#path = path === undefined ? undefined : compilePattern(path, engine);
    this.#pathSource = path ?? '';
    const conditions = typeof query === 'string' ? [[undefined, query] as const] : Object.entries(query);
    this.#conditions = conditions.map(([name, source]) => ({ name, pattern: compilePattern(source, engine) }));
    const patterns = [this.host, this.#path, ...this.#conditions.map(({ pattern }) => pattern)];
    this.#text = new ValueReader(data.text ?? ['{text}'], patterns);
    this.#doi = new ValueReader(data.doi ?? ['{doi}'], patterns);
    this.#item = new ValueReader(data.item ?? ['{item}'], patterns);
    this.#titles = {
      issn: new ValueReader(data.issn ?? ['{issn}'], patterns),
      isbn: new ValueReader(data.isbn ?? ['{isbn}'], patterns),
      titleKey: new ValueReader(data.title_key ?? ['{title_key}'], patterns),
    };
    this.givesTitle = Object.values(this.#titles).some(({ isEmpty }) => !isEmpty);
  }

  match(path: string, { secure, query, letterPairs }: Target, ofHost: Match): Matches | null {
    if (query === '' && this.#conditions[0]?.name !== undefined) return null;
    const ofPath = this.#path ? this.#path.matcher.exec(path) : NO_GROUPS;
    if (ofPath === null || (this.#secure !== undefined && this.#secure !== secure)) return null;
    const call = this.action && mayMatch(letterPairs, backgroundPrefilter) && background.exec(path);
    if (call && !this.#pathSource.includes(call[0].replaceAll('/', ''))) return null;
    const matches = [ofHost, ofPath];
    for (const { name, pattern } of this.#conditions) {
      const raw = name === undefined ? query : parameterOf(query, name);
      const match = raw === undefined ? null : pattern.matcher.exec(decoded(raw));
      if (match === null) return null;
      matches.push(match);
    }
    return matches;
  }

  text(matches: Matches, query: string): string | null {
    return this.#text.read(matches, query, plainTextOf);
  }

  /**
   * Whether a search without a text is a form that is empty: it has the text's parameter with nothing in it, or has
   * no query at all. A number in the path may stand for a search that was made before, so that is no form.
   */
  isEmptyForm(path: string, query: string): boolean {
    if (query === '') return this.#textParameters.length > 0 && !/\d/.test(path);
    return this.#textParameters.some((name) => parameterOf(query, name) !== undefined);
  }

  doi(matches: Matches, query: string): string | null {
    return this.#doi.read(matches, query, boundedDoi);
  }

  item(matches: Matches, query: string, normalise: (id: string) => string | null): string | null {
    return this.#item.read(matches, query, normalise);
  }

  title(
    property: TitleProperty,
    matches: Matches,
    query: string,
    clean: (text: string) => string | null,
  ): string | null {
    return this.#titles[property].read(matches, query, clean);
  }
}
