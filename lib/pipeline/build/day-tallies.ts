import { parquetFiles, type Workspace } from '../../duckdb/duck.js';
import type { RowWriter } from '../../duckdb/row-writer.js';
import { type DatedOutcome, noOutcomes, type OutcomeCounts } from '../../lake/days.js';
import { domainOf } from '../../url/domains.js';
import type { FeedHost } from './tag-requests.js';

const shape = {
  feed: 'text',
  host: 'text',
  domain: 'text',
  outcome: 'text',
  lines: 'bigint',
  posts: 'bigint',
  visitor: 'text',
} as const;

interface Counts {
  lines: number;
  posts: number;
}

type Tally = Counts & {
  readonly feed: string;
  readonly host: string | null;
  readonly outcome: DatedOutcome;
  readonly visitor: string | null;
};

/** A day's rows of `tallies`, which say what became of the lines of each host. */
export class DayTallies {
  private readonly rows: RowWriter<typeof shape>;
  /** By the hosts' numbers. */
  private readonly byHost: (Record<'kept' | 'duplicate', Counts> & { readonly host: FeedHost })[] = [];
  private readonly byFeed = new Map<string, OutcomeCounts>();

  constructor(private readonly workspace: Workspace) {
    this.rows = workspace.rows(shape);
  }

  /** Adds the lines that the scan dropped, of which these fragments hold only the counts. */
  async addDropped(fragments: readonly string[]): Promise<void> {
    const result = await this.workspace.connection.runAndReadAll(`
      SELECT feed, nullif(host, '') AS host, outcome, visitor,
        CAST(sum(lines) AS DOUBLE) AS lines, CAST(sum(posts) AS DOUBLE) AS posts
      FROM ${parquetFiles(fragments)} WHERE outcome IS NOT NULL GROUP BY ALL ORDER BY ALL`);
    for (const tally of result.getRowObjects()) this.write(tally as unknown as Tally);
  }

  /** Adds one line that the scan kept. */
  add(outcome: 'kept' | 'duplicate', host: FeedHost, isPost: boolean): void {
    const ofHost = this.byHost[host.number] ?? {
      host,
      kept: { lines: 0, posts: 0 },
      duplicate: { lines: 0, posts: 0 },
    };
    this.byHost[host.number] = ofHost;
    const counts = outcome === 'kept' ? ofHost.kept : ofHost.duplicate;
    counts.lines++;
    if (isPost) counts.posts++;
  }

  /** Returns a query of the rows. Call it after the last line. */
  close(): string {
    for (const { host, ...counts } of this.byHost.filter(Boolean)) {
      for (const outcome of ['kept', 'duplicate'] as const) {
        this.write({ feed: host.feed, host: host.name, outcome, visitor: null, ...counts[outcome] });
      }
    }
    this.rows.close();
    return `FROM ${this.rows.sql}`;
  }

  /** How many of each feed's lines had each outcome. It is complete after `close`. */
  countsByFeed(): Record<string, OutcomeCounts> {
    return Object.fromEntries(this.byFeed);
  }

  private write({ feed, host, outcome, visitor, lines, posts }: Tally): void {
    if (lines === 0) return;
    const { row } = this.rows;
    row.feed.set(feed);
    row.host.set(host);
    row.domain.set(host && domainOf(host));
    row.outcome.set(outcome);
    row.lines.set(lines);
    row.posts.set(posts);
    row.visitor.set(visitor);
    this.rows.endRow();
    const ofFeed = this.byFeed.get(feed) ?? noOutcomes();
    ofFeed[outcome] += lines;
    this.byFeed.set(feed, ofFeed);
  }
}
