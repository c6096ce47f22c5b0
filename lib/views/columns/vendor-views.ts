import { column } from '../../lake/tables.js';
import { vendorMetrics } from '../vendor-metrics.js';
import { database, month, type View, year } from './view.js';

const monthsOf = (name: string, what: string) =>
  column(`${name}_months`, 'BIGINT', `The year's months that ${what} covers.`);

/** The views of what vendors report. */
export const vendorViews: readonly View[] = [
  {
    name: 'vendor_usage',
    description:
      "The vendors' counts by month, database and product, without text mining. A database's rows add up, and no use counts twice. A metric that was not reported is NULL.",
    columns: [
      month,
      database,
      column('product', 'VARCHAR', 'From a database report. NULL for the use that no such report puts in a product.'),
      ...Object.entries(vendorMetrics).map(([metric, meaning]) => column(metric.toLowerCase(), 'BIGINT', meaning)),
      column('is_partial', 'BOOLEAN', 'Whether a report that the row rests on is incomplete for the month.'),
      column(
        'is_narrow',
        'BOOLEAN',
        'Whether its requests come from reports that leave content out, as TR_J1 leaves out books and open articles.',
      ),
    ],
  },
  {
    name: 'usage_comparison',
    description: "The proxy's count beside the vendor's, by month and database.",
    columns: [
      month,
      database,
      column(
        'uses',
        'BIGINT',
        'Items viewed or downloaded through the proxy. NULL for a month without logs, and in place of 0 for a database that the catalogue has no rules for.',
      ),
      column('vendor_uses', 'BIGINT', "The vendor's unique item requests. NULL if it has not reported them."),
      column('proxy_share', 'DOUBLE', 'uses / vendor_uses, never prorated.'),
      column('flag', 'VARCHAR', "'above 1', or 'jump' for a share that doubled or halved. NULL if all looks well."),
      column('logged_days', 'BIGINT', "The month's days with any request through the proxy."),
      column('caveat', 'VARCHAR', 'What the flag means, and what to know before trusting the row, in words.'),
    ],
  },
  {
    name: 'annual_statistics',
    description:
      "The usage that ACRL's survey asks for, by fiscal year and database. A figure is NULL if no report covers it, and is never scaled.",
    columns: [
      year,
      database,
      column('ebook_usage', 'BIGINT', "TR_B1's unique title requests, or the same from TR_B3 or TR."),
      column('emedia_usage', 'BIGINT', "IR_M1's total item requests."),
      column('ebook_emedia_usage', 'BIGINT', 'Those two together, as the survey asks for them.'),
      column('eserial_usage', 'BIGINT', "TR_J1's unique item requests, or the same from TR_J3, TR_J4 or TR."),
      monthsOf('ebook', 'ebook_usage'),
      monthsOf('emedia', 'emedia_usage'),
      monthsOf('eserial', 'eserial_usage'),
      column('months', 'BIGINT', "The year's months that any of them covers."),
      column('caveat', 'VARCHAR', 'What to know before reporting the row, in words. NULL if there is nothing.'),
    ],
  },
];
