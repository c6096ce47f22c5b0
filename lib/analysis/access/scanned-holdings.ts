// What a lake's fragments hold on one person. They have more than the tables: duplicates, and failed logins.
import { addDays } from '../../base/calendar.js';
import { inBatches } from '../../base/in-batches.js';
import type { Value } from '../../base/values.js';
import { type Duck, parquetFiles, type Workspace } from '../../duckdb/duck.js';
import { withScratchDuck } from '../../duckdb/scratch-duck.js';
import { valueOfDuck } from '../../duckdb/values.js';
import { isAuditFragment } from '../../lake/audit.js';
import type { Erasures } from '../../lake/erasures.js';
import { fragmentsPrefix } from '../../lake/fragments.js';
import { layout } from '../../lake/layout.js';
import { loginsOf, readAuditEvents } from '../../pipeline/audit-events.js';
import type { Logins } from '../../sessions/logins.js';
import type { Store } from '../../store/store.js';
import { isOneOf } from '../../views/sql-text.js';

type Row = Record<string, Value>;

interface AuditHoldings {
  readonly events: Row[];
  /** The pseudonyms of the person's session ids, and everyone's logins under those ids. */
  readonly sessions: string[];
  readonly logins: Logins;
}

async function fetched(lake: Store, prefix: string, isAudit: boolean, { folder }: Workspace): Promise<string[]> {
  const files = (await lake.list(prefix)).filter(({ key }) => isAuditFragment(key) === isAudit);
  const copies = await inBatches(files, ({ key }) => lake.download(key, folder));
  return copies.filter((path) => path !== undefined);
}

async function rowsIn(paths: readonly string[], rest: string, { connection }: Workspace): Promise<Row[]> {
  if (paths.length === 0) return [];
  const result = await connection.runAndReadAll(`FROM ${parquetFiles(paths)} ${rest}`);
  const names = result.columnNames();
  return result.getRows().map((row) => Object.fromEntries(row.map((cell, index) => [names[index], valueOfDuck(cell)])));
}

/** Audit files' fragments are small, so all of them are searched. */
function auditHoldings(own: readonly string[], lake: Store, duck: Duck, erasures: Erasures): Promise<AuditHoldings> {
  return duck.inWorkspace(async (workspace) => {
    const paths = await fetched(lake, layout.fragments, true, workspace);
    const events = await rowsIn(paths, `WHERE ${isOneOf('visitor', own)} ORDER BY ts, event`, workspace);
    const sessions = events.flatMap(({ session, session_as_user }) =>
      session ? [`${session}`, `${session_as_user}`] : [],
    );
    const logins = loginsOf(await readAuditEvents(workspace, paths, isOneOf('session', sessions)), erasures);
    return { events, sessions, logins };
  });
}

/**
 * Finds a person's audit events, and their lines on `days` and the days of those events. A chain of duplicates can reach
 * past midnight, so each find also leads to its neighbours.
 */
export function scannedHoldings(
  own: readonly string[],
  days: readonly string[],
  lake: Store,
  erasures: Erasures,
): Promise<{ scanned_lines: Row[]; audit_events: Row[] }> {
  return withScratchDuck(400, async (duck) => {
    const { events, sessions, logins } = await auditHoldings(own, lake, duck, erasures);
    // A session id may have been another user's at another time.
    const isOwn = ({ feed, visitor, ts }: Row): boolean =>
      own.some((each) => each === visitor || each === logins.userAt(`${feed}`, `${visitor}`, Date.parse(`${ts}`)));
    const mayBeOwn = `WHERE ${isOneOf('visitor', [...own, ...sessions])} ORDER BY ts, url`;
    // An event's day in the lake's zone is within a day of its day in UTC.
    const eventDays = events.flatMap(({ ts }) => [-1, 0, 1].map((step) => addDays(`${ts}`.slice(0, 10), step)));
    const waiting = new Set([...days, ...eventDays]);
    const found: [day: string, rows: Row[]][] = [];
    for (const day of waiting) {
      const candidates = await duck.inWorkspace(async (workspace) =>
        rowsIn(await fetched(lake, fragmentsPrefix(day), false, workspace), mayBeOwn, workspace),
      );
      const rows = candidates.filter(isOwn);
      if (rows.length > 0) waiting.add(addDays(day, -1)).add(addDays(day, 1));
      found.push([day, rows]);
    }
    const lines = found.sort(([a], [b]) => (a < b ? -1 : 1)).flatMap(([, rows]) => rows);
    return { scanned_lines: lines, audit_events: events };
  });
}
