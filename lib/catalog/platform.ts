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
  #rule: Rule | undefined;

  constructor(
    private readonly data: RuleData,
    private readonly engine: RegexEngine,
  ) {
    this.prefilter = prefilterFor(data.path ?? '');
  }

  get rule(): Rule {
    this.#rule ??= new Rule(this.data, this.engine);
    return this.#rule;
  }

  /** Asked once per host, so that `Rule.match` need not. Only a rule that names a host is compiled for this. */
  matchHost(host: string): Match | null {
    const pattern = this.data.host !== undefined && this.rule.host;
    return pattern ? pattern.matcher.exec(host) : NO_GROUPS;
  }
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
    const all = this.#rules.flatMap((lazy) => {
      const ofHost = lazy.matchHost(host);
      return ofHost ? [{ prefilter: lazy.prefilter, lazy, ofHost }] : [];
    });
    return (target) => {
      const { path, letterPairs } = target;
      const subDatabase = this.#subDatabaseOf?.(target) ?? null;
      if (path !== null) {
        for (const { prefilter, lazy, ofHost } of all) {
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
