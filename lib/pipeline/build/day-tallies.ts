import type { RowWriter } from '../../duckdb/row-writer.js';
import { type DatedOutcome, noOutcomes, type OutcomeCounts } from '../../lake/days.js';
import { domainOf, siteOf } from '../../url/domains.js';

export interface Tally {
  lines: number;
  posts: number;
}

/** A host within a feed, with what `requests` says of it and its tallies. */
export interface HostEntry {
  readonly feed: string;
  readonly host: string | null;
  readonly domain: string | null;
  readonly site: string | null;
  readonly kept: Tally;
  readonly duplicate: Tally;
  readonly dropped: (Tally & { readonly outcome: DatedOutcome; readonly visitor: string | null })[];
}

/** A day's rows of `tallies`. */
export class DayTallies {
  private readonly feeds = new Map<string, Map<string, HostEntry>>();

  /** `host` is '' for lines that name none. */
  entry(feed: string, host: string): HostEntry {
    let hosts = this.feeds.get(feed);
    if (!hosts) {
      hosts = new Map();
      this.feeds.set(feed, hosts);
    }
    let entry = hosts.get(host);
    if (!entry) {
      entry = {
        feed,
        host: host || null,
        domain: host ? domainOf(host) : null,
        site: host ? siteOf(host) : null,
        kept: { lines: 0, posts: 0 },
        duplicate: { lines: 0, posts: 0 },
        dropped: [],
      };
      hosts.set(host, entry);
    }
    return entry;
  }

  /** Writes the rows, and returns each feed's sums. */
  write(out: RowWriter): Record<string, OutcomeCounts> {
    const sums = new Map<string, OutcomeCounts>();
    for (const [feed, hosts] of this.feeds) {
      const counts = noOutcomes();
      for (const { host, domain, kept, duplicate, dropped } of hosts.values()) {
        const own = [
          { ...kept, outcome: 'kept', visitor: null },
          { ...duplicate, outcome: 'duplicate', visitor: null },
        ] as const;
        for (const { outcome, lines, posts, visitor } of [...own, ...dropped]) {
          if (lines === 0) continue;
          out.text(feed).text(host).text(domain).text(outcome).bigint(lines).bigint(posts).text(visitor).endRow();
          counts[outcome] += lines;
          sums.set(feed, counts);
        }
      }
    }
    out.close();
    return Object.fromEntries(sums);
  }
}
