import { column, requestsColumn } from '../../lake/tables.js';
import {
  actions,
  database,
  day,
  feed,
  markedCounts,
  month,
  queries,
  requests,
  searches,
  sessions,
  type View,
  visitors,
  year,
} from './view.js';

const usage = [
  requests,
  column('logins', 'BIGINT', 'Sessions with a signed-in request through a login link to the database.'),
  ...actions,
  column('unique_items', 'BIGINT', 'Items served, each once per session.'),
  visitors,
  sessions,
  column(
    'redirected_downloads',
    'BIGINT',
    'The part of downloads that was answered with a redirect, which can also be a refusal.',
  ),
  ...markedCounts,
];

/** The views of how much each domain and database was used. */
export const trafficViews: readonly View[] = [
  {
    name: 'domain_usage',
    description: 'Traffic by month, feed and domain, whether or not the catalogue knows the domain.',
    columns: [
      month,
      feed,
      column('domain', 'VARCHAR', 'The registered domain. NULL for lines that name no host.'),
      column('lines', 'BIGINT', 'Lines of every outcome but malformed.'),
      column('posts', 'BIGINT', 'Lines that were POST requests.'),
      column('post_share', 'DOUBLE', 'posts / lines, from 0 to 1.'),
      column('assets', 'BIGINT', 'Lines dropped as assets.'),
      column('asset_share', 'DOUBLE', 'assets / lines, from 0 to 1.'),
      column('bots', 'BIGINT', 'Lines dropped as bots.'),
      requests,
      visitors,
      sessions,
    ],
  },
  {
    name: 'database_usage',
    description: 'Use by month, feed and database.',
    columns: [month, feed, database, ...usage],
  },
  {
    name: 'database_usage_yearly',
    description: 'Use by fiscal year, feed and database. A visitor counts once in the year.',
    columns: [year, feed, database, ...usage],
  },
  {
    name: 'sub_database_usage',
    description: "Use by month, feed and an aggregator's product, as far as a URL or its session names one.",
    columns: [
      month,
      feed,
      database,
      column(
        'sub_database',
        'VARCHAR',
        'The product. Several that were searched at once are one value, joined by "; ".',
      ),
      ...usage,
    ],
  },
  {
    name: 'database_hosts',
    description: "Each database's hosts, over all days.",
    columns: [
      database,
      column('host', 'VARCHAR', 'The host.'),
      column('domain', 'VARCHAR', 'Its registered domain.'),
      requests,
      column('served', 'BIGINT', 'Served requests.'),
      column('first_day', 'DATE', 'The day of its first request.'),
      column('last_day', 'DATE', 'The day of its last request.'),
    ],
  },
  {
    name: 'counter_metrics',
    description: "Use by month and database, by COUNTER 5.1's definitions as far as a proxy's log allows.",
    columns: [
      month,
      database,
      column('total_item_investigations', 'BIGINT', 'Served landing pages, views and downloads.'),
      column('unique_item_investigations', 'BIGINT', 'Their items, each once per session.'),
      column('total_item_requests', 'BIGINT', 'Served views and downloads.'),
      column('unique_item_requests', 'BIGINT', 'Their items, each once per session.'),
      searches,
      queries,
    ],
  },
  {
    name: 'hourly_usage',
    description:
      'Served requests by day, hour, feed and database. The campus columns are NULL for a feed without campus.',
    columns: [
      day,
      requestsColumn('hour'),
      feed,
      database,
      requestsColumn('weekday'),
      column('served', 'BIGINT', 'Served requests.'),
      sessions,
      column('served_on_campus', 'BIGINT', 'Served requests from the campus networks.'),
      column('served_off_campus', 'BIGINT', 'Served requests from elsewhere.'),
      column('sessions_on_campus', 'BIGINT', 'Sessions with a served request from the campus networks.'),
      column('sessions_off_campus', 'BIGINT', 'Sessions with one from elsewhere. A session can have both.'),
    ],
  },
];
