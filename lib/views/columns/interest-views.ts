import { column, requestsColumn } from '../../lake/tables.js';
import { database, type View } from './view.js';

const LIMITS = 'It leaves out sessions of more than 100 items of interest, and rows below privacy.minGroup visitors.';

/** The views for recommendations. They read all days of `interests`. */
export const interestViews: readonly View[] = [
  {
    name: 'related_items',
    description: `Pairs of items of interest in one session, each pair once. ${LIMITS}`,
    columns: [
      column('item_id', 'VARCHAR', 'The item that sorts first.'),
      column('related_item_id', 'VARCHAR', 'The other.'),
      column('database_name', 'VARCHAR', "The first item's database."),
      column('related_database_name', 'VARCHAR', "The other's."),
      column('sessions', 'BIGINT', 'Sessions that have both.'),
      column('visitors', 'BIGINT', 'Their visitors.'),
      column(
        'lift',
        'DOUBLE',
        'How many times more sessions have both than chance would give, among those with an item of interest.',
      ),
    ],
  },
  {
    name: 'related_terms',
    description: `A search term, and an item of interest that followed before the next search. ${LIMITS}`,
    columns: [
      column('term', 'VARCHAR', 'As in search_terms.'),
      requestsColumn('item_id'),
      database,
      column('sessions', 'BIGINT', 'Sessions in which the term led to the item.'),
      column('visitors', 'BIGINT', 'Their visitors.'),
    ],
  },
];
