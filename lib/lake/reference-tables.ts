import { column, requestsColumn, type Table } from './tables.js';
import { titleKeysTable, titlesTable, worksTable } from './title-tables.js';
import { pricesTable, vendorMonthsTable, vendorReportsTable } from './vendor-tables.js';

export const patronsTable: Table = {
  name: 'patrons',
  description: 'One row per snapshot, patron, attribute and value. A patron may have several values of one attribute.',
  columns: [
    requestsColumn('visitor'),
    column('attribute', 'VARCHAR', "The column's header, in lower case."),
    column('value', 'VARCHAR', 'NULL for a blank cell.'),
    column('as_of', 'DATE', "The snapshot's date. NULL for one without."),
    column('first_day', 'DATE', 'The first day that the snapshot describes. NULL for the earliest snapshot.'),
    column('last_day', 'DATE', 'The last day that it describes. NULL for the latest.'),
    column('alias', 'VARCHAR', 'The pseudonym of the same name with or without its @domain, if that matches too.'),
  ],
};

export const subscriptionsTable: Table = {
  name: 'subscriptions',
  description: "One row per subscription, year and database. A package's rows repeat its cost and vendor_uses.",
  columns: [
    column(
      'subscription',
      'VARCHAR',
      "The package's name, else the database's. Where several rows match one database, the name as typed.",
    ),
    column('database_name', 'VARCHAR', "The database, or an aggregator's product."),
    column('year', 'INTEGER', 'The fiscal year.'),
    column('cost', 'DOUBLE', 'Of the whole subscription.'),
    column('currency', 'VARCHAR', "The config's, else the sign or code on the file's costs."),
    column('first_day', 'DATE', "NULL for the fiscal year's."),
    column('last_day', 'DATE', "NULL for the fiscal year's."),
    column('vendor_uses', 'BIGINT', 'Of the whole subscription, as its vendor reports them.'),
    column('recognised', 'BOOLEAN', 'Whether the catalogue or the lake had the name when it was loaded.'),
    column('fund', 'VARCHAR', 'The fund that pays for the subscription. Several are joined by semicolons.'),
    column('given_name', 'VARCHAR', 'The name as typed, for a row without a package. It may name a package of titles.'),
  ],
};

export const itemsTable: Table = {
  name: 'items',
  description: 'What is known of items. One that is in several collections has several rows.',
  columns: [
    requestsColumn('item_id'),
    column('title', 'VARCHAR', 'Its title.'),
    column('collection', 'VARCHAR', 'A collection that it is in.'),
    column('type', 'VARCHAR', 'Its kind, such as map.'),
    column('partner', 'VARCHAR', 'Who contributed it.'),
  ],
};

/**
 * What `carrel load` writes. Each is one Parquet file, with no partitions. A new column goes last, and is NULL in a file
 * that was stored without it.
 */
export const referenceTables: readonly Table[] = [
  patronsTable,
  subscriptionsTable,
  itemsTable,
  titlesTable,
  worksTable,
  titleKeysTable,
  vendorReportsTable,
  vendorMonthsTable,
  pricesTable,
];
