import { DAY, type DaySpan } from '../../base/calendar.js';
import type { Workspace } from '../../duckdb/duck.js';
import type { AuditEvent } from '../audit-events.js';
import type { Services } from '../services.js';
import { excludedUsersOf } from './exclude.js';
import { isWithin } from './scanned-requests.js';

const shape = {
  ts: 'timestamp',
  feed: 'text',
  visitor: 'text',
  event: 'text',
  network: 'text',
  failures: 'integer',
} as const;

/** A failed login counts towards a success that comes within this time. */
const FAILURES_WITHIN = DAY;

/**
 * A query of the day's rows of `logins`. `events` are in time order, and reach back over the days before. A failed login
 * gets no row, as its name may be a password: it is only counted, on the next success of the same name.
 */
export function dayLogins(
  workspace: Workspace,
  span: DaySpan,
  events: readonly AuditEvent[],
  { config, key }: Services,
): string {
  const excluded = new Map(
    config.feeds.filter(({ audit }) => audit).map((feed) => [feed.name, new Set(excludedUsersOf(feed, key))]),
  );
  const failedAt = new Map<string, number[]>();
  const rows = workspace.rows(shape);
  for (const { feed, time, event, visitor, network } of events) {
    if (visitor === null || excluded.get(feed)?.has(visitor) !== false) continue;
    const account = `${feed} ${visitor}`;
    const failures = failedAt.get(account) ?? [];
    if (event === 'failure') {
      failures.push(time);
      failedAt.set(account, failures);
      continue;
    }
    if (event === 'login') failedAt.delete(account);
    if (!isWithin(span, time)) continue;
    const { row } = rows;
    row.ts.set(time);
    row.feed.set(feed);
    row.visitor.set(visitor);
    row.event.set(event);
    row.network.set(network);
    if (event === 'login') row.failures.set(failures.filter((failed) => time - failed <= FAILURES_WITHIN).length);
    rows.endRow();
  }
  rows.close();
  return `FROM ${rows.sql}`;
}
