import { column } from '../../lake/tables.js';
import { type View, year } from './view.js';

export const costViews: readonly View[] = [
  {
    name: 'cost_per_use',
    description:
      "One row per subscription and year. Only use through the proxy counts, except in the vendor's columns.",
    columns: [
      column('database_name', 'VARCHAR', 'The database, or the package.'),
      year,
      column('cost', 'DOUBLE', 'Of the whole period.'),
      column('uses', 'BIGINT', 'Items viewed or downloaded in the period, each once per session.'),
      column('cost_per_use', 'DOUBLE', 'cost / uses, never prorated. NULL without use.'),
      column('uses_without_bulk', 'BIGINT', "Without a visitor's uses on a day that bulk_downloads lists."),
      column('cost_per_use_without_bulk', 'DOUBLE', 'cost / uses_without_bulk.'),
      column(
        'vendor_uses',
        'BIGINT',
        "As typed, else the vendor's unique item requests in the months that it has reported.",
      ),
      column('cost_per_vendor_use', 'DOUBLE', 'cost / vendor_uses, never prorated.'),
      column('coverage', 'DOUBLE', "The share of the period's days whose proxy logs span hours, from 0 to 1."),
      column('first_day', 'DATE', 'Of the period.'),
      column('last_day', 'DATE', 'Of the period.'),
      column('currency', 'VARCHAR', "The config's, else the sign or code on the file's costs."),
      column('databases', 'BIGINT', 'How many databases it covers.'),
      column('recognised', 'BOOLEAN', 'False if it names a database that Carrel does not know, and so cannot count.'),
      column('fund', 'VARCHAR', 'The fund that pays for it. Several are joined by semicolons.'),
      column('measurable', 'BOOLEAN', 'False if the logs cannot show its use. Then uses is only a lower bound.'),
      column('caveat', 'VARCHAR', 'What to know before trusting the row, in words. NULL if there is nothing.'),
      column(
        'projected_cost_per_use',
        'DOUBLE',
        'An estimate, as if every day were like the covered ones. NULL unless measurable.',
      ),
      column('cost_per_query', 'DOUBLE', 'cost / queries, never prorated. An index is judged by it.'),
      column(
        'queries',
        'BIGINT',
        "Queries in the period. NULL for a package of titles, and until an older lake's days are rebuilt.",
      ),
      column('searches', 'BIGINT', 'Served searches in the period. NULL for a package of titles.'),
      column('served', 'BIGINT', 'Served requests in the period. It is unused if it is measurable and has none.'),
      column('is_index', 'BOOLEAN', 'Whether all that it pays for is without full text.'),
      column('logged_days', 'BIGINT', "The period's days with any request through the proxy, covered or not."),
      column('vendor_source', 'VARCHAR', 'Where vendor_uses is from: typed, or reports.'),
      column(
        'vendor_coverage',
        'DOUBLE',
        "The share of the period's months that those reports cover. NULL if it was typed.",
      ),
      column('projected_cost_per_vendor_use', 'DOUBLE', 'An estimate, as if every month were like the reported ones.'),
    ],
  },
];
