import type { VNode } from 'preact';
import type { Trend } from '../../../../analysis/trend.js';
import { sum } from '../../../../base/numbers.js';
import { grouped } from '../../../../text/counts.js';
import { changeText, monthsName } from '../../../trend-words.js';
import { totalOf } from '../../figures/amount.js';
import { fiscalPeriod, fiscalYearsOf, type Period, rangeName } from '../../figures/scope.js';
import { within } from '../../figures/series.js';
import { monthCounts, trendIn, type Usage } from '../../figures/usage.js';
import { type Column, csvColumn, metricColumn } from '../components/columns.js';
import { Note, Section } from '../components/page.js';
import { Table } from '../components/table.js';
import { useDashboard } from '../context.js';

/** A change, which is marked where bulk downloads made it. `detail` words one that is of less than a whole year. */
export function changeColumn<Row>(
  trendOf: (row: Row) => Trend | undefined,
  detail?: (trend: Trend) => string,
): Column<Row> {
  const cell = (row: Row): VNode => {
    const trend = trendOf(row);
    return (
      <>
        {changeText(trend?.change)}
        {trend?.isFromBulk && Math.abs(trend.change ?? 0) >= 0.005 && <small class="flag">mostly bulk</small>}
        {trend && detail && trend.after.length < 12 && <small>{detail(trend)}</small>}
      </>
    );
  };
  return metricColumn('change', (row) => trendOf(row)?.change ?? null, { cell });
}

const comparedText = ({ after, countAfter, countBefore }: Trend): string =>
  `${monthsName(after)}: ${grouped(countAfter)}, against ${grouped(countBefore)} a year before`;

export function Years({ usage }: { usage: Usage }): VNode {
  const { data, scope, logs } = useDashboard();
  const counts = monthCounts(data, logs, usage.uses, usage.bulk);
  const years = fiscalYearsOf(data)
    .map((year) => fiscalPeriod(data, year))
    .reverse();
  const isChosen = (year: Period | undefined): boolean =>
    year?.months.some((month) => scope.period.months.includes(month)) ?? false;
  const rows = years.filter((year, place) => isChosen(year) || isChosen(years[place - 1]));
  const trendOf = (year: Period): Trend | undefined => {
    const trend = trendIn(counts, year);
    return trend?.kind === 'year' ? trend : undefined;
  };
  const columns: Column<Period>[] = [
    {
      head: 'Fiscal year',
      value: ({ year }) => `${year}`,
      cell: ({ year, months }) => [year, <small key="months">{rangeName(months)}</small>],
      kind: 'text',
    },
    metricColumn('use', (year) => totalOf(usage.uses, year, logs.byMonth), { kind: 'bar' }),
    metricColumn('query', (year) => totalOf(usage.queries, year, logs.byMonth)),
    metricColumn('denial', (year) => totalOf(usage.denials, year, logs.byMonth)),
    metricColumn('loggedDay', (year) => sum(within(logs.byMonth, year))),
    changeColumn(trendOf, comparedText),
    csvColumn('Months compared', (year) => [trendOf(year) ?? []].flat().map(comparedText).join()),
  ];
  return (
    <Section title="Year on year">
      <Table id="years" caption="Use by fiscal year" columns={columns} rows={rows} />
      <Note>
        {rows.some(trendOf)
          ? 'A change is on the year before, and compares only the months that have logs for every day in both.'
          : 'No month has logs for every day in two years running, so no year can be compared with another yet.'}
        {scope.period.months.length < data.months.length &&
          ' These are whole fiscal years: those that the period touches, and the one before.'}
      </Note>
    </Section>
  );
}
