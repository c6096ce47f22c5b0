import type { Calendar, DaySpan } from '../../base/calendar.js';
import { RefusedLogError } from '../../base/errors.js';
import { intern } from '../../base/memo.js';
import type { Label } from '../../duckdb/column-buffer.js';
import type { Workspace } from '../../duckdb/duck.js';
import { type RowWriter, withLabels } from '../../duckdb/row-writer.js';
import { fragmentColumns } from '../../lake/fragments.js';
import type { FragmentSpan } from '../../lake/ledger.js';
import { limits, TOO_MANY_DAYS } from '../../log/limits.js';

const labels = ['feed', 'visitor', 'host', 'outcome', 'visitor_kind', 'groups', 'method', 'referrer_host', 'action'];
const columns = withLabels(fragmentColumns, labels);

export type Dropped = 'asset' | 'bot' | 'excluded';

interface Tally {
  readonly host: string | null;
  readonly visitor: string | null;
  readonly ts: number;
  lines: number;
  posts: number;
}

interface DayState {
  readonly span: DaySpan;
  readonly rows: RowWriter;
  readonly tallies: Record<Dropped, Map<string | null, Tally>>;
  first: number;
  last: number;
  lines: number;
}

/** Writes a chunk's rows in the order of `fragmentColumns`, counts its dropped lines, and notes the days of both. */
export class FragmentWriter {
  private readonly days = new Map<string, DayState>();
  private readonly feed: string;
  private current: DayState | undefined;
  private lastTallies: Map<string | null, Tally> | undefined;
  private lastKey: string | null = null;
  private lastTally: Tally | undefined;

  constructor(
    private readonly workspace: Workspace,
    feed: string,
    private readonly calendar: Calendar,
  ) {
    this.feed = intern(feed);
  }

  /** Starts the row of a line that was not dropped. The caller goes on from `visitor_kind`. */
  startRow(ts: number, visitor: Label, host: string | null): RowWriter {
    return this.dayAt(ts).rows.label(this.feed).timestamp(ts).knownLabel(visitor).label(host).skip(3);
  }

  drop(outcome: Dropped, ts: number, host: string | null, isPost: boolean, visitor: string | null): void {
    const { asset, bot, excluded } = this.dayAt(ts).tallies;
    const tallies = outcome === 'asset' ? asset : outcome === 'bot' ? bot : excluded;
    const key = visitor === null ? host : `${visitor} ${host}`;
    let tally = tallies === this.lastTallies && key === this.lastKey ? this.lastTally : tallies.get(key);
    if (!tally) {
      tally = { host, visitor, ts, lines: 0, posts: 0 };
      tallies.set(key, tally);
    }
    this.lastTallies = tallies;
    this.lastKey = key;
    this.lastTally = tally;
    tally.lines++;
    if (isPost) tally.posts++;
  }

  /** Writes the counts, and returns each day's rows. */
  close(): (FragmentSpan & { readonly rows: RowWriter })[] {
    return [...this.days.values()].map(({ span, rows, tallies, first, last, lines: all }) => {
      for (const [outcome, counts] of Object.entries(tallies)) {
        for (const { ts, visitor, host, lines, posts } of counts.values()) {
          rows
            .label(this.feed)
            .timestamp(ts)
            .label(visitor)
            .label(host)
            .label(outcome)
            .bigint(lines)
            .bigint(posts)
            .endRow();
        }
      }
      rows.close();
      return { day: span.day, first, last, lines: all, rows };
    });
  }

  private enter(span: DaySpan, ts: number): DayState {
    this.current = this.days.get(span.day) ?? {
      span,
      rows: this.workspace.rows(columns),
      tallies: { asset: new Map(), bot: new Map(), excluded: new Map() },
      first: ts,
      last: ts,
      lines: 0,
    };
    this.days.set(span.day, this.current);
    if (this.days.size > limits.days) throw new RefusedLogError(TOO_MANY_DAYS);
    return this.current;
  }

  private dayAt(ts: number): DayState {
    let day = this.current;
    if (!day || ts < day.span.start || ts >= day.span.end) day = this.enter(this.calendar.spanAt(ts), ts);
    if (ts < day.first) day.first = ts;
    if (ts > day.last) day.last = ts;
    day.lines++;
    return day;
  }
}
