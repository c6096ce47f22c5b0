import type { VNode } from 'preact';
import type { Database } from '../../../../analysis/dashboard/data.js';
import { daysIn } from '../../../../analysis/trend.js';
import { monthsName } from '../../../trend-words.js';
import { monthName, percent } from '../../../words.js';
import { numberOf } from '../../figures/amount.js';
import type { DatabaseRow } from '../../figures/databases.js';
import { comparedIn } from '../../figures/vendor.js';
import { type Column, known, metricColumn } from '../components/columns.js';
import { Section } from '../components/page.js';
import { Table } from '../components/table.js';
import { monthColumn } from '../components/time-charts.js';
import { useDashboard } from '../context.js';

type Compared = Database['compared'][number];

const COLUMNS: readonly Column<Compared>[] = [
  monthColumn(),
  metricColumn('use', ({ uses }) => known(uses), { head: 'Our uses' }),
  metricColumn('vendorUse', ({ vendor_uses }) => known(vendor_uses)),
  metricColumn('proxyShare', ({ proxy_share }) => proxy_share, {
    cell: ({ proxy_share }) => (proxy_share === null ? '–' : percent(proxy_share)),
  }),
  metricColumn('loggedDay', ({ logged_days }) => logged_days, {
    cell: (row) => `${row.logged_days} of ${daysIn(row.month)}`,
  }),
  {
    head: 'Caveat',
    value: ({ caveat }) => caveat,
    cell: ({ flag, caveat }) => (
      <>
        {flag && <span class="partial">Check</span>} {caveat?.replace(/\b\d{4}-\d\d\b/g, monthName)}
      </>
    ),
    kind: 'text',
  },
];

function rulesText({ hasRules, isIndex }: Database): string {
  if (isIndex) return 'It is an index, with no full text, so judge it by its queries.';
  return hasRules
    ? 'Carrel has rules for its addresses, and so can tell what was viewed or downloaded.'
    : 'Carrel has no rules for what it sells, so its uses are a lower bound, and may be far too low.';
}

function vendorText({ vendor: { reported, share, shared } }: DatabaseRow): VNode | string {
  if (share !== null)
    return `The proxy counted ${percent(share)} as many uses as the vendor in ${monthsName(shared)}. Only the vendor sees readers who bypass the proxy.`;
  if (reported > 0) return "The vendor has reported, but in no month can its count fairly be set against the proxy's.";
  return (
    <>
      No vendor's report covers this period, so use that bypasses the proxy is unknown. Reports are added with{' '}
      <code>carrel load counter FILE</code>.
    </>
  );
}

/** `titled` is how many of its uses have a title, if titles are counted. */
export function Measurability({ row, titled }: { row: DatabaseRow; titled: number | undefined }): VNode {
  const compared = comparedIn(row.database, useDashboard().scope.period).toReversed();
  const uses = numberOf(row.uses);
  return (
    <Section title="How well it can be measured">
      <ul>
        <li>{rulesText(row.database)}</li>
        <li>{vendorText(row)}</li>
        {titled !== undefined && Boolean(uses) && <li>{percent(titled, uses ?? 0)} of its uses have a title.</li>}
      </ul>
      {compared.length > 0 && (
        <Table id="compared" caption="Our count and the vendor's" columns={COLUMNS} rows={compared} pageSize={12} />
      )}
    </Section>
  );
}
