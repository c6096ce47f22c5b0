import { column, type Table } from './tables.js';

const kind = column('kind', 'VARCHAR', 'journal or book.');
const subject = column('subject', 'VARCHAR', "From a title list's subject column, if it has one.");

/** The standard numbers of a journal or book, under the same names in every table that describes one. */
export const standardNumbers = [
  column('print_issn', 'VARCHAR', 'As 0140-6736.'),
  column('online_issn', 'VARCHAR', 'Likewise.'),
  column('print_isbn', 'VARCHAR', 'As 13 digits.'),
  column('online_isbn', 'VARCHAR', 'Likewise.'),
] as const;

export const titlesTable: Table = {
  name: 'titles',
  description: 'The rows of KBART title lists. A journal has one for each of its names, coverage ranges and packages.',
  columns: [
    column('title', 'VARCHAR', 'As the list spells it.'),
    kind,
    ...standardNumbers,
    column('title_id', 'VARCHAR', "The list's own code for it."),
    column('title_url', 'VARCHAR', 'Its page on the platform.'),
    column('title_key', 'VARCHAR', "The platform's code or slug for it, as the catalogue reads it from title_url."),
    column(
      'listed_key',
      'VARCHAR',
      "title_id in lower case, if the list is one platform's own. A list of many platforms has codes that none of them uses.",
    ),
    column('preceding_title_id', 'VARCHAR', 'The title_id of its former name.'),
    column('publisher', 'VARCHAR', 'As the list spells it.'),
    column('first_issue', 'DATE', 'The start of its coverage. A year or a month counts from its first day.'),
    column(
      'last_issue',
      'DATE',
      'The end of its coverage, or NULL for the present. A year or a month counts to its last day.',
    ),
    column('embargo', 'VARCHAR', "KBART's code for a moving wall. P1Y leaves out the latest year."),
    column('coverage_depth', 'VARCHAR', 'fulltext, selected articles or abstracts, in lower case.'),
    subject,
    column('package', 'VARCHAR', 'From --package.'),
    column('database_name', 'VARCHAR', 'The database of title_url, else that of --database.'),
    column('listed_on', 'DATE', 'The date in the name of the newest list that had the row. NULL if its name had none.'),
    column('load_number', 'INTEGER', 'Counts the lists in the order in which they were first loaded.'),
  ],
};

export const worksTable: Table = {
  name: 'works',
  description: 'What Crossref says of the articles, chapters and books that were used or denied.',
  columns: [
    column(
      'id',
      'VARCHAR',
      "What was looked up, in lower case: a request's doi, or else its item_id, an Elsevier PII.",
    ),
    column('found', 'BOOLEAN', 'False if Crossref does not know it. It is asked again after a month.'),
    column('looked_up_on', 'DATE', 'In UTC.'),
    column('doi', 'VARCHAR', 'In lower case.'),
    column('title', 'VARCHAR', "The work's own."),
    column('container_title', 'VARCHAR', 'That of its journal or book. For a whole book, its own.'),
    column('kind', 'VARCHAR', 'Whether that is a journal or a book. NULL for a work that is in neither.'),
    ...standardNumbers,
    column('year', 'INTEGER', 'Of publication.'),
    column('type', 'VARCHAR', "Crossref's, such as journal-article."),
  ],
};

export const titleKeysTable: Table = {
  name: 'title_keys',
  description:
    'Leads from each number, code and DOI to one journal or book. Carrel works it out anew whenever a table that names titles changes.',
  columns: [
    column('match_key', 'VARCHAR', 'Such as issn:0140-6736, isbn:9780306406157, key:Nature nbt or work:10.1000/182.'),
    column('title_ref', 'VARCHAR', 'The same in all rows of one journal or book. A load may change it.'),
    column('title', 'VARCHAR', 'Its latest name.'),
    column('issn', 'VARCHAR', "That name's ISSN: the print one, else the online one."),
    column('isbn', 'VARCHAR', 'Its ISBN: the online one, else the print one.'),
    kind,
    subject,
  ],
};
