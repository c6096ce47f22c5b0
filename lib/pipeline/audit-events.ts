// Reads, writes and erases the rows of audit files' fragments.
import { parquetFiles, type Workspace } from '../duckdb/duck.js';
import { readBatches } from '../duckdb/row-reader.js';
import { auditFragmentColumns } from '../lake/audit.js';
import { type Erasures, keepErasedLogins } from '../lake/erasures.js';
import type { AuditEventKind } from '../log/audit.js';
import { type Login, Logins } from '../sessions/logins.js';
import type { Store } from '../store/store.js';

/** A row of `auditFragmentColumns`. */
export interface AuditEvent {
  readonly feed: string;
  readonly time: number;
  readonly event: AuditEventKind;
  readonly visitor: string | null;
  readonly session: string | null;
  readonly session_as_user: string | null;
  readonly network: string | null;
}

const texts = ['feed', 'event', 'visitor', 'session', 'session_as_user', 'network'] as const;
const shape = {
  ts: 'timestamp',
  ...(Object.fromEntries(texts.map((name) => [name, 'text'])) as Record<(typeof texts)[number], 'text'>),
} as const;

/** The events of some local fragments, in time order. Files may overlap, so events that are alike count once. */
export async function readAuditEvents(
  workspace: Workspace,
  paths: readonly string[],
  condition = 'true',
): Promise<AuditEvent[]> {
  const events: AuditEvent[] = [];
  if (paths.length === 0) return events;
  const query = `SELECT DISTINCT CAST(epoch_ms(ts) AS DOUBLE) AS time, ${texts}
    FROM ${parquetFiles(paths)} WHERE ${condition} ORDER BY ALL`;
  await readBatches(workspace.connection, query, (batch) => {
    const times = batch.doubles('time');
    const columns = texts.map((name) => [name, batch.texts(name)] as const);
    for (let row = 0; row < batch.rows; row++) {
      const cells = columns.map(([name, column]) => [name, column.copy(row) || null]);
      events.push({ time: times[row], ...Object.fromEntries(cells) });
    }
  });
  return events;
}

/** Writes a fragment, and returns its local path. */
export function auditFragment(workspace: Workspace, events: readonly AuditEvent[]): Promise<string> {
  const rows = workspace.rows(shape);
  for (const event of events) {
    rows.row.ts.set(event.time);
    for (const name of texts) rows.row[name].set(event[name]);
    rows.endRow();
  }
  rows.close();
  return workspace.toParquet(auditFragmentColumns, `FROM ${rows.sql}`, 'fragment');
}

function erasedUntil({ visitor }: AuditEvent, { visitors }: Erasures): number | undefined {
  const until = visitor === null ? undefined : visitors[visitor];
  return until === undefined ? undefined : Date.parse(until);
}

export function isErasedEvent(event: AuditEvent, erasures: Erasures): boolean {
  return event.time <= (erasedUntil(event, erasures) ?? Number.NEGATIVE_INFINITY);
}

function loginsAmong(events: readonly AuditEvent[], erasures: Erasures): Login[] {
  return events
    .filter(({ event, session }) => event === 'login' && session !== null)
    .map((login) => ({
      feed: login.feed,
      time: login.time,
      sessions: [login.session, login.session_as_user].filter((session) => session !== null),
      user: login.visitor,
      erasedUntil: erasedUntil(login, erasures),
    }));
}

/** The logins among `events`, with those that only a tombstone still has. */
export function loginsOf(events: readonly AuditEvent[], erasures: Erasures): Logins {
  const erased = (erasures.logins ?? []).map((login) => ({ ...login, user: null }));
  return new Logins([...loginsAmong(events, erasures), ...erased]);
}

/**
 * Returns the events that no tombstone covers. Nothing else ties an erased user's session ids to that user, so their
 * logins go to the tombstones first.
 */
export async function withoutErasedEvents(
  events: readonly AuditEvent[],
  erasures: Erasures,
  lake: Store,
): Promise<AuditEvent[]> {
  const erased = events.filter((event) => isErasedEvent(event, erasures));
  const logins = loginsAmong(erased, erasures).map(({ user: _, erasedUntil = 0, ...rest }) => ({
    ...rest,
    erasedUntil,
  }));
  if (logins.length > 0) await keepErasedLogins(lake, logins);
  return events.filter((event) => !isErasedEvent(event, erasures));
}
