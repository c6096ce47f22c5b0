import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { periodsToCompare } from '../../../../analysis/trend.js';
import { counted } from '../../../../text/counts.js';
import { monthsName, NO_TREND, periodsText } from '../../../trend-words.js';
import { percent } from '../../../words.js';
import { type DatabaseRow, databaseRows } from '../../figures/databases.js';
import { matcherOf, searchable } from '../../figures/search.js';
import { type Column, csvColumn, databaseColumn, known, metricColumn } from '../components/columns.js';
import { DatabaseLink } from '../components/controls.js';
import { Note, Nothing } from '../components/page.js';
import { Table } from '../components/table.js';
import { Figure } from '../components/tiles.js';
import { useDashboard } from '../context.js';
import { changeColumn } from './years.js';

const COLUMNS: readonly Column<DatabaseRow>[] = [
  {
    ...databaseColumn(({ database }: DatabaseRow) => database.name),
    cell: ({ database }) => (
      <>
        <DatabaseLink name={database.name} />
        {database.isIndex && <small>An index, judged by its queries</small>}
      </>
    ),
  },
  metricColumn('use', ({ uses }) => uses, { kind: 'bar' }),
  changeColumn(({ trend }) => trend),
  csvColumn('Months compared', ({ trend }) =>
    trend ? `${monthsName(trend.after)} with ${monthsName(trend.before)}` : null,
  ),
  csvColumn('Change is mostly bulk', ({ trend }) => (trend?.isFromBulk ? 'yes' : null)),
  metricColumn('query', ({ queries }) => queries),
  metricColumn('denial', ({ denials }) => denials),
  metricColumn('visitor', ({ visitors }) => visitors),
];

const VENDOR_COLUMNS: readonly Column<DatabaseRow>[] = [
  metricColumn('vendorUse', ({ vendor }) => known(vendor.uses), {
    cell: ({ vendor: { uses, reported } }) => (
      <>
        <Figure value={known(uses)} />
        {reported > 0 && <small>in {counted(reported, 'month')}</small>}
      </>
    ),
  }),
  csvColumn('Months that the vendor has reported', ({ vendor }) => vendor.reported),
  metricColumn('proxyShare', ({ vendor }) => vendor.share, {
    cell: ({ vendor: { share, shared } }) =>
      share === null ? (
        '–'
      ) : (
        <>
          {percent(share)}
          <small>in {counted(shared.length, 'month')}</small>
        </>
      ),
  }),
];

export function DatabasesTable({ query = '', pageSize }: { query?: string; pageSize: number }): VNode {
  const { data, scope, logs } = useDashboard();
  const all = useMemo(() => databaseRows(data, scope, logs), [scope]);
  const matches = matcherOf(query);
  const rows = all.filter(({ database }) => matches(searchable(database.name)));
  if (rows.length === 0) return <Nothing>No database here matches “{query}”.</Nothing>;
  const hasReports = all.some(({ vendor }) => vendor.reported > 0);
  const { months } = scope.period;
  const periods = periodsToCompare(
    data.months.map((month, place) => ({ month, loggedDays: logs.byMonth[place] ?? 0 })),
    { from: months[0], to: months.at(-1) },
  );
  return (
    <>
      <Table
        id="databases"
        caption="Databases by use"
        columns={hasReports ? [...COLUMNS, ...VENDOR_COLUMNS] : COLUMNS}
        rows={rows}
        pageSize={pageSize}
      />
      <Note>
        {periods ? `${periodsText(periods)} A dash means too few uses to tell.` : NO_TREND}
        {hasReports &&
          " A vendor may have reported other months than the logs have, so compare the two counts by the proxy's share."}
        {rows.some(({ database }) => !database.hasRules && !database.isIndex) &&
          ' Where Carrel has no rules for what a database sells, its uses are a lower bound, or unknown.'}
      </Note>
    </>
  );
}
