import type { VNode } from 'preact';
import type { Collections } from '../../../../analysis/dashboard/data.js';
import { percent, shortened } from '../../../words.js';
import { numberOf, visitsIn } from '../../figures/amount.js';
import { knownSum, sparseSum, within } from '../../figures/series.js';
import { hasLogsIn, logsOf, usageOf } from '../../figures/usage.js';
import { type Column, known, metricColumn, visitColumns } from '../components/columns.js';
import { Note, Nothing, Page, Section, ToLoad } from '../components/page.js';
import { Table } from '../components/table.js';
import { useDashboard } from '../context.js';
import { Searches } from '../parts/searches.js';
import { Days, Months, Totals } from '../parts/usage.js';

interface Crossing {
  readonly dimension: string;
  readonly sessions: number | null;
  readonly crossed: number | null;
}

const shareOf = ({ sessions, crossed }: Crossing): number | null =>
  sessions && crossed !== null ? crossed / sessions : null;

const CROSSING_COLUMNS: readonly Column<Crossing>[] = [
  { head: 'Between', value: ({ dimension }) => `${dimension[0]?.toUpperCase()}${dimension.slice(1)}s`, kind: 'text' },
  { head: 'Sessions with several items', value: ({ sessions }) => known(sessions) },
  metricColumn('crossing', ({ crossed }) => known(crossed)),
  {
    head: 'Share that crossed',
    value: shareOf,
    cell: (row) => (shareOf(row) === null ? '–' : percent(shareOf(row) ?? 0)),
  },
];

function Details({ own }: { own: Collections }): VNode {
  const { data, scope } = useDashboard();
  const { period } = scope;
  const logs = logsOf(data, data.loggedDays.own);
  const usage = usageOf(data, [own]);
  const visitsOf = ({ visits }: Pick<Collections, 'visits'>) =>
    visitsIn(visits, period.key, hasLogsIn(logs, period), data.minGroup);
  const collections = own.collections
    .map((each) => ({ name: each.name, ...visitsOf(each) }))
    .sort((a, b) => (numberOf(b.sessions) ?? 0) - (numberOf(a.sessions) ?? 0));
  const items = own.topItems
    .map(({ name, uses }) => ({ name, uses: sparseSum(uses, period) }))
    .filter(({ uses }) => uses > 0)
    .sort((a, b) => b.uses - a.uses);
  const crossings = own.crossings.map(({ dimension, sessions, crossed }) => ({
    dimension,
    sessions: knownSum(within(sessions, period)),
    crossed: knownSum(within(crossed, period)),
  }));
  return (
    <Page
      title="Collections"
      logs={logs}
      metrics={['use', 'query', 'denial', 'visitor', 'session', 'item', 'crossing', 'loggedDay']}
      withoutSubject="Subjects are sets of databases."
    >
      <Totals usage={usage} logs={logs} visits={visitsOf(own)} />
      <Note>These figures are for the library's own digital collections.</Note>
      <Months usage={usage} logs={logs} />
      <Days resources={[own]} logs={logs} />
      <Section title="Each collection">
        {collections.length === 0 ? (
          <ToLoad command="load items FILE">To tell collections apart, Carrel needs each item's collection.</ToLoad>
        ) : period.key === null ? (
          <Nothing>
            A collection's visits are not counted for this range. Choose one month, one fiscal year or all months.
          </Nothing>
        ) : (
          <Table
            id="collections"
            caption="Collections by sessions"
            columns={[{ head: 'Collection', value: ({ name }) => name, kind: 'text' }, ...visitColumns()]}
            rows={collections}
            pageSize={10}
          />
        )}
        {crossings.length > 0 && (
          <Table id="crossings" caption="Sessions that crossed" columns={CROSSING_COLUMNS} rows={crossings} />
        )}
      </Section>
      <Section title="Top items">
        {items.length === 0 ? (
          <Nothing>There is no item to show for this period.</Nothing>
        ) : (
          <Table
            id="items"
            caption="Items by use"
            columns={[
              { head: 'Item', value: ({ name }) => name, cell: ({ name }) => shortened(name, 160), kind: 'text' },
              metricColumn('use', ({ uses }: { uses: number }) => uses, { kind: 'bar' }),
            ]}
            rows={items}
            pageSize={10}
          />
        )}
        <Note>
          This file holds only the items that were among the most used in some month, or in all months together.
        </Note>
      </Section>
      <Searches resource={own} />
    </Page>
  );
}

export function CollectionsPage(): VNode {
  const { collections } = useDashboard().data;
  if (collections) return <Details own={collections} />;
  return (
    <Page title="Collections">
      <ToLoad command="ingest LOGS">
        This page is for the library's own digital collections. It needs their web server's logs, as a feed with{' '}
        <code>profile: collection</code>.
      </ToLoad>
    </Page>
  );
}
