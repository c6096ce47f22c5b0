import { type DaySpan, weekdayOf, weekOf } from '../../base/calendar.js';
import { parquetFiles, sqlText, type Workspace } from '../../duckdb/duck.js';
import type { RowWriter } from '../../duckdb/row-writer.js';
import type { DatedOutcome, FateCounts, OutcomeCounts } from '../../lake/days.js';
import { fragmentColumns } from '../../lake/fragments.js';
import { interestsTable, requestsTable, sessionsTable, talliesTable } from '../../lake/tables.js';
import { LIST_SEPARATOR } from '../../sessions/item-list.js';
import type { Services } from '../services.js';
import { markSessions } from './assign-sessions.js';
import { DayInterests } from './day-interests.js';
import { DayTallies } from './day-tallies.js';
import { AS_STORED } from './tag-columns.js';
import { type TaggedDay, tagRequests } from './tag-requests.js';

/** The local files of a day's fragments and of its neighbours', with how far beyond each midnight to read them. */
export interface DayInput {
  readonly span: DaySpan;
  readonly own: readonly string[];
  readonly neighbours: readonly string[];
  readonly margin: number;
  readonly nearness: number;
}

export interface DayTables {
  /** Each table's Parquet file. */
  readonly files: ReadonlyMap<string, string>;
  readonly feeds: Record<string, OutcomeCounts>;
  readonly interests: FateCounts | undefined;
}

function within(column: string, { start, end }: DaySpan, beyond = 0): string {
  return `${column} >= epoch_ms(${start - beyond}) AND ${column} < epoch_ms(${end + beyond})`;
}

/** `hits` is read several times and joined by position, so it is one plain scan: DuckDB may reorder a union or a join. */
async function createHits(
  workspace: Workspace,
  { span, own, neighbours, margin, nearness }: DayInput,
): Promise<{ rows: number; scanned: boolean }> {
  const rows = (paths: readonly string[]): string => `FROM ${parquetFiles(paths)} WHERE outcome IS NULL`;
  const files = [...own];
  if (neighbours.length > 0) {
    const nearMidnight = `SELECT visitor ${rows(neighbours)} AND ${within('ts', span, nearness + 1)}`;
    const beyond = `${rows(neighbours)} AND ${within('ts', span, margin + 1)} AND visitor IN (${nearMidnight})`;
    files.push(await workspace.toParquet(fragmentColumns, beyond, 'fragment'));
  }
  await workspace.run(`CREATE TEMP VIEW hits AS SELECT * EXCLUDE (outcome, lines, posts) ${rows(files)}`);
  const [[all, withAction] = []] = (
    await workspace.connection.runAndReadAll('SELECT count(*), count(action) FROM hits')
  ).getRows();
  return { rows: Number(all), scanned: Number(withAction) > 0 };
}

function requests({ day }: DaySpan, { tags, redirected }: TaggedDay): string {
  const week = sqlText(weekOf(day));
  const retagged = tags.columns
    .map(({ name }) => name)
    .filter((name) => fragmentColumns.some((each) => each.name === name));
  return `SELECT * REPLACE (${AS_STORED}), success OR redirected AS served, ${weekdayOf(day)} AS weekday, CAST(${week} AS ENUM (${week})) AS week
    FROM (SELECT * EXCLUDE (${retagged}) FROM hits) POSITIONAL JOIN ${tags.sql} POSITIONAL JOIN ${redirected.sql}
    WHERE hour IS NOT NULL`;
}

// A query on one database then skips most row groups, and a session's id and visitor are stored once for each run of rows.
const ATHENA_ORDER = ' ORDER BY CAST(database_name AS VARCHAR), session_id, ts';

function sessions(rows: RowWriter): string {
  const list = (name: string): string => `coalesce(string_split(${name}, ${sqlText(LIST_SEPARATOR)}), []) AS ${name}`;
  return `SELECT * REPLACE (${list('databases')}, ${list('items')}) FROM ${rows.sql}`;
}

type DroppedRow = [
  feed: string,
  host: string | null,
  outcome: DatedOutcome,
  visitor: string | null,
  lines: bigint,
  posts: bigint,
];

async function tallyDropped(workspace: Workspace, own: readonly string[]): Promise<DayTallies> {
  const tallies = new DayTallies();
  const result = await workspace.connection.runAndReadAll(`
    SELECT feed, host, outcome, visitor, sum(lines), sum(posts) FROM ${parquetFiles(own)}
    WHERE outcome IS NOT NULL GROUP BY ALL ORDER BY ALL`);
  for (const [feed, host, outcome, visitor, lines, posts] of result.getRows() as DroppedRow[]) {
    tallies.entry(feed, host ?? '').dropped.push({ outcome, visitor, lines: Number(lines), posts: Number(posts) });
  }
  return tallies;
}

/** A pure function from fragments and rules to a day's tables. */
export async function makeDayTables(workspace: Workspace, input: DayInput, services: Services): Promise<DayTables> {
  const { span } = input;
  const { rows, scanned } = await createHits(workspace, input);
  const marks = await markSessions(workspace, rows, span, services.config);
  const tallies = await tallyDropped(workspace, input.own);
  const { config, termsOf } = services;
  const interests = config.interests && new DayInterests(workspace, span, config.interests, termsOf);
  const tagged = await tagRequests(workspace, scanned, marks, tallies, span, services, interests);
  const tallyRows = workspace.rows(talliesTable.columns);
  const feeds = tallies.write(tallyRows);
  const order = services.publisher.chargesByBytes ? ATHENA_ORDER : '';
  const files = new Map([
    [requestsTable.name, await workspace.toParquet(requestsTable.columns, requests(span, tagged) + order, 'table')],
    [sessionsTable.name, await workspace.toParquet(sessionsTable.columns, sessions(tagged.sessions), 'table')],
    [talliesTable.name, await workspace.toParquet(talliesTable.columns, `FROM ${tallyRows.sql}`, 'table')],
  ]);
  if (interests)
    files.set(interestsTable.name, await workspace.toParquet(interestsTable.columns, interests.close(), 'table'));
  return { files, feeds, interests: interests?.fates };
}
