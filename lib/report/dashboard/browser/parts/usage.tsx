// The totals and the charts that the overview, a database and the collections all have.
import type { VNode } from 'preact';
import type { Resource } from '../../../../analysis/dashboard/data.js';
import { counted } from '../../../../text/counts.js';
import { peakOf } from '../../../charts/days.js';
import type { MonthBar } from '../../../charts/months.js';
import { METRICS } from '../../../metrics.js';
import { NO_TREND, periodsText, trendText } from '../../../trend-words.js';
import { dayName } from '../../../words.js';
import { type Amount, totalOf, type VisitAmounts } from '../../figures/amount.js';
import { barsOf, dayCounts, type Logs, monthCounts, trendIn, type Usage } from '../../figures/usage.js';
import { type Column, known, metricColumn } from '../components/columns.js';
import { Note, Section } from '../components/page.js';
import { Tiles } from '../components/tiles.js';
import { DaysChart, MonthsChart } from '../components/time-charts.js';
import { useDashboard } from '../context.js';

export const WHY_NOT_COUNTED =
  'Visitors and sessions are counted for one month, one fiscal year or all months. They cannot be added up for another range, since one reader may be in several months.';

interface TotalsProps {
  readonly usage: Usage;
  readonly logs: Logs;
  readonly visits: VisitAmounts;
  readonly uses?: Amount;
}

export function Totals({ usage, logs, visits, uses }: TotalsProps): VNode {
  const {
    data,
    scope: { period },
  } = useDashboard();
  return (
    <>
      <Tiles
        tiles={[
          { ...METRICS.use, value: uses ?? totalOf(usage.uses, period, logs.byMonth) },
          { ...METRICS.query, value: totalOf(usage.queries, period, logs.byMonth) },
          { ...METRICS.denial, value: totalOf(usage.denials, period, logs.byMonth) },
          { ...METRICS.visitor, value: visits.visitors },
          { ...METRICS.session, value: visits.sessions },
        ]}
      />
      {data.quality.daysToRebuild > 0 && (
        <p class="warning">
          An older Carrel built {counted(data.quality.daysToRebuild, 'day')} of these logs. It missed some uses and
          products, and did not count queries, denials, titles or search terms. Run <code>carrel rebuild</code>, and
          make the dashboard again.
        </p>
      )}
      {period.key === null && <Note>{WHY_NOT_COUNTED}</Note>}
    </>
  );
}

export function Months({ usage, logs }: { usage: Usage; logs: Logs }): VNode {
  const { data, scope } = useDashboard();
  const counts = monthCounts(data, logs, usage.uses, usage.bulk);
  const trend = trendIn(counts, scope.period);
  const columns: Column<MonthBar>[] = [
    metricColumn('query', ({ month }) => known(usage.queries[data.months.indexOf(month)])),
    metricColumn('denial', ({ month }) => known(usage.denials[data.months.indexOf(month)])),
  ];
  return (
    <Section title="Month by month">
      {trend && <p>{trendText(trend)}</p>}
      <MonthsChart bars={barsOf(counts, scope.period)} columns={columns} />
      <Note>{trend ? periodsText(trend) : NO_TREND}</Note>
    </Section>
  );
}

export function Days({ resources, logs }: { resources: readonly Resource[]; logs: Logs }): VNode {
  const { data, scope } = useDashboard();
  const days = dayCounts(data, logs, resources, scope.period);
  const peak = peakOf(days);
  const logged = days.filter(({ count }) => count !== null).length;
  return (
    <Section title="Day by day">
      {logged > 0 && (
        <p>
          {peak
            ? `The busiest day was ${dayName(peak.day)}, with ${counted(peak.count ?? 0, 'use')}${peak.isBulk ? ', some of them in bulk' : ''}.`
            : `No use was counted in ${counted(logged, 'logged day')}.`}
        </p>
      )}
      <DaysChart days={days} />
    </Section>
  );
}
