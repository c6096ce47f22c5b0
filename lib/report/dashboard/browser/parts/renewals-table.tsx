import type { VNode } from 'preact';
import { daysOf } from '../../../../analysis/review.js';
import { counted } from '../../../../text/counts.js';
import { METRICS } from '../../../metrics.js';
import { caveatsOf, reasonOf, STANDINGS } from '../../../review-words.js';
import { money, percent, spanName } from '../../../words.js';
import { fundOf, proxiedUses, type Renewal } from '../../figures/renewals.js';
import { type Column, csvColumn, known, metricColumn, moneyColumn } from '../components/columns.js';
import { DatabaseLink, Link } from '../components/controls.js';
import { Table } from '../components/table.js';
import { Figure } from '../components/tiles.js';
import { useDashboard } from '../context.js';

/** A subscription's name, with a way to each database that it pays for. */
export function SubscriptionName({ row }: Pick<Renewal, 'row'>): VNode {
  const { data } = useDashboard();
  const names = row.members.flatMap((place) => data.databases[place]?.name ?? []);
  if (names.length === 1) {
    return (
      <Link to="database" choices={{ name: names[0] ?? null }}>
        {row.database_name}
      </Link>
    );
  }
  const links = names.map((name, place) => [place > 0 && ', ', <DatabaseLink key={name} name={name} />]);
  return (
    <>
      {row.database_name}
      {names.length > 1 && <span class="members"> (on {links})</span>}
    </>
  );
}

export const Standing = ({ renewal }: { renewal: Renewal }): VNode => (
  <span class={`standing ${renewal.standing}`}>{STANDINGS[renewal.standing]}</span>
);

function priceCell({ row, price, standing }: Renewal): VNode {
  if (price === null) return <>–</>;
  return (
    <>
      <strong>{money(price, row.currency, 2)}</strong>
      {standing === 'index' && <small>per query</small>}
      {row.coverage < 1 && <small>projected</small>}
    </>
  );
}

function vendorPriceCell({ row }: Renewal): VNode {
  const price = row.projected_cost_per_vendor_use;
  return (
    <>
      <Figure value={known(price)} format={(amount) => money(amount, row.currency, 2)} />
      {price !== null && (row.vendor_coverage ?? 1) < 1 && <small>projected</small>}
    </>
  );
}

const COLUMNS: readonly Column<Renewal>[] = [
  {
    head: 'Subscription',
    value: ({ row }) => row.database_name,
    cell: ({ row }) => (
      <>
        <SubscriptionName row={row} />
        <small>{spanName(row.first_day, row.last_day, 3)}</small>
        {row.fund && <small>Fund: {row.fund}</small>}
      </>
    ),
    kind: 'text',
  },
  csvColumn('Fiscal year', ({ row }) => row.year),
  csvColumn('First day', ({ row }) => row.first_day),
  csvColumn('Last day', ({ row }) => row.last_day),
  csvColumn('Fund', ({ row }) => fundOf(row)),
  csvColumn('Currency', ({ row }) => row.currency),
  moneyColumn(
    METRICS.cost.name,
    ({ row }) => row.cost,
    ({ row }) => row.currency,
  ),
  metricColumn('use', ({ row }) => proxiedUses(row), {
    head: 'Our uses',
    cell: ({ row }) => (
      <>
        <Figure value={proxiedUses(row)} />
        {row.coverage < 1 && <small>{percent(row.coverage)}&nbsp;of days</small>}
      </>
    ),
  }),
  csvColumn('Days covered', ({ row }) => `${daysOf(row).covered} of ${counted(daysOf(row).paid, 'day')}`),
  metricColumn('vendorUse', ({ row }) => known(row.vendor_uses), {
    cell: ({ row }) => (
      <>
        <Figure value={known(row.vendor_uses)} />
        {row.vendor_uses !== null && (row.vendor_coverage ?? 1) < 1 && (
          <small>{percent(row.vendor_coverage ?? 0)} of months</small>
        )}
      </>
    ),
  }),
  csvColumn('Share of months that the vendor has reported', ({ row }) => row.vendor_coverage),
  metricColumn('projectedCostPerUse', ({ price, standing }) => (standing === 'index' ? null : price), {
    cell: priceCell,
  }),
  csvColumn(METRICS.projectedCostPerQuery.name, ({ price, standing }) => (standing === 'index' ? price : null)),
  metricColumn('costPerVendorUse', ({ row }) => known(row.projected_cost_per_vendor_use), { cell: vendorPriceCell }),
  {
    head: 'Standing',
    value: ({ standing }) => STANDINGS[standing],
    cell: (renewal) => (
      <>
        <Standing renewal={renewal} /> {reasonOf(renewal)}
        <small>{caveatsOf(renewal).join(' ')}</small>
      </>
    ),
    kind: 'sentence',
  },
  csvColumn('Reason', reasonOf),
  csvColumn('Caveat', (renewal) => caveatsOf(renewal).join(' ')),
];

export const RenewalsTable = ({ caption, rows }: { caption: string; rows: readonly Renewal[] }): VNode => (
  <Table id="renewals" caption={caption} columns={COLUMNS} rows={rows} />
);

export const WHOLE_PERIODS =
  "A subscription's figures are for the whole period that was paid for, and for all that it pays for. The filters choose only which subscriptions are listed.";
