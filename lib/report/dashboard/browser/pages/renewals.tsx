import type { VNode } from 'preact';
import { grouped } from '../../../../text/counts.js';
import { METRICS } from '../../../metrics.js';
import { STANDINGS } from '../../../review-words.js';
import { money } from '../../../words.js';
import { type Fund, fundsOf, payersOf, type Renewal, renewalsOf } from '../../figures/renewals.js';
import { matcherOf, searchable } from '../../figures/search.js';
import { type Column, csvColumn, moneyColumn } from '../components/columns.js';
import { Input, type Option, Select } from '../components/controls.js';
import { Note, Nothing, Page, Section, ToLoad } from '../components/page.js';
import { Table } from '../components/table.js';
import { Tiles } from '../components/tiles.js';
import { useDashboard } from '../context.js';
import { RenewalsTable, WHOLE_PERIODS } from '../parts/renewals-table.js';

const FUND_COLUMNS: readonly Column<Fund>[] = [
  { head: 'Fund', value: ({ name }) => name, kind: 'text' },
  { head: 'Fiscal year', value: ({ year }) => `${year}` },
  { head: 'Subscriptions', value: ({ subscriptions }) => subscriptions },
  csvColumn('Currency', ({ currency }) => currency),
  moneyColumn(
    METRICS.cost.name,
    ({ cost }) => cost,
    ({ currency }) => currency,
  ),
  { head: 'To review', value: ({ toReview }) => toReview },
  moneyColumn(
    'Cost of those to review',
    ({ costToReview }) => costToReview,
    ({ currency }) => currency,
  ),
  { head: 'Cannot be judged', value: ({ unjudged }) => unjudged },
];

const isShared = ({ row }: Renewal): boolean => payersOf(row).length > 1;

export function NoSubscriptions(): VNode {
  return useDashboard().data.subscriptions.length === 0 ? (
    <ToLoad command="load subscriptions FILE">
      To weigh subscriptions, Carrel needs to know what the library pays.
    </ToLoad>
  ) : (
    <Nothing>No subscription that is loaded falls within these filters.</Nothing>
  );
}

export function RenewalsPage(): VNode {
  const { data, scope, state } = useDashboard();
  const all = renewalsOf(data, scope);
  if (all.length === 0) {
    return (
      <Page title="Renewals">
        <NoSubscriptions />
      </Page>
    );
  }
  const funds = [...new Set(data.subscriptions.flatMap(payersOf))].sort();
  const fund = funds.find((name) => name === state.choices.fund);
  const matches = matcherOf(state.choices.find ?? '');
  const ofFund = all.filter(({ row }) => fund === undefined || payersOf(row).includes(fund));
  const standings = Object.entries(STANDINGS).filter(
    ([key]) => key === state.choices.standing || all.some((each) => each.standing === key),
  );
  const standing = standings.find(([key]) => key === state.choices.standing)?.[0];
  const rows = ofFund.filter(
    (each) => each.standing === (standing ?? each.standing) && matches(searchable(each.row.database_name)),
  );
  const totals = fundsOf(ofFund, () => '').filter(({ year }) => year === ofFund[0]?.row.year);
  const hasYears = rows.some(({ row }) => row.year !== rows[0]?.row.year);
  return (
    <Page
      title="Renewals"
      metrics={['cost', 'use', 'vendorUse', 'projectedCostPerUse', 'projectedCostPerQuery', 'costPerVendorUse', 'bulk']}
    >
      {totals.map(({ year, currency, subscriptions, cost, toReview, costToReview, unjudged }) => (
        <Tiles
          key={currency}
          tiles={[
            { name: `Subscriptions, fiscal year ${year}`, value: grouped(subscriptions) },
            { name: 'Their cost', value: money(cost, currency) },
            { name: 'To review', value: grouped(toReview) },
            { name: 'Cost of those to review', value: money(costToReview, currency) },
            ...(unjudged > 0 ? [{ name: 'Cannot be judged', value: unjudged }] : []),
          ]}
        />
      ))}
      <Note>
        {WHOLE_PERIODS} One is to be reviewed if it is unused, or dearer per use than the median of all its year's
        subscriptions. That is a reason to look, and not yet to cancel.
      </Note>
      <div class="controls">
        <Input label="Find a subscription" name="find" />
        <Select
          label="Fund"
          value={fund ?? ''}
          options={[['', 'All funds'], ...funds.map((name): Option => [name, name])]}
          changes={(name) => ({ fund: name })}
        />
        <Select
          label="Standing"
          value={standing ?? ''}
          options={[['', 'Any'], ...standings]}
          changes={(key) => ({ standing: key })}
        />
      </div>
      {fund !== undefined && ofFund.some(isShared) && (
        <Note>Other funds help to pay for some of these. The whole cost of each is counted.</Note>
      )}
      {rows.length === 0 ? (
        <Nothing>No subscription matches.</Nothing>
      ) : (
        <RenewalsTable caption={`Subscriptions, ${hasYears ? 'year by year and ' : ''}the worst first`} rows={rows} />
      )}
      <Section title="By fund">
        <Table id="funds" caption="Totals of each fund" columns={FUND_COLUMNS} rows={fundsOf(all)} />
        {all.some(isShared) && (
          <Note>
            Funds that pay for a subscription together have a row of their own, since their shares are not stored.
          </Note>
        )}
      </Section>
    </Page>
  );
}
