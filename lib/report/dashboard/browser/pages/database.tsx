import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Database } from '../../../../analysis/dashboard/data.js';
import { sum } from '../../../../base/numbers.js';
import { amountText, numberOf } from '../../figures/amount.js';
import { databaseRow } from '../../figures/databases.js';
import { figuresOf } from '../../figures/groups.js';
import { renewalsOf } from '../../figures/renewals.js';
import { isActive, titleRows } from '../../figures/titles.js';
import { usageOf } from '../../figures/usage.js';
import { Note, NotFound, Nothing, Page, Section } from '../components/page.js';
import { Table } from '../components/table.js';
import { useDashboard } from '../context.js';
import { GroupsTables } from '../parts/groups-tables.js';
import { Measurability } from '../parts/measurability.js';
import { Products } from '../parts/products.js';
import { RenewalsTable, WHOLE_PERIODS } from '../parts/renewals-table.js';
import { Searches } from '../parts/searches.js';
import {
  LOWER_BOUND,
  TITLE_DENIALS,
  TITLE_USES,
  titleColumns,
  untitledText,
  whyNoTitles,
} from '../parts/titles-table.js';
import { Days, Months, Totals } from '../parts/usage.js';

function Details({ database, place }: { database: Database; place: number }): VNode {
  const dashboard = useDashboard();
  const { data, scope, logs } = dashboard;
  const { period } = scope;
  const own = { ...scope, subject: database.name, databases: new Map([[place, database]]) };
  const row = databaseRow(data, database, period, logs);
  const usage = usageOf(data, [database]);
  const titles = useMemo(() => titleRows(data.titles, own).filter(isActive), [scope]);
  const used = titles.filter(({ uses }) => uses > 0);
  const denied = titles.filter(({ denials }) => denials > 0).sort((a, b) => b.denials - a.denials);
  const noTitles = whyNoTitles({ ...dashboard, scope: own });
  const untitled = untitledText({ ...dashboard, scope: own });
  const renewals = renewalsOf(data, own);
  const canCount = database.hasRules || numberOf(row.uses) !== null;
  return (
    <Page
      title={database.name}
      metrics={[
        'use',
        'query',
        'denial',
        'visitor',
        'session',
        'bulk',
        'vendorUse',
        'proxyShare',
        'loggedDay',
        'projectedCostPerUse',
        'costPerVendorUse',
      ]}
      withoutSubject={scope.databases.has(place) ? undefined : 'This database is not in it.'}
    >
      <Totals usage={usage} logs={logs} visits={row} uses={row.uses} />
      {!database.hasRules && !database.isIndex && (
        <p class="warning">
          Carrel has no rules for what this database sells, so it may have far more use than is shown here.
        </p>
      )}
      {canCount && <Months usage={usage} logs={logs} />}
      {canCount && <Days resources={[database]} logs={logs} />}
      {renewals.length > 0 && (
        <Section title="What it costs">
          <RenewalsTable caption="The subscriptions that pay for it" rows={renewals} />
          <Note>{WHOLE_PERIODS}</Note>
        </Section>
      )}
      <Products database={database} />
      <Section title="Titles">
        {noTitles ??
          (used.length === 0 ? (
            <Nothing>None of its uses in this period has a title.</Nothing>
          ) : (
            <Table
              id="titles"
              caption="Titles by use"
              columns={[...titleColumns(), TITLE_USES]}
              rows={used}
              pageSize={10}
            />
          ))}
        {!noTitles && <Note>{LOWER_BOUND + untitled}</Note>}
      </Section>
      <Section title="Denials">
        {denied.length > 0 && (
          <Table
            id="denied"
            caption="Titles that readers wanted and could not get"
            columns={[...titleColumns(), { ...TITLE_DENIALS, kind: 'bar' }]}
            rows={denied}
            pageSize={10}
          />
        )}
        <Note>
          Denials in all: {amountText(row.denials)}.{' '}
          {Boolean(numberOf(row.denials)) && `With a title: ${amountText(sum(denied.map(({ denials }) => denials)))}. `}
          Many sites refuse with an ordinary page, which a log cannot show.
        </Note>
      </Section>
      <Section title="Patron groups">
        <GroupsTables figuresOf={(group) => figuresOf([group.byDatabase[place] ?? {}], period)} pageSize={10} />
      </Section>
      <Searches resource={database} />
      <Measurability row={row} titled={noTitles || untitled ? undefined : sum(used.map(({ uses }) => uses))} />
    </Page>
  );
}

export function DatabasePage(): VNode {
  const { data, state } = useDashboard();
  const place = data.databases.findIndex(({ name }) => name === state.choices.name);
  const database = data.databases[place];
  return database ? <Details database={database} place={place} /> : <NotFound what="database" list="databases" />;
}
