import type { Column, ColumnType } from '../duckdb/column.js';

/** A table's Parquet files hold `columns`. Queries also see `dayColumn`, which comes from the folder's name. */
export interface Table {
  readonly name: string;
  readonly description: string;
  readonly columns: readonly Column[];
  /** Set for a reference table that is too large to sort at each load, and whose order tells nothing of readers. */
  readonly isUnsorted?: boolean;
}

export function column(name: string, type: ColumnType, description: string): Column {
  return { name, type, description };
}

export const dayColumn: Column = column('day', 'DATE', "The partition: a day in the lake's time zone.");

const feed = column('feed', 'VARCHAR', 'The feed that the log belongs to.');
const sessionId = column('session_id', 'VARCHAR', "Derived from the feed, the visitor and the session's start.");
const visitor = column('visitor', 'VARCHAR', 'A keyed pseudonym.');
const visitorKind = column('visitor_kind', 'VARCHAR', 'What the pseudonym stands for: user, session or address.');
const host = column('host', 'VARCHAR', 'The host of the unwrapped URL.');
const domain = column('domain', 'VARCHAR', "The host's registered domain, by the public suffix list.");

export const requestsTable: Table = {
  name: 'requests',
  description: 'One row per kept log line.',
  columns: [
    column('ts', 'TIMESTAMP', 'When the request was made, in UTC.'),
    column('hour', 'INTEGER', "0 to 23, in the lake's time zone."),
    column('weekday', 'INTEGER', 'Monday is 1 and Sunday is 7.'),
    column('week', 'VARCHAR', 'The ISO week, as 2016-W39.'),
    feed,
    sessionId,
    visitor,
    visitorKind,
    column('groups', 'VARCHAR', 'EZproxy groups, as logged.'),
    column('on_campus', 'BOOLEAN', "Whether the address is in the feed's campus networks. NULL if it lists none."),
    column('method', 'VARCHAR', 'The HTTP method.'),
    column('status', 'INTEGER', 'The HTTP status.'),
    column('bytes', 'BIGINT', 'The size of the response.'),
    column('served', 'BOOLEAN', 'Whether the request counts as use.'),
    column('via_login', 'BOOLEAN', "Whether the URL was the target of a proxy's login link."),
    column('url', 'VARCHAR', 'Unwrapped and scrubbed, without a default port or a fragment.'),
    host,
    domain,
    column('site', 'VARCHAR', 'The host without www. and its last label.'),
    column('referrer_host', 'VARCHAR', "The referrer's host, without the proxy's suffix."),
    column('database_name', 'VARCHAR', 'The database, by the catalogue.'),
    column('sub_database', 'VARCHAR', 'The product within a platform that hosts several.'),
    column('action', 'VARCHAR', 'search, landing, view or download.'),
    column('search_text', 'VARCHAR', 'What was searched for, when the URL holds it.'),
    column('terms', 'VARCHAR[]', 'The distinct words of search_text in lower case, without stop words.'),
    column('item_id', 'VARCHAR', 'The item, as its platform or collection names it.'),
    column('doi', 'VARCHAR', "The item's DOI, in lower case."),
    column(
      'denied',
      'BOOLEAN',
      'A view or download that was refused, of an item that the session did not get by that action.',
    ),
    column('sub_database_inferred', 'BOOLEAN', 'Whether sub_database comes from the session, and not from the URL.'),
    column('is_use', 'BOOLEAN', "The session's first served view or download of an item. To count uses, count these."),
    column('is_denial', 'BOOLEAN', "The session's first denied request for an item."),
    column('is_query', 'BOOLEAN', 'A served search that is no further page, re-sort, empty form or repeat.'),
    column(
      'peak_downloads',
      'INTEGER',
      'On a use or a served download: the items that its visitor downloaded from the database that day, or in one session if that is more. Otherwise 0.',
    ),
    column('issn', 'VARCHAR', "The journal's ISSN, as 0140-6736, where a URL of the item in the session shows one."),
    column('isbn', 'VARCHAR', "The book's ISBN, as 13 digits, where a URL of the item in the session shows one."),
    column('title_key', 'VARCHAR', "The platform's own code or slug for the journal or book, in lower case."),
  ],
};

