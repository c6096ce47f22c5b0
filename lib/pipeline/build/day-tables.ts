import type { Workspace } from '../../duckdb/duck.js';
import { readBatches } from '../../duckdb/row-reader.js';
import type { FateCounts, OutcomeCounts } from '../../lake/days.js';
import { interestsTable, requestsTable, sessionsTable, type Table, talliesTable } from '../../lake/tables.js';
import type { Services } from '../services.js';
import { assignSessions, DUPLICATE, ELSEWHERE } from './assign-sessions.js';
import { DayInterests } from './day-interests.js';
import { DayRequests } from './day-requests.js';
import { DaySessions } from './day-sessions.js';
import { DayTallies } from './day-tallies.js';
import {
  createScannedRequests,
  type DayInput,
  isWithin,
  SCANNED_BATCH_QUERY,
  ScannedBatch,
} from './scanned-requests.js';
import { RequestTagger } from './tag-requests.js';

export type { DayInput } from './scanned-requests.js';

export interface DayTables {
  /** Each table's Parquet file. */
  readonly files: ReadonlyMap<string, string>;
  readonly feeds: Record<string, OutcomeCounts>;
  readonly interests: FateCounts | undefined;
}

// A query on one database then skips most row groups, and a session's id and visitor are stored once for each run of rows.
const ATHENA_ORDER = ' ORDER BY CAST(database_name AS VARCHAR), session_id, ts';

/** A pure function from fragments and rules to a day's tables. */
export async function makeDayTables(workspace: Workspace, input: DayInput, services: Services): Promise<DayTables> {
  const { span } = input;
  const { config, catalog, termsOf, publisher } = services;

  // The first pass goes visitor by visitor, and finds each request's session, or that it is a duplicate.
  const count = await createScannedRequests(workspace, input);
  const assignment = await assignSessions(workspace, count, span, config);

  // The second pass goes in the order of the fragments, and hands each request to every table that it counts in.
  const tagger = new RequestTagger(catalog, assignment.largestSize);
  const tallies = new DayTallies(workspace);
  const requests = new DayRequests(workspace, span, assignment, services);
  const interests = config.interests && new DayInterests(workspace, span, config.interests, termsOf);
  const sessions = new DaySessions(workspace, span, assignment, (session, acts) => {
    requests.verdicts.addSession(session.visitor, acts);
    interests?.addSession(session, acts);
  });
  await tallies.addDropped(input.own);
  let position = 0;
  await readBatches(workspace.connection, SCANNED_BATCH_QUERY, (batch) => {
    const scanned = new ScannedBatch(batch);
    for (let row = 0; row < batch.rows; row++, position++) {
      const number = assignment.sessionOfRequest[position] ?? ELSEWHERE;
      // A request beyond midnight counts in its session, but its own row is in the tables of its own day.
      const isOfDay = isWithin(span, scanned.time(row));
      if (number === DUPLICATE) {
        if (isOfDay) tallies.add('duplicate', tagger.hostOf(scanned, row), scanned.isPost(row));
      } else if (number !== ELSEWHERE) {
        const request = tagger.tag(scanned, row, position);
        const session = sessions.sessionOf(number, request.host.feed, scanned, row);
        sessions.add(number, session, request);
        if (isOfDay) {
          tallies.add('kept', request.host, scanned.isPost(row));
          requests.set(request, session);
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
  if (interests) await write(interestsTable, interests.close());
  return { files, feeds: tallies.countsByFeed(), interests: interests?.fates };
}
