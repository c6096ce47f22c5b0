import { column, requestsColumn } from '../../lake/tables.js';
import { actions, database, day, markedCounts, month, sessions, type View, visitors } from './view.js';

/** The views of who used what, and what they looked for. */
export const readerViews: readonly View[] = [
  {
    name: 'group_usage',
    description:
      'Use by month, patron group and database. It has no totals, and no row below privacy.minGroup visitors.',
    columns: [
      month,
      column('attribute', 'VARCHAR', 'A column of the patron file, in lower case.'),
      column('value', 'VARCHAR', '(unmatched) for signed-in visitors who are not in the file. NULL for a blank cell.'),
      database,
      visitors,
      sessions,
      ...actions,
      ...markedCounts,
    ],
  },
  {
    name: 'search_terms',
    description: 'The words of served searches, by month and database. It has no row below privacy.minGroup visitors.',
    columns: [
      month,
      database,
      column('term', 'VARCHAR', 'A word in lower case, unstemmed.'),
      column('searches', 'BIGINT', 'Served searches that hold it.'),
      column('visitors', 'BIGINT', 'Visitors who made them.'),
    ],
  },
  {
    name: 'bulk_downloads',
    description:
      'Visitors who downloaded more than bulk.downloads items from one database in a day, or in a session. Such a session has a row on each day on which it downloaded.',
    columns: [
      day,
      requestsColumn('visitor'),
      requestsColumn('visitor_kind'),
      database,
      column('downloads', 'BIGINT', 'Distinct items downloaded on that day.'),
      column('first_download', 'TIMESTAMP', 'In UTC.'),
      column('last_download', 'TIMESTAMP', 'In UTC.'),
    ],
  },
  {
    name: 'account_alerts',
    description:
      'Signed-in visitors who passed one of the limits under accounts on a day. A row is a reason to look, and no proof of theft.',
    columns: [
      day,
      requestsColumn('visitor'),
      column('reasons', 'VARCHAR', 'Each limit that was passed, in words, with its figure.'),
      column('downloads', 'BIGINT', 'Distinct items downloaded that day, from all databases.'),
      column('databases', 'BIGINT', 'The databases that they came from.'),
      column('pace', 'BIGINT', 'The most of them within any 10 minutes.'),
      column(
        'networks',
        'BIGINT',
        'The distinct networks of its logins and changes of address. NULL without the audit log.',
      ),
      column('failed_logins', 'BIGINT', 'The most failed logins before one success. NULL without the audit log.'),
      column('bot_lines', 'BIGINT', "Lines that were dropped for a bot's agent."),
    ],
  },
];
