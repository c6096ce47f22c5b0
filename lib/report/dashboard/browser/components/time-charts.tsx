import type { PlotOptions } from '@observablehq/plot';
import type { VNode } from 'preact';
import type { LoggedMonth } from '../../../../analysis/trend.js';
import { type DayCount, daysChart, daysKey, dayText } from '../../../charts/days.js';
import { type MonthBar, monthsChart, monthsKey, monthText } from '../../../charts/months.js';
import { dayName, monthName } from '../../../words.js';
import { rangeName } from '../../figures/scope.js';
import { loggedSpan } from '../../figures/usage.js';
import { Chart } from './chart.js';
import { type Column, known, metricColumn } from './columns.js';
import { Nothing } from './page.js';
import { Table } from './table.js';

export const monthColumn = <Row extends { readonly month: string }>(): Column<Row> => ({
  head: 'Month',
  value: ({ month }) => month,
  cell: ({ month }) => monthName(month),
  kind: 'text',
});

interface MonthsProps {
  readonly bars: readonly MonthBar[];
  /** More columns for its table. */
  readonly columns?: readonly Column<MonthBar>[];
}

/** A few months would be lost across a wide page. */
export const fittedMonths = (bars: readonly MonthBar[], width: number): PlotOptions =>
  monthsChart(bars, Math.min(width, 120 + 160 * bars.length));

export const NoMonths = (): VNode => <Nothing>No month of this period has logs, so its use is unknown.</Nothing>;

/** Names a chart that may be of fewer months than the period has. */
export const spanLabel = (label: string, drawn: readonly LoggedMonth[], all: readonly LoggedMonth[]): string =>
  drawn.length === all.length ? label : `${label} (no logs outside ${rangeName(drawn.map(({ month }) => month))})`;

export function MonthsChart({ bars, columns = [] }: MonthsProps): VNode {
  const drawn = loggedSpan(bars);
  if (drawn.length === 0) return <NoMonths />;
  const all: (Column<MonthBar> | false)[] = [
    monthColumn(),
    metricColumn('use', ({ count }) => known(count)),
    bars.some(({ bulk }) => bulk) && metricColumn('bulk', ({ count, bulk }) => known(count === null ? null : bulk)),
    bars.some(({ yearBefore }) => typeof yearBefore === 'number') && {
      head: 'Uses a year before',
      value: ({ yearBefore }) => known(yearBefore),
    },
    ...columns,
    metricColumn('loggedDay', ({ loggedDays }) => loggedDays),
  ];
  return (
    <Chart
      id="months"
      label={spanLabel('Uses by month', drawn, bars)}
      options={(width) => fittedMonths(drawn, width)}
      values={drawn.map((bar) => monthText(bar))}
      legend={monthsKey(drawn)}
    >
      <Table
        id="months"
        caption="Uses by month"
        columns={all.filter((each) => each !== false)}
        rows={bars}
        pageSize={24}
      />
    </Chart>
  );
}

const DAY_COLUMNS: readonly Column<DayCount>[] = [
  { head: 'Day', value: ({ day }) => day, cell: ({ day }) => dayName(day, 3), kind: 'text' },
  metricColumn('use', ({ count }) => count ?? { missing: 'no logs' }),
  { head: 'Bulk downloads', value: ({ isBulk }) => (isBulk ? 'some' : null) },
];

export function DaysChart({ days }: { days: readonly DayCount[] }): VNode {
  if (days.length === 0) return <Nothing>No day of this period has logs.</Nothing>;
  return (
    <Chart
      id="days"
      label="Uses by day"
      options={(width) => daysChart(days, width)}
      values={days.map((day) => dayText(day))}
      legend={daysKey(days)}
    >
      <Table id="days" caption="Uses by day" columns={DAY_COLUMNS} rows={days} pageSize={31} />
    </Chart>
  );
}
