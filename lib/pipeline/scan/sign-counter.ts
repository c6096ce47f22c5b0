import { BUCKETS, FEW_VISITORS, MOST_VARIETY, type Signs, type Variety } from '../../lake/doubts/signs.js';
import type { LakeKey } from '../../lake/key.js';
import { Role } from '../../log/format.js';
import type { LineParser } from '../../log/line-parser.js';
import { SpanMemo } from '../../log/span-memo.js';
import type { Dropped } from './fragment-writer.js';
import type { Visitor } from './visitors.js';

/** Counts the different values of each visitor, for as long as the visitors are few. */
class VarietyCounter {
  /** In most logs this turns false within the first lines, and the rest cost nothing. */
  hasFewVisitors = true;
  private readonly byPseudonym = new Map<string, { readonly values: Set<string>; readonly buckets: Set<number> }>();
  private readonly byBucket = new Map<number, Set<number>>();

  constructor(private readonly bucketOf: (value: string) => number) {}

  add(pseudonym: string, value: string): void {
    const { values, buckets } = this.byPseudonym.get(pseudonym) ?? this.addVisitor(pseudonym);
    if (value === '' || buckets.size === MOST_VARIETY || values.has(value)) return;
    values.add(value);
    buckets.add(this.bucketOf(value));
  }

  get variety(): Variety {
    if (!this.hasFewVisitors) return null;
    return Object.fromEntries([...this.byBucket].map(([visitor, buckets]) => [visitor, [...buckets]]));
  }

  private addVisitor(pseudonym: string): { values: Set<string>; buckets: Set<number> } {
    const bucket = this.bucketOf(pseudonym);
    const seen = { values: new Set<string>(), buckets: this.byBucket.get(bucket) ?? new Set<number>() };
    this.byPseudonym.set(pseudonym, seen);
    this.byBucket.set(bucket, seen.buckets);
    this.hasFewVisitors = this.byBucket.size <= FEW_VISITORS;
    return seen;
  }
}

/** Gathers a chunk's `Signs` as its lines go by. */
export class SignCounter {
  private readonly counts = { assets: 0, bots: 0, unwanted: 0, served: 0, signedIn: 0, sessionsAsUsers: 0 };
  private readonly addresses: VarietyCounter;
  private readonly agents: VarietyCounter;
  private readonly agentTexts = new SpanMemo((agent) => agent);

  /** A value's bucket depends on the lineage, so that buckets cannot be followed from one log to another. */
  constructor(key: LakeKey, lineage: string) {
    const bucketOf = (value: string): number =>
      Number.parseInt(key.id('bucket', `${lineage} ${value}`).slice(0, 6), 16) % BUCKETS;
    this.addresses = new VarietyCounter(bucketOf);
    this.agents = new VarietyCounter(bucketOf);
  }

  dropped(outcome: Dropped): void {
    if (outcome === 'asset') this.counts.assets++;
    else if (outcome === 'bot') this.counts.bots++;
  }

  /** Counts a line that the feed's `exclude` names. */
  unwanted(): void {
    this.counts.unwanted++;
  }

  /** Counts the line that `parser` last read, which was kept and succeeded. */
  served(visitor: Visitor, parser: LineParser): void {
    const { counts, addresses, agents } = this;
    counts.served++;
    if (visitor.kind === 'address') {
      if (agents.hasFewVisitors) agents.add(visitor.pseudonym, parser.recall(Role.Agent, this.agentTexts));
      return;
    }
    counts.signedIn++;
    if (visitor.hasSessionAsUser) counts.sessionsAsUsers++;
    if (addresses.hasFewVisitors) addresses.add(visitor.pseudonym, visitor.address);
  }

  /** `detected` are the log's formats, unless the feed gave them. */
  signs(detected: readonly string[] | undefined): Signs {
    const { counts, addresses, agents } = this;
    return { ...counts, addresses: addresses.variety, agents: agents.variety, ...(detected && { detected }) };
  }
}
