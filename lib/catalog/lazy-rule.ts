import type { RuleData } from './data.js';
import { type Prefilter, prefilterFor } from './path-prefilter.js';
import { type Match, NO_GROUPS, type RegexEngine } from './pattern.js';
import { Rule } from './rule.js';

/** A rule that is compiled when a path first passes its prefilter. In most logs, few ever are. */
export class LazyRule {
  readonly prefilter: Prefilter;
  /** The one candidate that serves all hosts, for a rule that names none. */
  readonly anywhere: Candidate | undefined;
  readonly reads: RuleData['reads'];
  #rule: Rule | undefined;

  constructor(
    private readonly data: RuleData,
    private readonly engine: RegexEngine,
  ) {
    this.reads = data.reads;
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
export interface Candidate {
  readonly prefilter: Prefilter;
  readonly lazy: LazyRule;
  readonly ofHost: Match;
}

const known = new WeakMap<RuleData, LazyRule>();

/** The rules of a family, and the generic ones, are compiled once for all the platforms that share them. */
export function ruleOf(data: RuleData, engine: RegexEngine): LazyRule {
  const rule = known.get(data) ?? new LazyRule(data, engine);
  known.set(data, rule);
  return rule;
}
