import type { Calendar, DaySpan } from '../../base/calendar.js';
import { RefusedLogError } from '../../base/errors.js';
import type { Workspace } from '../../duckdb/duck.js';
import type { RowWriter } from '../../duckdb/row-writer.js';
import type { CollectionUse } from '../../filter/collection.js';
import type { Erasures } from '../../lake/erasures.js';
import type { FragmentSpan } from '../../lake/ledger.js';
import { limits, TOO_MANY_DAYS } from '../../log/limits.js';
import type { Unwrapped } from '../../url/unwrap.js';
import { type Pseudonyms, pseudonymAt, type Visitor } from './visitors.js';

/** How each of `fragmentColumns` is written. */
const shape = {
  feed: 'label',
  ts: 'timestamp',
  visitor: 'label',
  host: 'label',
  outcome: 'label',
  lines: 'bigint',
  posts: 'bigint',
  visitor_kind: 'label',
  groups: 'label',
  on_campus: 'boolean',
  method: 'label',
  status: 'integer',
  bytes: 'bigint',
  success: 'boolean',
  via_login: 'boolean',
  url: 'text',
  referrer_host: 'label',
  action: 'label',
  item_id: 'text',
  search_text: 'text',
} as const;

/** What is stored of a line that the scan keeps. Null is for a field that the line lacks. */
export interface KeptLine {
  readonly time: number;
  readonly visitor: Visitor;
  readonly host: string | null;
  readonly groups: string | null;
  readonly method: string | null;
  readonly status: number | null;
  readonly bytes: number | null;
  readonly success: boolean;
  readonly viaLogin: boolean;
  /** The scrubbed text. A URL with nothing to scrub is given as it was unwrapped, and copied from the log's bytes. */
  readonly url: string | Unwrapped;
  readonly referrerHost: string | null;
  readonly collectionUse: CollectionUse | undefined;
}

export type Dropped = 'asset' | 'bot' | 'excluded';

/** The dropped lines of one outcome, host and visitor. `time` is that of the first. */
interface Tally {
  readonly host: string | null;
  readonly visitor: string | null;
  readonly time: number;
  lines: number;
  posts: number;
}

/** The fragment of one day, as far as it is written. `first` and `last` are the times of its lines. */
interface OpenFragment {
  readonly span: DaySpan;
  readonly rows: RowWriter<typeof shape>;
  readonly tallies: Record<Dropped, Map<string | null, Tally>>;
  first: number;
  last: number;
  lines: number;
}

/** Writes a chunk's fragments, one for each day: a row for each kept line, and counts of the dropped ones. */
export class FragmentWriter {
  private readonly fragments = new Map<string, OpenFragment>();
  /** The fragment of the last line, in which the next nearly always falls too. */
  private current: OpenFragment | undefined;

  constructor(
    private readonly workspace: Workspace,
    private readonly feed: string,
    private readonly calendar: Calendar,
    private readonly erasures: Erasures,
  ) {}

  keep(line: KeptLine): void {
    const { visitor, url, collectionUse } = line;
    const { rows } = this.countLineAt(line.time);
    const { row } = rows;
    row.feed.set(this.feed);
    row.ts.set(line.time);
    row.visitor.set(pseudonymAt(line.time, visitor, this.erasures));
    row.visitor_kind.set(visitor.kind);
    row.on_campus.set(visitor.onCampus);
    row.host.set(line.host);
    row.groups.set(line.groups);
    row.method.set(line.method);
    row.status.set(line.status);
    row.bytes.set(line.bytes);
    row.success.set(line.success);
    row.via_login.set(line.viaLogin);
    if (typeof url === 'string') row.url.set(url);
    else row.url.setJoined(url.origin.encoded, url.block.view, url.start, url.end);
    row.referrer_host.set(line.referrerHost);
    if (collectionUse) {
      row.action.set(collectionUse.action);
      row.item_id.set(collectionUse.itemId);
      row.search_text.set(collectionUse.searchText);
    }
    rows.endRow();
  }

  drop(outcome: Dropped, time: number, host: string | null, isPost: boolean, who: Pseudonyms | null): void {
    const visitor = who && pseudonymAt(time, who, this.erasures);
    const tallies = this.countLineAt(time).tallies[outcome];
    const key = visitor === null ? host : `${visitor} ${host}`;
    let tally = tallies.get(key);
    if (!tally) {
      tally = { host, visitor, time, lines: 0, posts: 0 };
      tallies.set(key, tally);
    }
    tally.lines++;
    if (isPost) tally.posts++;
  }

  /** Writes the counts of the dropped lines, and returns each day's rows. */
  close(): (FragmentSpan & { readonly rows: RowWriter<typeof shape> })[] {
    return [...this.fragments.values()].map(({ span, rows, tallies, first, last, lines }) => {
      for (const [outcome, ofOutcome] of Object.entries(tallies)) {
        for (const tally of ofOutcome.values()) this.writeTally(rows, outcome, tally);
      }
      rows.close();
      return { day: span.day, first, last, lines, rows };
    });
  }

  private writeTally(rows: RowWriter<typeof shape>, outcome: string, tally: Tally): void {
    const { row } = rows;
    row.feed.set(this.feed);
    row.ts.set(tally.time);
    row.visitor.set(tally.visitor);
    row.host.set(tally.host);
    row.outcome.set(outcome);
    row.lines.set(tally.lines);
    row.posts.set(tally.posts);
    rows.endRow();
  }

  /** Counts a line in the fragment of its day, and returns that fragment. */
  private countLineAt(time: number): OpenFragment {
    let fragment = this.current;
    if (!fragment || time < fragment.span.start || time >= fragment.span.end) fragment = this.turnToDayOf(time);
    if (time < fragment.first) fragment.first = time;
    if (time > fragment.last) fragment.last = time;
    fragment.lines++;
    return fragment;
  }

  private turnToDayOf(time: number): OpenFragment {
    const span = this.calendar.spanAt(time);
    this.current = this.fragments.get(span.day) ?? {
      span,
      rows: this.workspace.rows(shape),
      tallies: { asset: new Map(), bot: new Map(), excluded: new Map() },
      first: time,
      last: time,
      lines: 0,
    };
    this.fragments.set(span.day, this.current);
    if (this.fragments.size > limits.days) throw new RefusedLogError(TOO_MANY_DAYS);
    return this.current;
  }
}
