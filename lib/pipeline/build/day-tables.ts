import { feedNamed } from '../../config/config.js';
import type { Workspace } from '../../duckdb/duck.js';
import { readBatches } from '../../duckdb/row-reader.js';
import type { FateCounts, OutcomeCounts, SignIns } from '../../lake/days.js';
import {
  activityTable,
  interestsTable,
  loginsTable,
  requestsTable,
  sessionsTable,
  type Table,
  talliesTable,
} from '../../lake/tables.js';
import { defaultViewSettings } from '../../views/settings.js';
import { viewSql } from '../../views/sql.js';
import type { Services } from '../services.js';
import { assignSessions, DUPLICATE, ELSEWHERE } from './assign-sessions.js';
import { DayInterests } from './day-interests.js';
import { dayLogins } from './day-logins.js';
import { DayRequests } from './day-requests.js';
import { DaySessions } from './day-sessions.js';
import { DaySignIns } from './day-sign-ins.js';
import { DayTallies } from './day-tallies.js';
import type { FetchedFragments } from './fetch-fragments.js';
import { flagAccounts } from './flag-accounts.js';
import { overDay } from './over-day.js';
import type { DayPlan } from './plan-day.js';
import { createScannedRequests, isWithin, SCANNED_BATCH_QUERY, ScannedBatch } from './scanned-requests.js';
import { RequestTagger } from './tag-requests.js';

export interface DayTables {
  /** Each table's Parquet file. */
  readonly files: ReadonlyMap<string, string>;
  readonly feeds: Record<string, OutcomeCounts>;
  readonly interests: FateCounts | undefined;
  readonly signIns: Record<string, SignIns>;
  readonly flagged: readonly string[] | undefined;
}

// A query on one database then skips most row groups, and a session's id and visitor are stored once for each run of rows.
const ATHENA_ORDER = ' ORDER BY CAST(database_name AS VARCHAR), session_id, ts';

/** A pure function from fragments and rules to a day's tables. */
export async function makeDayTables(
  workspace: Workspace,
  plan: DayPlan,
  fragments: FetchedFragments,
  services: Services,
): Promise<DayTables> {
  const { span } = plan;
  const { config, catalog, termsOf, publisher } = services;

  // The first pass goes visitor by visitor, and finds each request's session, or that it is a duplicate.
  const count = await createScannedRequests(workspace, { ...plan, ...fragments });
  const assignment = await assignSessions(workspace, count, span, config);

  // The second pass goes in the order of the fragments, and hands each request to every table that it counts in.
  const tagger = new RequestTagger(catalog, assignment);
  const tallies = new DayTallies(workspace);
  const requests = new DayRequests(workspace, span, assignment, services);
  const interests = config.interests && new DayInterests(workspace, span, config.interests, termsOf);
  const signIns = new DaySignIns();
  const sessions = new DaySessions(workspace, span, assignment, (session, acts) => {
    requests.verdicts.addSession(session.visitor, acts);
    interests?.addSession(session, acts);
    signIns.add(session);
  });
  await tallies.addDropped(fragments.own);
  let position = 0;
  await readBatches(workspace.connection, SCANNED_BATCH_QUERY, (batch) => {
    const scanned = new ScannedBatch(batch);
    const tagged = tagger.tagBatch(scanned, position);
    for (let row = 0; row < batch.rows; row++, position++) {
      const number = assignment.sessionOfRequest[position] ?? ELSEWHERE;
      // A request beyond midnight counts in its session, but its own row is in the tables of its own day.
      const isOfDay = isWithin(span, scanned.time(row));
      const request = tagged[row];
      if (number === DUPLICATE) {
        if (isOfDay) tallies.add('duplicate', tagger.hostOf(scanned, row), scanned.isPost(row));
      } else if (request) {
        const session = sessions.sessionOf(number, request.host.feed, scanned, row);
        sessions.add(number, session, request);
        if (isOfDay) {
          tallies.add('kept', request.host, scanned.isPost(row));
          requests.set(request, session, number);
        }
      }
      requests.endRow();
    }
    requests.endBatch();
  });

  const files = new Map<string, string>();
  const write = async (table: Table, query: string): Promise<void> => {
    files.set(table.name, await workspace.toParquet(table.columns, query, 'table'));
  };
  await write(requestsTable, requests.close() + (publisher.chargesByBytes ? ATHENA_ORDER : ''));
  await write(sessionsTable, sessions.close());
  await write(talliesTable, tallies.close());
  const activity = viewSql('activity-rows', defaultViewSettings, { activityCondition: 'true' });
  await write(activityTable, `${overDay(activity, span.day, files)} ORDER BY ALL`);
  if (interests) await write(interestsTable, interests.close());
  const auditFeeds = plan.audit.filter(({ day }) => day === span.day).map(({ feed }) => feed);
  if (auditFeeds.some((feed) => feedNamed(config, feed).audit)) {
    await write(loginsTable, dayLogins(workspace, span, fragments.events, services));
  }
  return {
    files,
    feeds: tallies.countsByFeed(),
    interests: interests?.fates,
    signIns: signIns.counts(fragments.joined, auditFeeds),
    flagged: config.alerts?.accounts ? await flagAccounts(workspace, span.day, files, services) : undefined,
  };
}
