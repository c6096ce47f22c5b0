import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { counted, grouped } from '../../../../text/counts.js';
import { caveatsOf, priceText, reasonOf } from '../../../review-words.js';
import { money } from '../../../words.js';
import { NOT_COUNTED, visitsIn } from '../../figures/amount.js';
import { isUnjudged, needsReview, renewalsOf } from '../../figures/renewals.js';
import { hasLogsIn, usageOf } from '../../figures/usage.js';
import { Link } from '../components/controls.js';
import { Note, Nothing, Page, Section } from '../components/page.js';
import { useDashboard } from '../context.js';
import { DatabasesTable } from '../parts/databases-table.js';
import { Standing, SubscriptionName } from '../parts/renewals-table.js';
import { Days, Months, Totals } from '../parts/usage.js';
import { Years } from '../parts/years.js';
import { NoDatabases } from './databases.js';
import { NoSubscriptions } from './renewals.js';

const MOST_LISTED = 5;

function ToReview(): VNode {
  const { data, scope } = useDashboard();
  const all = renewalsOf(data, scope);
  const year = all[0]?.row.year;
  if (year === undefined) return <NoSubscriptions />;
  const own = all.filter(({ row }) => row.year === year);
  const worst = own.filter(needsReview);
  const unjudged = own.filter(isUnjudged).length;
  return (
    <>
      {worst.length === 0 && <Nothing>No subscription of fiscal year {year} stands out as unused or dear.</Nothing>}
      <ol class="review">
        {worst.slice(0, MOST_LISTED).map((each) => (
          <li key={each.row.database_name}>
            <strong>
              <SubscriptionName row={each.row} />
            </strong>
            , {[money(each.row.cost, each.row.currency), priceText(each)].filter(Boolean).join(': ')}.{' '}
            <Standing renewal={each} />
            <div>{reasonOf(each)}</div>
            <small>{caveatsOf(each).join(' ')}</small>
          </li>
        ))}
      </ol>
      <Note>
        {worst.length > MOST_LISTED && `These are the worst ${MOST_LISTED} of ${grouped(worst.length)} to review. `}
        {`Fiscal year ${year} has ${counted(own.length, 'subscription')} here, each judged on the whole period paid for. `}
        {unjudged > 0 && `Carrel cannot judge ${grouped(unjudged)} of them from the logs. `}
        <Link to="renewals">See every subscription.</Link>
      </Note>
    </>
  );
}

export function OverviewPage(): VNode {
  const { data, scope, logs } = useDashboard();
  const { period, subject } = scope;
  const databases = [...scope.databases.values()];
  const usage = useMemo(() => usageOf(data, databases), [scope]);
  if (databases.length === 0) {
    return (
      <Page title="Overview">
        <NoDatabases />
      </Page>
    );
  }
  const visits = subject === null ? data.visits : databases.length === 1 && databases[0]?.visits;
  return (
    <Page
      title="Overview"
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
        'change',
        'projectedCostPerUse',
      ]}
    >
      <Totals
        usage={usage}
        logs={logs}
        visits={visits ? visitsIn(visits, period.key, hasLogsIn(logs, period), data.minGroup) : NOT_COUNTED}
      />
      <Note>
        These figures are for {counted(databases.length, 'database')}, through the proxy
        {data.collections && ", and leave out the library's own collections"}.
        {!visits &&
          " A subject's visitors and sessions cannot be added up, since one reader may use several of its databases."}
      </Note>
      <Section title="Subscriptions to review">
        <ToReview />
      </Section>
      <Months usage={usage} logs={logs} />
      <Years usage={usage} />
      <Days resources={databases} logs={logs} />
      <Section title="The most used databases">
        <DatabasesTable pageSize={10} />
      </Section>
    </Page>
  );
}
