import type { RuleData, SchemeData } from './data.js';
import { doiEnding } from './doi.js';
import { Ids } from './ids.js';
import { type Candidate, type LazyRule, ruleOf } from './lazy-rule.js';
import { mayMatch } from './path-prefilter.js';
import { nativeEngine, type RegexEngine } from './pattern.js';
import type { Matches, Rule } from './rule.js';
import { compileSubDatabases } from './sub-databases.js';
import { type Tags, withoutAction } from './tags.js';
import type { Target } from './target.js';
import { Titles } from './titles.js';

/** What one entry says about a platform's URLs, with the engine that its patterns may run in. */
export interface Scheme extends SchemeData {
  readonly engine: RegexEngine;
}

/** The first scheme that says so either way decides. */
export function isIndex(schemes: readonly Scheme[]): boolean {
  return schemes.find(({ index }) => index !== undefined)?.index ?? false;
}

/** A platform's lists of rules. */
type RuleLists<Each> = Readonly<Record<'actions' | 'furtherPages' | 'discovery' | 'titles', readonly Each[]>>;

function matchesAny(candidates: readonly Candidate[], target: Target): boolean {
  const { path, letterPairs } = target;
  return (
    path !== null &&
    candidates.some(
      ({ prefilter, lazy, ofHost }) =>
        mayMatch(letterPairs, prefilter) && lazy.rule.match(path, target, ofHost) !== null,
    )
  );
}

/** One database's rules, compiled. */
export class Platform {
  readonly #bare: Tags;
  readonly #ids: Ids;
  readonly #titles: Titles;
  readonly #isIndex: boolean;
  readonly #rules: RuleLists<LazyRule>;
  readonly #subDatabaseOf: ((target: Target) => string | null) | undefined;
  /** The tagger of all the hosts that no rule names. A log can have very many of those. */
  #ordinaryTagger: ((target: Target) => Tags) | undefined;

  /** `schemes` are the database's own and then its families', in order of precedence. */
  constructor(name: string | null, schemes: readonly Scheme[]) {
    const infers = schemes.find(({ subDatabases }) => subDatabases?.infer !== undefined)?.subDatabases?.infer;
    this.#bare = withoutAction(name, null, infers ? 'inferred' : null);
    this.#isIndex = isIndex(schemes);
    const withIds = schemes.find(({ ids }) => ids);
    this.#ids = withIds?.ids ? new Ids(withIds.ids, withIds.engine) : new Ids({}, nativeEngine);
    const compiled = (listOf: (scheme: Scheme) => readonly RuleData[] | undefined): LazyRule[] =>
      schemes.flatMap((scheme) => listOf(scheme)?.map((rule) => ruleOf(rule, scheme.engine)) ?? []);
    this.#rules = {
      actions: compiled(({ rules }) => rules),
      furtherPages: compiled(({ furtherPages }) => furtherPages),
      discovery: infers ? compiled(({ subDatabases }) => subDatabases?.discovery) : [],
      titles: compiled(({ titles }) => titles?.from),
    };
    this.#titles = new Titles(schemes.toReversed().flatMap(({ titles }) => Object.entries(titles?.keys ?? {})));
    const withCodes = schemes.find(({ subDatabases }) => subDatabases?.from);
    const names = schemes.toReversed().flatMap(({ subDatabases }) => Object.entries(subDatabases?.names ?? {}));
    this.#subDatabaseOf = withCodes && compileSubDatabases(withCodes.subDatabases?.from ?? [], names, withCodes.engine);
  }

  /** A tagger for one host, which tries only the rules that can match there. */
  on(host: string): (target: Target) => Tags {
    const onHost = (rules: readonly LazyRule[]): Candidate[] => rules.flatMap((lazy) => lazy.candidateOn(host) ?? []);
    const { actions, furtherPages, discovery, titles } = this.#rules;
    const lists = {
      actions: onHost(actions),
      furtherPages: onHost(furtherPages),
      discovery: onHost(discovery),
      titles: onHost(titles),
    };
    if (Object.values(lists).some((list) => list.some(({ lazy }) => !lazy.anywhere))) return this.#tagger(lists);
    this.#ordinaryTagger ??= this.#tagger(lists);
    return this.#ordinaryTagger;
  }

  #tagger({ actions, furtherPages, discovery, titles }: RuleLists<Candidate>): (target: Target) => Tags {
    // Most requests match no rule, and so have neither an item nor a DOI to read.
    const titlesOfUrl = titles.filter(({ lazy }) => lazy.reads === undefined);
    const titlesWithoutDoi = titles.filter(({ lazy }) => lazy.reads !== 'doi');
    return (target) => {
      const { path, letterPairs } = target;
      const bare = this.#bareTags(target, discovery);
      if (path === null) return bare;
      for (const { prefilter, lazy, ofHost } of actions) {
        if (!mayMatch(letterPairs, prefilter)) continue;
        const { rule } = lazy;
        const matches = rule.match(path, target, ofHost);
        if (!matches) continue;
        const isFurtherPage = rule.action === 'search' && (rule.isFurtherPage || matchesAny(furtherPages, target));
        const tags = this.#tags(bare, rule, matches, path, target.query, isFurtherPage);
        const titled = rule.givesTitle ? this.#titles.fromRule(tags, rule, matches, target.query) : tags;
        if (rule.action === 'search') return titled;
        return this.#titles.fromSources(titled, tags.doi === null ? titlesWithoutDoi : titles, target);
      }
      return this.#titles.fromSources(bare, titlesOfUrl, target);
    };
  }

  /** What holds of a URL whether or not a rule gives it an action. */
  #bareTags(target: Target, discovery: readonly Candidate[]): Tags {
    const subDatabase = this.#subDatabaseOf?.(target) ?? null;
    const isDiscovery = discovery.length > 0 && matchesAny(discovery, target);
    if (subDatabase === null && !isDiscovery) return this.#bare;
    return withoutAction(this.#bare.database, subDatabase, isDiscovery ? 'discovery' : this.#bare.products);
  }

  #tags(bare: Tags, rule: Rule, matches: Matches, path: string, query: string, isFurtherPage: boolean): Tags {
    const { normalise } = this.#ids;
    const { action } = rule;
    const doi = rule.doi(matches, query);
    const itemId = rule.item(matches, query, normalise) ?? (doi !== null && rule.itemFromDoi ? normalise(doi) : null);
    const searchText = rule.text(matches, query);
    const isEmptyForm = action === 'search' && searchText === null && rule.isEmptyForm(path, query);
    return {
      database: bare.database,
      subDatabase: bare.subDatabase,
      action: this.#isIndex && (action === 'view' || action === 'download') ? 'landing' : action,
      searchText,
      itemId,
      doi: doi ?? (itemId === null ? null : this.#ids.doiOf(itemId)) ?? (action && doiEnding(path)),
      issn: null,
      isbn: null,
      titleKey: null,
      rule: rule.name,
      inSession: rule.inSession,
      searchKind: isFurtherPage ? 'furtherPage' : isEmptyForm ? 'emptyForm' : null,
      products: bare.products,
    };
  }
}
