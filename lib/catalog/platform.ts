import type { RuleData, SchemeData } from './data.js';
import { doiEnding } from './doi.js';
import { Ids } from './ids.js';
import { mayMatch, type Prefilter, prefilterFor } from './path-prefilter.js';
import { type Match, NO_GROUPS, nativeEngine, type RegexEngine } from './pattern.js';
import { type Matches, Rule } from './rule.js';
import { compileSubDatabases } from './sub-databases.js';
import { type Tags, withoutAction } from './tags.js';
import type { Target } from './target.js';

/** What one entry says about a platform's URLs, with the engine that its patterns may run in. */
export interface Scheme extends SchemeData {
  readonly engine: RegexEngine;
}

/** A rule that is compiled when a path first passes its prefilter. In most logs, few ever are. */
class LazyRule {
  readonly prefilter: Prefilter;
  /** The one candidate that serves all hosts, for a rule that names none. */
  readonly anywhere: Candidate | undefined;
  #rule: Rule | undefined;

  constructor(
    private readonly data: RuleData,
    private readonly engine: RegexEngine,
  ) {
    this.prefilter = prefilterFor(data.path ?? '');
    this.anywhere = data.host === undefined ? { prefilter: this.prefilter, lazy: this, ofHost: NO_GROUPS } : undefined;
  }

  get rule(): Rule {
    this.#rule ??= new Rule(this.data, this.engine);
    return this.#rule;
  }

  /** Asked once per host, so that `Rule.match` need not. Only a rule that names a host is compiled for this. */
  candidateOn(host: string): Candidate | undefined {
    if (this.anywhere) return this.anywhere;
    const pattern = this.rule.host;
    const ofHost = pattern ? pattern.matcher.exec(host) : NO_GROUPS;
    return ofHost ? { prefilter: this.prefilter, lazy: this, ofHost } : undefined;
  }
}

/** A rule that can match on a host, with what its host pattern matched there. */
interface Candidate {
  readonly prefilter: Prefilter;
  readonly lazy: LazyRule;
  readonly ofHost: Match;
}

const known = new WeakMap<RuleData, LazyRule>();

/** The rules of a family, and the generic ones, are compiled once for all the platforms that share them. */
function ruleOf(data: RuleData, engine: RegexEngine): LazyRule {
  const rule = known.get(data) ?? new LazyRule(data, engine);
  known.set(data, rule);
  return rule;
}

/** One database's rules, compiled. */
export class Platform {
  readonly #bare: Tags;
  readonly #ids: Ids;
  readonly #rules: readonly LazyRule[];
  readonly #subDatabaseOf: ((target: Target) => string | null) | undefined;
  /** The tagger of all the hosts that no rule names. A log can have very many of those. */
  #ordinaryTagger: ((target: Target) => Tags) | undefined;

  /** `schemes` are the database's own and then its families', in order of precedence. */
  constructor(name: string | null, schemes: readonly Scheme[]) {
    this.#bare = withoutAction(name, null);
    const withIds = schemes.find(({ ids }) => ids);
    this.#ids = withIds?.ids ? new Ids(withIds.ids, withIds.engine) : new Ids({}, nativeEngine);
    this.#rules = schemes.flatMap(({ rules = [], engine }) => rules.map((rule) => ruleOf(rule, engine)));
    const withCodes = schemes.find(({ subDatabases }) => subDatabases?.from);
    const names = schemes.toReversed().flatMap(({ subDatabases }) => Object.entries(subDatabases?.names ?? {}));
    this.#subDatabaseOf = withCodes && compileSubDatabases(withCodes.subDatabases?.from ?? [], names, withCodes.engine);
  }

  /** A tagger for one host, which tries only the rules that can match there. */
  on(host: string): (target: Target) => Tags {
    const candidates = this.#rules.map((lazy) => lazy.candidateOn(host)).filter((each) => each !== undefined);
    if (candidates.some(({ lazy }) => !lazy.anywhere)) return this.#tagger(candidates);
    this.#ordinaryTagger ??= this.#tagger(candidates);
    return this.#ordinaryTagger;
  }

  #tagger(candidates: readonly Candidate[]): (target: Target) => Tags {
    return (target) => {
      const { path, letterPairs } = target;
      const subDatabase = this.#subDatabaseOf?.(target) ?? null;
      if (path !== null) {
        for (const { prefilter, lazy, ofHost } of candidates) {
          if (!mayMatch(letterPairs, prefilter)) continue;
          const { rule } = lazy;
          const matches = rule.match(path, target, ofHost);
          if (matches) return this.#tags(rule, matches, path, target.query, subDatabase);
        }
      }
      return subDatabase === null ? this.#bare : withoutAction(this.#bare.database, subDatabase);
    };
  }

  #tags(rule: Rule, matches: Matches, path: string, query: string, subDatabase: string | null): Tags {
    const { normalise } = this.#ids;
    const doi = rule.doi(matches, query);
    const itemId = rule.item(matches, query, normalise) ?? (doi !== null && rule.itemFromDoi ? normalise(doi) : null);
    return {
      database: this.#bare.database,
      subDatabase,
      action: rule.action,
      searchText: rule.text(matches, query),
      itemId,
      doi: doi ?? (itemId === null ? null : this.#ids.doiOf(itemId)) ?? (rule.action && doiEnding(path)),
      rule: rule.name,
      redirect: rule.redirect,
    };
  }
}
