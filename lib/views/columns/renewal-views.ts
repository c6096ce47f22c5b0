import { column } from '../../lake/tables.js';
import { titleColumns } from './title-views.js';
import { UNTIL_REBUILT, type View, year } from './view.js';

const subscription = column('subscription', 'VARCHAR', 'As database_name in cost_per_use.');
const cost = column('cost', 'DOUBLE', 'Of the whole subscription.');
const currency = column('currency', 'VARCHAR', 'That of its cost.');
const source = column('source', 'VARCHAR', 'Whose count uses is: vendor, proxy, or both on several databases.');
const isScaled = column('is_scaled', 'BOOLEAN', 'Whether a part of a year was scaled up to a whole one.');
const caveat = column('caveat', 'VARCHAR', 'What to know before trusting the row, in words. NULL if there is nothing.');

/** The views of what to renew, and for whom. */
export const renewalViews: readonly View[] = [
  {
    name: 'group_estimates',
    description:
      "Each patron group's part of a subscription, if use outside the proxy is spread like that through it. It has no row below privacy.minGroup visitors.",
    columns: [
      year,
      subscription,
      column('attribute', 'VARCHAR', 'A column of the patron file, in lower case.'),
      column('value', 'VARCHAR', '(unmatched) for signed-in visitors who are not in the file. NULL for a blank cell.'),
      column('visitors', 'BIGINT', `The group's visitors with a use. ${UNTIL_REBUILT}`),
      column('uses', 'BIGINT', `The group's uses through the proxy. ${UNTIL_REBUILT}`),
      column('share', 'DOUBLE', "Its share of all the subscription's uses through the proxy, from 0 to 1."),
      column('estimated_vendor_uses', 'DOUBLE', 'An estimate: share × vendor_uses in cost_per_use.'),
      column('estimated_cost', 'DOUBLE', "An estimate: share × the subscription's cost."),
      currency,
    ],
  },
  {
    name: 'title_value',
    description: 'What each title of a subscription is worth in a year: whether to buy it by itself, or to borrow.',
    columns: [
      subscription,
      year,
      ...titleColumns('NULL for the uses without a title.'),
      column(
        'uses',
        'BIGINT',
        "The vendor's unique requests for controlled content where its reports cover the period, else the proxy's uses. Never scaled. NULL if neither has counted.",
      ),
      source,
      column('denials', 'BIGINT', "Items refused: the vendor's count where it reports one, else the proxy's."),
      column('projected_uses', 'DOUBLE', 'An estimate: uses, scaled to a whole year.'),
      isScaled,
      column('price', 'DOUBLE', 'By itself, for that year.'),
      column('loan_cost', 'DOUBLE', 'An estimate: projected_uses × loans.share × loans.cost.'),
      column('held_in', 'VARCHAR', 'The other loaded packages that hold its current issues, joined by semicolons.'),
      column(
        'advice',
        'VARCHAR',
        'held elsewhere, else the cheaper of subscribe and borrow. NULL without a price, or if its use cannot be told.',
      ),
      caveat,
    ],
  },
  {
    name: 'unbundling',
    description: "What a subscription would cost in a year if each of its titles followed title_value's advice.",
    columns: [
      subscription,
      year,
      cost,
      column(
        'cost_unbundled',
        'DOUBLE',
        'An estimate: the prices of the titles to keep, and the loans for those to borrow. NULL without prices, or if a priced title has no advice.',
      ),
      column('saving', 'DOUBLE', 'An estimate: cost - cost_unbundled. Below zero, the subscription is the cheaper.'),
      column('titles', 'BIGINT', 'Its titles in title_value.'),
      column('titles_to_keep', 'BIGINT', 'Those whose advice is subscribe.'),
      column('kept_share', 'DOUBLE', 'The share of its uses that they hold, from 0 to 1.'),
      column('titles_to_borrow', 'BIGINT', 'Those whose advice is borrow.'),
      column('titles_held_elsewhere', 'BIGINT', 'Those that another package holds.'),
      column('priced_titles', 'BIGINT', 'Those with a price.'),
      column('uses', 'BIGINT', 'The sum of its uses in title_value.'),
      column(
        'unpriced_uses',
        'BIGINT',
        'The uses that cost_unbundled leaves out, because they have no price and are not held elsewhere.',
      ),
      source,
      isScaled,
      currency,
      caveat,
    ],
  },
];
