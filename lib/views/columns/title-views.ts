import { column } from '../../lake/tables.js';
import { database, month, UNTIL_REBUILT, type View, year } from './view.js';

/** The columns that name a journal or a book. `ifNone` says what a row without a title stands for. */
export const titleColumns = (ifNone: string) =>
  [
    column('title', 'VARCHAR', `The latest name of the journal or book. ${ifNone}`.trim()),
    column('issn', 'VARCHAR', "That name's ISSN: the print one, else the online one."),
    column('isbn', 'VARCHAR', 'Its ISBN: the online one, else the print one.'),
    column('kind', 'VARCHAR', 'journal or book.'),
  ] as const;

const titleOrNone = titleColumns('NULL for the uses without a title.');
const subject = column('subject', 'VARCHAR', 'From its title list.');
const uses = column('uses', 'BIGINT', `Items viewed or downloaded, each once per session. ${UNTIL_REBUILT}`);

/** The views of which journals and books were used. */
export const titleViews: readonly View[] = [
  {
    name: 'title_usage',
    description:
      "Use by month, database and title. A database's rows add up to its uses. All counts are NULL for a month that needs carrel rebuild.",
    columns: [
      month,
      database,
      ...titleOrNone,
      column('uses', 'BIGINT', 'Items viewed or downloaded, each once per session.'),
      column('views', 'BIGINT', 'Served full-text views.'),
      column('downloads', 'BIGINT', 'Served downloads.'),
      column('denials', 'BIGINT', 'Items refused, each once per session.'),
      column('sessions', 'BIGINT', 'Sessions with a served view or download.'),
      column('visitors', 'BIGINT', 'Visitors with one.'),
      subject,
    ],
  },
  {
    name: 'title_group_usage',
    description:
      'Use by fiscal year, title and patron group, on all databases. It has no totals, and no row below privacy.minGroup visitors.',
    columns: [
      year,
      ...titleOrNone,
      column('attribute', 'VARCHAR', 'A column of the patron file, in lower case.'),
      column('value', 'VARCHAR', '(unmatched) for signed-in visitors who are not in the file. NULL for a blank cell.'),
      uses,
      column('visitors', 'BIGINT', `Visitors with a use. ${UNTIL_REBUILT}`),
    ],
  },
  {
    name: 'unused_titles',
    description:
      "The titles of each loaded package that had no use on the package's database, for each fiscal year with logs.",
    columns: [
      year,
      column('package', 'VARCHAR', 'As given to carrel load titles.'),
      ...titleColumns('NULL in the one row of a year that needs carrel rebuild.'),
      column('database_name', 'VARCHAR', 'NULL if its list names none. It then had no use on any.'),
      column(
        'titled_share',
        'DOUBLE',
        "The share of that database's uses in the year that have a title, from 0 to 1. NULL if it had no use.",
      ),
      column('denials', 'BIGINT', 'Items of the title that were refused, each once per session.'),
      column('logged_days', 'BIGINT', "The year's days with any request through the proxy."),
      subject,
      column(
        'caveat',
        'VARCHAR',
        'Why the title may have been used after all, in words. NULL if there is no sign of that.',
      ),
    ],
  },
];
