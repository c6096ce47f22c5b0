import { column, requestsColumn } from '../../lake/tables.js';
import { database, feed, month, sessions, type View, viewsAndDownloads, visitors } from './view.js';

/** The views of what was read, with the titles and collections of the `items` table. */
export const itemViews: readonly View[] = [
  {
    name: 'item_usage',
    description: 'Use by month and item. Two databases may give one id to different items, so each has its own row.',
    columns: [
      month,
      database,
      requestsColumn('item_id'),
      column('title', 'VARCHAR', 'From items, else from works.'),
      sessions,
      visitors,
      ...viewsAndDownloads,
    ],
  },
  {
    name: 'collection_usage',
    description: 'Use by month and collection. An item counts in each of its collections.',
    columns: [
      month,
      column('collection', 'VARCHAR', 'From items.'),
      sessions,
      visitors,
      column('items', 'BIGINT', 'Distinct items served.'),
    ],
  },
  {
    name: 'session_crossings',
    description:
      'Whether visitors move between collections, types and partners. A session counts in the month of its start.',
    columns: [
      month,
      feed,
      column('dimension', 'VARCHAR', 'collection, type or partner.'),
      column(
        'sessions',
        'BIGINT',
        'Sessions with two or more items that have a value for it. Other items are ignored.',
      ),
      column('crossed', 'BIGINT', 'Those in which no one value covers all these items.'),
      column('crossed_share', 'DOUBLE', 'crossed / sessions, from 0 to 1.'),
    ],
  },
];