export const sessionsTable: Table = {
  name: 'sessions',
  description: 'One row per session, under the day on which it starts.',
  columns: [
    sessionId,
    feed,
    visitor,
    visitorKind,
    column('started', 'TIMESTAMP', 'The first request, in UTC.'),
    column('ended', 'TIMESTAMP', 'The last request, in UTC.'),
    column('seconds', 'BIGINT', 'Whole seconds from the first request to the last.'),
    column('requests', 'BIGINT', 'Kept requests.'),
    column('served', 'BIGINT', 'Served requests.'),
    column('searches', 'BIGINT', 'Served searches.'),
    column('landings', 'BIGINT', 'Served landing pages.'),
    column('views', 'BIGINT', 'Served full-text views.'),
    column('downloads', 'BIGINT', 'Served downloads.'),
    column('databases', 'VARCHAR[]', 'The distinct databases of its served requests, sorted.'),
    column('items', 'VARCHAR[]', 'The distinct items of its served requests, sorted.'),
  ],
};

export const talliesTable: Table = {
  name: 'tallies',
  description: 'What became of the lines of each host.',
  columns: [
    feed,
    host,
    domain,
    column('outcome', 'VARCHAR', 'asset, bot, excluded, duplicate or kept.'),
    column('lines', 'BIGINT', 'Lines with that outcome.'),
    column('posts', 'BIGINT', 'Those of them that were POST requests.'),
    column('visitor', 'VARCHAR', 'The pseudonym of a bot that was signed in, else NULL.'),
  ],
};

export const activityTable: Table = {
  name: 'activity',
  description:
    "A day's requests, added up, so that costs and trends need not read them all. A day that is not rebuilt has no rows.",
  columns: [
    ...['feed', 'host', 'domain', 'database_name', 'sub_database', 'peak_downloads'].map(requestsColumn),
    ...['requests', 'served', 'searches', 'views', 'downloads'].map((name) => columnOf(sessionsTable, name)),
    column('queries', 'BIGINT', 'Requests with is_query.'),
    column('uses', 'BIGINT', 'Requests with is_use.'),
    column('inferred_uses', 'BIGINT', 'The uses whose sub_database comes from the session.'),
    column('denials', 'BIGINT', 'Requests with is_denial.'),
    column('first_hour', 'INTEGER', 'The hour of the first request.'),
    column('last_hour', 'INTEGER', 'The hour of the last.'),
    column('away_from_midnight', 'BIGINT', 'The requests from 01:00 to 22:59.'),
  ],
};

export const interestsTable: Table = {
  name: 'interests',
  description: 'One row per served request that shows interest. It is empty unless interests are enabled.',
  columns: [
    feed,
    sessionId,
    visitor,
    ...['ts', 'action', 'item_id', 'search_text'].map(requestsColumn),
    column('score', 'DOUBLE', 'Comparable only within one kind of action.'),
    requestsColumn('database_name'),
    column('terms', 'VARCHAR[]', "A search's terms. For an item, those of the session's last search before it."),
  ],
};

export const loginsTable: Table = {
  name: 'logins',
  description:
    "One row per login, or change of a session's address, in the audit log. It is empty unless a feed has audit: true.",
  columns: [
    column('ts', 'TIMESTAMP', 'When it happened, in UTC.'),
    feed,
    column('visitor', 'VARCHAR', "The user's pseudonym."),
    column('event', 'VARCHAR', 'login, or move for a change of address.'),
    column('network', 'VARCHAR', "A pseudonym of the address's network. Two users on one network have different ones."),
    column('failures', 'INTEGER', 'On a login: the failed ones under that name since its last login, within a day.'),
  ],
};

export const tables: readonly Table[] = [
  requestsTable,
  sessionsTable,
  talliesTable,
  activityTable,
  interestsTable,
  loginsTable,
];

/** The tables that a day has only where the settings and the logs call for them. */
export const optionalTables: readonly Table[] = [interestsTable, loginsTable];

function columnOf(table: Table, name: string): Column {
  const found = table.columns.find((each) => each.name === name);
  if (!found) throw new Error(`${table.name} has no column ${name}`);
  return found;
}

export function requestsColumn(name: string): Column {
  return columnOf(requestsTable, name);
}

/** A query with these columns and no rows. */
export function noRows(columns: readonly Column[]): string {
  return `SELECT ${columns.map(({ name, type }) => `CAST(NULL AS ${type}) AS "${name}"`).join(', ')} WHERE false`;
}
